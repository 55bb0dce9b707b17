---
# Optional: `make deploy NETWORK_POLICY=true`. Egress stays open, because each connection Secret names its own AWX.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - operator.yaml
  - runners.yaml
