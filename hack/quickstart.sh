#!/usr/bin/env bash
# Shows Belfry at work on a laptop's cluster, with a simulated AWX in a pod. It needs no registry and no root.
set -euo pipefail
cd "$(dirname "$0")/.."
source hack/common.sh

readonly NAMESPACE=belfry-quickstart SAMPLE=config/samples/ansiblejob.yaml
readonly OLDEST_MINOR=30 NEWEST_MINOR=37
tool=${CONTAINER_TOOL:-docker}
# A new tag, so that a second start replaces the pods of the first.
tag=quickstart-$(date +%s)
context=$(kubectl config current-context)

# The command that gives the cluster an image archive. Some clusters use the images of Docker itself.
case $context in
  kind-*) loader=(kind load image-archive --name "${context#kind-}") ;;
  minikube) loader=(minikube image load) ;;
  docker-desktop | rancher-desktop | orbstack) loader=() ;;
  *) fail "kubectl's context is '$context'. This is only for kind, minikube, Docker Desktop, Rancher Desktop and" \
    "OrbStack. Switch to one of those, or see docs/install.md for any other cluster." ;;
esac

version=$(kubectl get --raw /version)
if [[ $version =~ \"v1\.([0-9]+) ]] && ((BASH_REMATCH[1] < OLDEST_MINOR || BASH_REMATCH[1] > NEWEST_MINOR)); then
  echo "This is Kubernetes 1.${BASH_REMATCH[1]}, and Belfry is tested from 1.$OLDEST_MINOR to 1.$NEWEST_MINOR." \
    "If this fails, try: kind create cluster --name belfry --image kindest/node:v1.$NEWEST_MINOR.0" >&2
fi

here() {
  kubectl --namespace "$NAMESPACE" "$@"
}

show() {
  printf '\n$ kubectl --namespace %s %s\n' "$NAMESPACE" "$*"
  here "$@"
}

image() {
  echo "localhost/belfry-resource-$1:$tag"
}

build() {
  "$tool" build --tag "$(image "$1")" --file "$2" "$3"
  if ((${#loader[@]})); then
    "$tool" save --output "$scratch/$1.tar" "$(image "$1")"
    "${loader[@]}" "$scratch/$1.tar"
  fi
}

start_simulator() {
  local token address
  token=$(od -An -N16 -tx1 /dev/urandom | tr -d ' \n')
  here delete pod/awx-simulator secret/awx-access --ignore-not-found
  here run awx-simulator --image "$(image simulator)" --override-type strategic --overrides \
    '{"spec": {"containers": [{"name": "awx-simulator", "readinessProbe": {"tcpSocket": {"port": 8052}}}]}}' \
    -- "--token=$token"
  here wait --for condition=Ready pod/awx-simulator --timeout 5m
  address=$(here get pod/awx-simulator --output 'jsonpath={.status.podIP}')
  here create secret generic awx-access --from-literal "host=http://$address:8052" --from-literal "token=$token"
}

scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
build operator Dockerfile .
build runner Dockerfile.runner .
build simulator tests/simulator/Dockerfile tests/simulator

WATCH_NAMESPACE=$NAMESPACE hack/cluster.sh deploy "$NAMESPACE" "$(image operator)" "$(image runner)"
here rollout status "deployment/$DEPLOYMENT" --timeout 5m
start_simulator

# One resource launches only once, so a second start needs a new one.
here delete --filename "$SAMPLE" --ignore-not-found --cascade=foreground
show apply --filename "$SAMPLE"
show wait --for condition=Successful ansiblejob/hello --timeout 5m || { show describe ansiblejob/hello && exit 1; }
show logs job/hello
show get ansiblejobs
printf '\nThe AWX here is a simulator. To remove it all:\n  %s\n' \
  "make undeploy NAMESPACE=$NAMESPACE && kubectl delete namespace $NAMESPACE && make uninstall"
