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
