---
# Optional, for clusters with the Prometheus Operator: kubectl apply --namespace awx --kustomize config/prometheus
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: resource-operator-
labels:
  - pairs:
      app.kubernetes.io/name: belfry
resources:
  - monitor.yaml
  - alerts.yaml
