---
# The Nextcloud example's deployment and rights, for a kind that makes nothing.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ../../../../examples/nextcloud/config
  - crd.yaml
patches:
  - patch: |
      $patch: delete
      apiVersion: apiextensions.k8s.io/v1
      kind: CustomResourceDefinition
      metadata:
        name: nextclouds.apps.example.com
  - target:
      kind: Role
    patch: |
      - op: replace
        path: /rules/0
        value: {apiGroups: [inventory.example.com], resources: ["*"], verbs: ["*"]}
  # The example uses the collection's own inventory folder. This operator has a file of its own.
  - target:
      kind: Deployment
    patch: |
      - op: add
        path: /spec/template/spec/containers/0/args
        value: [--ansible-args=-i /opt/ansible/cluster.yml]
      - op: add
        path: /spec/template/spec/containers/0/env/-
        value: {name: ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED, value: "true"}
