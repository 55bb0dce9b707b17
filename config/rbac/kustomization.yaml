---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - service_account.yaml
  - role.yaml
  - role_binding.yaml
  - leader_election.yaml
  - metrics_auth_role_binding.yaml
  - namespace_reader_role_binding.yaml
