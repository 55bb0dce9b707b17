---
name: Test

"on":
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  rig:
    name: What `make test` runs, on the test rig
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: ./.github/actions/tools
      - name: Run the tests
        run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" make test
      - name: Let the cache read what root has built
        if: always()
        run: sudo chown --recursive "$USER" ~/.cache/belfry/bin ~/.cache/go-build ~/go

  slow:
    name: The slow scenarios, which complete `make test-all`
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5.0.0
        with:
          # The scenario from_release builds the releases from the history.
          fetch-depth: 0
      - uses: ./.github/actions/tools
      - name: Run the tests
        run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" make e2e-slow
      - name: Let the cache read what root has built
        if: always()
        run: sudo chown --recursive "$USER" ~/.cache/belfry/bin ~/.cache/go-build ~/go

  oldest:
    name: The default scenario, on the oldest supported Kubernetes
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: ./.github/actions/tools
      - name: Run the tests
        run: sudo --preserve-env env "PATH=$PATH" "HOME=$HOME" make e2e-oldest
      - name: Let the cache read what root has built
        if: always()
        run: sudo chown --recursive "$USER" ~/.cache/belfry/bin ~/.cache/go-build ~/go

  kind:
    name: The real base images, on kind
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      CLUSTER: existing
      IMG: belfry-operator:ci
      RUNNER_IMG: belfry-runner:ci
    steps:
      - uses: actions/checkout@v5.0.0
      - uses: actions/setup-python@v6.0.0
        with:
          python-version: "3.12"
      - uses: helm/kind-action@v1.12.0
        with:
          version: v0.30.0
          node_image: kindest/node:v1.34.0
          kubectl_version: v1.34.0
          cluster_name: belfry
      - name: Build and load the images
        run: |
          make docker-build
          kind load docker-image --name belfry "$IMG" "$RUNNER_IMG"
      - name: Install the proxy that some tests use
        run: sudo apt-get update && sudo apt-get install --yes tinyproxy-bin
      - name: Run the tests
        run: |
          gateway=$(docker inspect --format '{{.NetworkSettings.Networks.kind.Gateway}}' belfry-control-plane)
          sudo --preserve-env env "PATH=$PATH" "KUBECONFIG=$HOME/.kube/config" "TEST_HOST_IP=$gateway" \
            make e2e SCENARIO=default
