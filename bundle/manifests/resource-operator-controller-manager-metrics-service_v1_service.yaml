apiVersion: v1
kind: Service
metadata:
  labels:
    app.kubernetes.io/name: belfry
    control-plane: controller-manager
  name: resource-operator-controller-manager-metrics-service
spec:
  ports:
  - name: https
    port: 8443
    targetPort: https
  - name: belfry-metrics
    port: 8080
    targetPort: belfry-metrics
  selector:
    app.kubernetes.io/name: belfry
    control-plane: controller-manager
status:
  loadBalancer: {}
