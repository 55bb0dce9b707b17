#!/usr/bin/env bash
# Prints config/default for one deployment: render.sh operator|installer NAMESPACE IMG RUNNER_IMG.
# `operator` leaves out the namespace and the CRDs.
# WATCH_NAMESPACE, NETWORK_POLICY and PULL_SECRET come from the environment.
set -euo pipefail
cd "$(dirname "$0")/.."
source hack/common.sh

part=$1 namespace=$2 image=$3 runner_image=$4 network_policy=${NETWORK_POLICY:-false} pull_secret=${PULL_SECRET:-}

check_image() {
  [[ $2 =~ ^[A-Za-z0-9][A-Za-z0-9._:/@-]*$ ]] || fail "$1 is '$2', which is not an image. $3"
}

# Starts a kustomization in folder $1 for copies of the other arguments: kustomize reads no file outside its folder.
layer() {
  local folder=$overlay/$1 file
  shift
  mkdir "$folder"
  cp "$@" "$folder"
  echo "namePrefix: $PREFIX"
  echo "labels: [{pairs: {app.kubernetes.io/name: belfry}}]"
  echo "resources:"
  for file in "$@"; do echo "  - ${file##*/}"; done
}

# Prints a patch that gives the objects which $1 selects the value $3 at path $2.
set_field() {
  echo "  - target: $1"
  echo "    patch: '- {op: add, path: $2, value: \"$3\"}'"
}

bind_operator() {
  echo "patches:"
  set_field '{kind: RoleBinding}' /subjects/0/name "$DEPLOYMENT"
  set_field '{kind: RoleBinding}' /subjects/0/namespace "$namespace"
}

rights_in_namespace() {
  local files=(config/rbac/role.yaml config/rbac/role_binding.yaml config/cleanup/cleanup_binding.yaml)
  [[ $network_policy == false ]] || files+=(config/network-policy/runners.yaml)
  layer "in-$1" "${files[@]}"
  bind_operator
  set_field '{name: .*}' /metadata/namespace "$1"
}

rights_everywhere() {
  layer everywhere config/rbac/role.yaml config/rbac/role_binding.yaml
  bind_operator
  set_field '{kind: RoleBinding}' /roleRef/kind ClusterRole
  set_field '{kind: RoleBinding}' /kind ClusterRoleBinding
  set_field '{kind: Role}' /kind ClusterRole
}

leave_out() {
  cat <<YAML
  - target: $1
    patch: '{\$patch: delete, kind: Any, metadata: {name: any}}'
YAML
}

operator() {
  local list=${watched// /,}
  cat <<YAML
resources: [../../../config/default$([[ $network_policy == false ]] || echo ", policy")]
namespace: "$namespace"
patches:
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
                env:
                  - {name: WATCH_NAMESPACE, value: "${list#"$EVERYWHERE"}", valueFrom: null}
                  - {name: RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE, value: "$runner_image"}
YAML
  [[ -z $pull_secret ]] || cat <<YAML
                  - {name: BELFRY_RUNNER_DEFAULTS, value: '{"image_pull_secrets": [{"name": "$pull_secret"}]}'}
            imagePullSecrets: [{name: "$pull_secret"}]
YAML
  set_field "{name: $METRICS_BINDING}" /metadata/name "$METRICS_BINDING-$namespace"
  set_field "{name: $NAMESPACE_READER_BINDING}" /metadata/name "$NAMESPACE_READER_BINDING-$namespace"
  [[ $part == installer ]] || leave_out '{kind: CustomResourceDefinition}'
  contains "$watched" "$namespace" || leave_out "{name: '$ROLE|$BINDING'}"
  # kustomize does not know that these kinds have no namespace. It runs transformers after it has given them one.
  cat <<YAML
transformers:
  - |
    apiVersion: builtin
    kind: PatchTransformer
    metadata: {name: cluster-scoped}
    target: {group: admissionregistration.k8s.io}
    patch: '[{"op": "add", "path": "/metadata/namespace", "value": "any"}, {"op": "remove", "path": "/metadata/namespace"}]'
YAML
}

check_namespace NAMESPACE "$namespace"
check_image IMG "$image" "Give one such as registry.example.com/belfry-operator:1."
check_image RUNNER_IMG "$runner_image" "Set it: it cannot be derived from an IMG that has a digest."
contains "true false" "$network_policy" || fail "NETWORK_POLICY must be true or false, not '$network_policy'."
[[ $pull_secret =~ ^([a-z0-9]([-.a-z0-9]*[a-z0-9])?)?$ ]] || fail "PULL_SECRET is '$pull_secret', which is not a Secret's name."
watched=$(wanted_namespaces "$namespace")

# The overlay is a throwaway, so that no tracked file changes.
mkdir -p build
overlay=$(mktemp -d build/overlay.XXXXXX)
trap 'rm -r "$overlay"' EXIT

write() {
  local folder=$1 text
  shift
  text=$("$@")
  echo "$text" >"$overlay/$folder/kustomization.yaml"
}

mkdir "$overlay/operator"
write operator operator
if [[ $network_policy == true ]]; then
  write operator/policy layer operator/policy config/network-policy/{operator,runners}.yaml
fi
resources=operator
for other in $watched; do
  if [[ $other == "$EVERYWHERE" ]]; then
    write everywhere rights_everywhere
    resources+=", everywhere"
  elif [[ $other != "$namespace" ]]; then
    write "in-$other" rights_in_namespace "$other"
    resources+=", in-$other"
  fi
done
if [[ $resources == *in-* ]]; then
  write cleanup layer cleanup config/cleanup/cluster_role.yaml
  resources+=", cleanup"
fi
if [[ $part == installer ]]; then
  cat >"$overlay/namespace.yaml" <<YAML
apiVersion: v1
kind: Namespace
metadata:
  name: "$namespace"
  # It may hold resources, so Argo CD and Flux must not delete it along with the operator.
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
YAML
  resources+=", namespace.yaml"
fi
echo "resources: [$resources]" >"$overlay/kustomization.yaml"
kubectl kustomize "$overlay"
