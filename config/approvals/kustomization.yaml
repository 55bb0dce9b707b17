---
# All the operators of a cluster share this. `make uninstall` removes it.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - policy.yaml
