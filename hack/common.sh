# shellcheck shell=bash disable=SC2034
# The names and checks that render.sh and cluster.sh share.

readonly PREFIX=resource-operator-
readonly DEPLOYMENT=${PREFIX}controller-manager
readonly ROLE=${PREFIX}awx-resource-manager-role
readonly BINDING=${PREFIX}awx-resource-manager-rolebinding
readonly CLEANUP_BINDING=${PREFIX}cleanup-rolebinding
readonly METRICS_BINDING=${PREFIX}metrics-auth-rolebinding
readonly NAMESPACE_READER_BINDING=${PREFIX}namespace-reader-rolebinding
# Stands for every namespace in a list of watched ones, which is why these scripts turn globbing off.
readonly EVERYWHERE='*'
set -o noglob

fail() {
  echo "$*" >&2
  exit 1
}

contains() {
  [[ " $1 " == *" $2 "* ]]
}

check_namespace() {
  [[ $2 =~ ^[a-z0-9]([-a-z0-9]{0,61}[a-z0-9])?$ ]] ||
    fail "$1 has '$2', which is not a namespace's name. Use at most 63 lower-case letters, digits and dashes."
}

# Prints the namespaces that an operator in namespace $1 is to watch, with spaces between them.
wanted_namespaces() {
  local given=${WATCH_NAMESPACE-$1} wanted='' namespace
  if [[ -z $given || $given == "$EVERYWHERE" ]]; then
    echo "$EVERYWHERE"
    return
  fi
  for namespace in ${given//,/ }; do
    check_namespace WATCH_NAMESPACE "$namespace"
    contains "$wanted" "$namespace" || wanted="$wanted $namespace"
  done
  [[ -n $wanted ]] || fail "WATCH_NAMESPACE names no namespace. Give a list such as a,b, or '*' for the whole cluster."
  echo "${wanted# }"
}

command -v kubectl >/dev/null || fail "Install kubectl, and give it a kubeconfig for your cluster."
