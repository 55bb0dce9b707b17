---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: fleet-operator
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: fleet-operator
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: fleet-operator
subjects:
  - kind: ServiceAccount
    name: fleet-operator
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: fleet-operator
spec:
  # One pod at a time, so no leader election is needed.
  strategy:
    type: Recreate
  selector:
    matchLabels:
      app.kubernetes.io/name: fleet-operator
  template:
    metadata:
      labels:
        app.kubernetes.io/name: fleet-operator
    spec:
      serviceAccountName: fleet-operator
      terminationGracePeriodSeconds: 10
      securityContext:
        runAsNonRoot: true
        seccompProfile:
          type: RuntimeDefault
      containers:
        - name: operator
          image: fleet-operator:dev
          args:
            - --ansible-args=-i /opt/ansible/cluster.yml
          env:
            - name: WATCH_NAMESPACE
              valueFrom:
                fieldRef:
                  fieldPath: metadata.namespace
            # Otherwise an inventory that fails is a warning, and plays on its groups are skipped.
            - name: ANSIBLE_INVENTORY_ANY_UNPARSED_IS_FAILED
              value: "true"
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
          resources:
            requests:
              cpu: 10m
              memory: 128Mi
