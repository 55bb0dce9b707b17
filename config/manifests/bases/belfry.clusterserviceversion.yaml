---
# `make bundle` adds the version, the icon, the images, and each kind's descriptors and example.
apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  name: belfry.v0.0.0
  annotations:
    capabilities: Seamless Upgrades
    categories: Integration & Delivery
    description: Run and configure AWX from Kubernetes.
    support: Community
    operatorframework.io/suggested-namespace: awx
    features.operators.openshift.io/disconnected: "true"
    features.operators.openshift.io/proxy-aware: "true"
    features.operators.openshift.io/fips-compliant: "false"
    features.operators.openshift.io/tls-profiles: "false"
    features.operators.openshift.io/token-auth-aws: "false"
    features.operators.openshift.io/token-auth-azure: "false"
    features.operators.openshift.io/token-auth-gcp: "false"
  labels:
    operatorframework.io/arch.amd64: supported
    operatorframework.io/arch.arm64: supported
    operatorframework.io/os.linux: supported
spec:
  displayName: Belfry Resource Operator
  description: |
    Belfry launches AWX jobs, workflows and ad hoc commands from Kubernetes resources, and keeps AWX's templates,
    projects, inventories, credentials and other objects as resources declare them. It does not install AWX.

    ## Before the first resource

    Create a Secret in the resource's namespace, and name it in `connection_secret`:

    ```
    kubectl create secret generic awx-access --from-literal=host=https://awx.example.com --from-literal=token=...
    ```

    For a private CA, add the key `ca.crt`. Whoever may create one of these resources can read the Secrets of its
    namespace.

    ## Other operators

    Belfry serves the API group `tower.ansible.com`, as the AWX Resource Operator and the Ansible Automation Platform
    operator do. Only one of them may watch a namespace, and all of them share the cluster's CRDs.
  keywords: [awx, ansible, automation, gitops]
  maturity: alpha
  provider:
    name: Belfry
  # The CRDs' rules use optionalOldSelf.
  minKubeVersion: 1.30.0
  version: 0.0.0
  install:
    strategy: deployment
  installModes:
    - {type: OwnNamespace, supported: true}
    - {type: SingleNamespace, supported: true}
    - {type: MultiNamespace, supported: true}
    - {type: AllNamespaces, supported: true}
