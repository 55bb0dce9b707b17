---
# What `make bundle` gives to operator-sdk.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bases/belfry.clusterserviceversion.yaml
  - ../default
  - ../scorecard
patches:
  # OLM makes such roles itself, for every CRD that an operator owns.
  - target:
      kind: ClusterRole
      name: .*(editor|viewer)-role
    patch: |
      $patch: delete
      kind: ClusterRole
      metadata:
        name: any
  # A bundle cannot hold these. config/olm has them.
  - target:
      group: admissionregistration.k8s.io
    patch: |
      $patch: delete
      kind: ValidatingAdmissionPolicy
      metadata:
        name: any
