---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - manager.yaml
  - metrics_service.yaml
  - trusted_ca.yaml
