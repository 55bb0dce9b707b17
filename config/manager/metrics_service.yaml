---
apiVersion: v1
kind: Service
metadata:
  name: controller-manager-metrics-service
  labels:
    control-plane: controller-manager
spec:
  selector:
    control-plane: controller-manager
    app.kubernetes.io/name: belfry
  ports:
    - name: https
      port: 8443
      targetPort: https
    - name: belfry-metrics
      port: 8080
      targetPort: belfry-metrics
