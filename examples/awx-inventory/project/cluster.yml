---
# The address and the token come from the inventory source's credential.
plugin: belfry.core.cluster
namespaces: [awx]
kinds: [VirtualMachine]
keyed_groups:
  - key: k8s_labels.env
    prefix: env
