---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: nextcloud-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: nextcloud-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: nextcloud-operator
subjects:
  - kind: ServiceAccount
    name: nextcloud-operator
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: nextcloud-operator
spec:
  # One pod at a time, so no leader election is needed.
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app.kubernetes.io/name: nextcloud-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: nextcloud-operator
    spec:
      serviceAccountName: nextcloud-operator
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: operator
          image: nextcloud-operator:dev
          env:
            - name: WATCH_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          resources:
            requests:
              cpu: 10m
              memory: 128Mi
