#!/usr/bin/env bash
# Puts Belfry into the cluster of the current kubeconfig, or takes it out. The Makefile is the way to call it.
set -euo pipefail
cd "$(dirname "$0")/.."
source hack/common.sh

readonly GROUP=tower.ansible.com
readonly TRUSTED_CA=config.openshift.io/inject-trusted-cabundle
readonly OURS=app.kubernetes.io/name=belfry

# Prints a line for each operator: its namespace, then those that it watches.
operators() {
  # shellcheck disable=SC2016
  local each='{{range $d := .items}}{{$d.metadata.namespace}} {{range .spec.template.spec.containers}}{{range .env}}
    {{- if eq .name "WATCH_NAMESPACE"}}
      {{- if .value}}{{.value}}
      {{- else if not .valueFrom}}
      {{- else if not .valueFrom.fieldRef}}{{$d.metadata.namespace}}
      {{- else if eq .valueFrom.fieldRef.fieldPath "metadata.namespace"}}{{$d.metadata.namespace}}
      {{- else}}{{with index $d.spec.template.metadata.annotations "olm.targetNamespaces"}}{{.}}{{end}}
      {{- end}}
    {{- end}}{{end}}{{end}}{{"\n"}}{{end}}'
  kubectl get deployments --all-namespaces --field-selector "metadata.name=$DEPLOYMENT" --output go-template="$each" |
    tr , ' ' | awk -v everywhere="$EVERYWHERE" 'NF == 1 { $2 = everywhere } { print }'
}

# Prints the namespaces in which the operator of namespace $1 has been given its role.
granted_namespaces() {
  local each="{{range \$b := .items}}{{range .subjects}}{{if .namespace}}{{if eq .namespace \"$1\"}}"
  each+="{{or \$b.metadata.namespace \"$EVERYWHERE\"}} {{end}}{{end}}{{end}}{{end}}"
  kubectl get rolebindings,clusterrolebindings --all-namespaces --field-selector "metadata.name=$BINDING" \
    --output go-template="$each"
}

# Prints kubectl's option for a namespace, or for all.
scope() {
  if [[ $1 == "$EVERYWHERE" ]]; then echo --all-namespaces; else echo "--namespace=$1"; fi
}

# Prints those of our CRDs that the cluster has.
installed_kinds() {
  kubectl get --filename config/crd/bases --ignore-not-found --output jsonpath='{.items[*].metadata.name}'
}

# Takes our finalizers off the resources in namespace $1, which no operator watches any more. Those in $2 keep them.
release() {
  local kinds kind namespace name finalizers finalizer others
  kinds=$(installed_kinds)
  if [[ -z $kinds ]] || contains "$2" "$EVERYWHERE"; then return; fi
  local each='{range .items[*]}{.kind} {.metadata.namespace} {.metadata.name} {.metadata.finalizers[*]}{"\n"}{end}'
  kubectl get "${kinds// /,}" "$(scope "$1")" --output jsonpath="$each" |
    while read -r kind namespace name finalizers; do
      if [[ $finalizers != *"$GROUP"* ]] || contains "$2" "$namespace"; then continue; fi
      others=''
      for finalizer in $finalizers; do
        [[ $finalizer == *"$GROUP"* ]] || others+="\"$finalizer\","
      done
      kubectl patch "$kind.$GROUP" "$name" --namespace "$namespace" --type merge \
        --patch "{\"metadata\": {\"finalizers\": [${others%,}]}}"
    done
}

revoke() {
  if [[ $1 == "$EVERYWHERE" ]]; then
    kubectl delete --ignore-not-found "clusterrolebinding/$BINDING" "clusterrole/$ROLE"
  else
    kubectl delete --ignore-not-found --namespace "$1" "rolebinding/$BINDING" "role/$ROLE"
    # Deleted first, so that a running operator cannot put its finalizer back.
    kubectl delete --ignore-not-found --namespace "$1" --wait=false "rolebinding/$CLEANUP_BINDING"
    # Without a finalizer it has gone already.
    kubectl patch --namespace "$1" "rolebinding/$CLEANUP_BINDING" --type merge \
      --patch '{"metadata": {"finalizers": null}}' &>/dev/null || true
  fi
}

# Two operators that reconcile the same resources undo each other's work.
refuse_overlap() {
  local namespace=$1 wanted=$2 other theirs each
  while read -r other theirs; do
    [[ -n $other && $other != "$namespace" ]] || continue
    for each in $wanted; do
      if [[ $each == "$EVERYWHERE" || $theirs == "$EVERYWHERE" ]] || contains "$theirs" "$each"; then
        fail "The operator in namespace $other already watches '${theirs// /,}', and only one may watch a namespace." \
          "Change WATCH_NAMESPACE, or run 'make undeploy NAMESPACE=$other' first."
      fi
    done
  done <<<"$3"
}

install() {
  # A client-side apply keeps a copy in an annotation, for which CRDs can be too big.
  kubectl apply --server-side --force-conflicts --kustomize config/crd
  # Waiting for a condition fails on a CRD that has none yet.
  kubectl wait --for 'jsonpath={.status.conditions[0].type}' --filename config/crd/bases >/dev/null
  kubectl wait --for condition=Established --filename config/crd/bases >/dev/null
}

# A run's status is the only proof of its launch, so one that is applied again launches again.
refuse_to_lose_resources() {
  local kinds found each='{range .items[*]}{.kind}{" in namespace "}{.metadata.namespace}{"\n"}{end}'
  kinds=$(installed_kinds)
  [[ -n $kinds ]] || return 0
  # The AnsibleSweep is the operator's own.
  found=$(kubectl get "${kinds// /,}" --all-namespaces --output jsonpath="$each" | sed '/^AnsibleSweep /d' | sort | uniq -c)
  [[ -z $found ]] || fail "$(printf '%s\n' "Removing the CRDs would delete these resources, and the record of what they have launched:" \
    "$found" "Nothing was removed. To delete them too, leaving AWX alone, run 'make uninstall FORCE=true'.")"
}

uninstall() {
  local force=$1 remaining each
  contains "true false" "$force" || fail "FORCE must be true or false, not '$force'."
  remaining=$(operators | cut -d ' ' -f 1 | xargs)
  # A running operator would honour `deletion_policy: Delete`, and empty AWX.
  [[ -z $remaining ]] || fail "An operator is still deployed in: $remaining. Run 'make undeploy NAMESPACE=...' first."
  [[ $force == true ]] || refuse_to_lose_resources
  release "$EVERYWHERE" ''
  # `helm uninstall` leaves these bindings.
  for each in $(kubectl get rolebindings --all-namespaces --field-selector "metadata.name=$CLEANUP_BINDING" \
    --output 'jsonpath={.items[*].metadata.namespace}'); do
    revoke "$each"
  done
  kubectl delete --ignore-not-found --kustomize config/crd
  kubectl delete priorityclasses,clusterroles,clusterrolebindings --selector "$OURS"
  kubectl delete validatingadmissionpolicybindings,validatingadmissionpolicies --selector "$OURS"
  kubectl delete serviceaccounts,roles,rolebindings,configmaps,networkpolicies --all-namespaces \
    --field-selector "metadata.name=${PREFIX}runner"
  kubectl delete configmaps --all-namespaces --field-selector "metadata.name=${PREFIX}trusted-ca"
}

deploy() {
  local namespace=$1 manifests wanted running granted each dropped=''
  manifests=$(hack/render.sh operator "$@")
  wanted=$(wanted_namespaces "$namespace")
  running=$(operators)
  refuse_overlap "$namespace" "$wanted" "$running"
  for each in $wanted; do
    contains "$namespace $EVERYWHERE" "$each" || kubectl get namespace "$each" >/dev/null ||
      fail "WATCH_NAMESPACE has '$each'. Create that namespace first, or take it off the list."
  done
  granted=$(granted_namespaces "$namespace")

  install
  kubectl get namespace "$namespace" >/dev/null 2>&1 || kubectl create namespace "$namespace"
  # Only made, never applied: any kind of apply would drop the certificates that an administrator has applied to it.
  kubectl get configmap "${PREFIX}trusted-ca" --namespace "$namespace" >/dev/null 2>&1 ||
    kubectl create --selector "$TRUSTED_CA" --filename - <<<"$manifests"
  # Client-side, as the old operator was applied, so that fields which only it had are removed.
  kubectl apply --selector "!$TRUSTED_CA" --filename - <<<"$manifests"

  for each in $granted; do
    contains "$wanted" "$each" || dropped+=" $each"
  done
  # Without its rights the outgoing pod cannot put a finalizer back.
  for each in $dropped; do
    revoke "$each"
    release "$each" "$wanted"
  done
  echo "The operator in namespace $namespace watches: ${wanted/"$EVERYWHERE"/every namespace}"
}

undeploy() {
  local namespace=$1 running watched granted remaining still_watched each
  check_namespace NAMESPACE "$namespace"
  running=$(operators)
  watched=$(awk -v own="$namespace" '$1 == own { $1 = ""; print }' <<<"$running")
  remaining=$(awk -v own="$namespace" '$1 != own { print $1 }' <<<"$running" | xargs)
  still_watched=$(awk -v own="$namespace" '$1 != own { $1 = ""; print }' <<<"$running" | xargs)
  granted=$(granted_namespaces "$namespace")

  # The pods must be gone first, or they would put finalizers back.
  kubectl delete deployment "$DEPLOYMENT" --namespace "$namespace" --ignore-not-found --cascade=foreground
  for each in $(xargs -n 1 <<<"$watched $granted" | sort -u); do
    release "$each" "$still_watched"
  done
  for each in $granted; do
    revoke "$each"
  done
  kubectl delete --ignore-not-found "clusterrolebinding/$METRICS_BINDING-$namespace" \
    "clusterrolebinding/$NAMESPACE_READER_BINDING-$namespace"
  kubectl delete --ignore-not-found --namespace "$namespace" \
    "serviceaccount/$DEPLOYMENT" "service/$DEPLOYMENT-metrics-service" "networkpolicy/$DEPLOYMENT" \
    "role/${PREFIX}leader-election-role" "rolebinding/${PREFIX}leader-election-rolebinding" \
    lease/awx-resource-operator

  if [[ -z $remaining ]]; then
    echo "The resources, their CRDs and the trusted CAs stay, for the next 'make deploy'. 'make uninstall' removes them."
  else
    echo "The CRDs, the PriorityClass, the admission policy and the shared ClusterRoles stay, for the operators in: $remaining"
  fi
}

"$@"
