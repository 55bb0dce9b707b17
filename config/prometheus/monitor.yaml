---
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: metrics
spec:
  selector:
    matchLabels:
      control-plane: controller-manager
      app.kubernetes.io/name: belfry
  endpoints:
    - port: belfry-metrics
      interval: 30s
