apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: belfry
  name: resource-operator-metrics-reader
rules:
- nonResourceURLs:
  - /metrics
  verbs:
  - get
