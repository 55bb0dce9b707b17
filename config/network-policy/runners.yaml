---
# Runners serve nothing.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: runner
spec:
  podSelector:
    matchLabels:
      app.kubernetes.io/component: belfry-runner
  policyTypes: [Ingress]
