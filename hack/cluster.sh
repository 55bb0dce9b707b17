#!/usr/bin/env bash
# Puts Belfry into the cluster of the current kubeconfig, or takes it out. The Makefile is the way to call it.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly GROUP=tower.ansible.com
readonly DEPLOYMENT=resource-operator-controller-manager

crds() {
  kubectl get --filename config/crd/bases --ignore-not-found --output jsonpath='{range .items[*]}{.metadata.name}{"\n"}{end}'
}

# Prints config/default without its CRDs. The overlay is a throwaway, so that no tracked file changes.
render() (
  namespace=$1 image=$2 runner_image=$3
  mkdir -p build
  overlay=$(mktemp -d build/overlay.XXXXXX)
  trap 'rm -r "$overlay"' EXIT
  cat >"$overlay/kustomization.yaml" <<EOF
resources: [../../config/default]
namespace: "$namespace"
patches:
  - target: {kind: CustomResourceDefinition}
    patch: '{"\$patch": "delete", "kind": "CustomResourceDefinition", "metadata": {"name": "all"}}'
  - target: {kind: Deployment}
    patch: |
      kind: Deployment
      metadata: {name: $DEPLOYMENT}
      spec:
        template:
          spec:
            containers:
              - name: awx-resource-manager
                image: "$image"
                env: [{name: RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE, value: "$runner_image"}]
EOF
  kubectl kustomize "$overlay"
)

# Takes our finalizers off the resources that kubectl's arguments select: no operator is left to do so.
release() {
  local crd namespace name finalizer
  local each='{{range $r := .items}}{{range .metadata.finalizers}}{{$r.metadata.namespace}} {{$r.metadata.name}} {{.}}{{"\n"}}{{end}}{{end}}'
  for crd in $(crds); do
    kubectl get "$crd" "$@" --output go-template="$each" | while read -r namespace name finalizer; do
      [[ $finalizer == *"$GROUP"* ]] || continue
      local others="{{range .metadata.finalizers}}{{if ne . \"$finalizer\"}}{{.}},{{end}}{{end}}"
      others=$(kubectl get "$crd" "$name" --namespace "$namespace" --output go-template="$others")
      kubectl patch "$crd" "$name" --namespace "$namespace" --type merge --patch "metadata: {finalizers: [$others]}"
    done
  done
}

operator_namespaces() {
  kubectl get deployments --all-namespaces --field-selector "metadata.name=$DEPLOYMENT" \
    --output jsonpath='{.items[*].metadata.namespace}'
}

install() {
  # A client-side apply keeps a copy in an annotation, for which CRDs can be too big.
  kubectl apply --server-side --force-conflicts --kustomize config/crd
  kubectl wait --for condition=Established --filename config/crd/bases >/dev/null
}

uninstall() {
  local operators
  operators=$(operator_namespaces)
  # A running operator would honour `deletion_policy: Delete`, and empty AWX.
  if [[ -n $operators ]]; then
    echo "An operator is still deployed in: $operators. Run 'make undeploy NAMESPACE=...' first." >&2
    exit 1
  fi
  release --all-namespaces
  kubectl delete --ignore-not-found --kustomize config/crd
}

deploy() {
  install
  kubectl get namespace "$1" >/dev/null 2>&1 || kubectl create namespace "$1"
  # Client-side, as the old operator was applied, so that fields which only it had are removed.
  render "$@" | kubectl apply --filename -
}

undeploy() {
  local namespace=$1 watched operators
  local variable='{.spec.template.spec.containers[0].env[?(@.name=="WATCH_NAMESPACE")]'
  watched=$(kubectl get deployment "$DEPLOYMENT" --namespace "$namespace" --ignore-not-found --output jsonpath="$variable.value}")
  # The pods must be gone first, or they would put finalizers back.
  kubectl delete deployment "$DEPLOYMENT" --namespace "$namespace" --ignore-not-found --cascade=foreground
  render "$namespace" none none | kubectl delete --ignore-not-found --filename -
  operators=$(operator_namespaces)
  if [[ -z $operators ]]; then
    uninstall
    return
  fi
  for namespace in "$namespace" ${watched//,/ }; do
    release --namespace "$namespace"
  done
  echo "The CRDs stay, for the operators in: $operators"
}

command -v kubectl >/dev/null || { echo "Install kubectl, and give it a kubeconfig for your cluster." >&2; exit 1; }
"$@"
