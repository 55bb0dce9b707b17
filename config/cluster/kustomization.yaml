---
# What all the operators of a cluster share. `make uninstall` removes it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - priority_class.yaml
  - metrics_auth_role.yaml
  - metrics_reader_role.yaml
  - namespace_reader_role.yaml
  - approver_role.yaml
  - editor_role.yaml
  - viewer_role.yaml
