---
# An account that can list one namespace's hosts, and nothing else.
apiVersion: v1
kind: ServiceAccount
metadata:
  name: awx-inventory-reader
---
apiVersion: v1
kind: Secret
metadata:
  name: awx-inventory-reader
  annotations:
    kubernetes.io/service-account.name: awx-inventory-reader
type: kubernetes.io/service-account-token
---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: awx-inventory-reader
rules:
  - apiGroups: [kubevirt.io]
    resources: [virtualmachines, virtualmachineinstances]
    verbs: [list]
  - apiGroups: [""]
    resources: [pods, services]
    verbs: [list]
  # Only for `owners`.
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: awx-inventory-reader
roleRef:
  apiGroup: rbac.authorization.k8s.io
  kind: Role
  name: awx-inventory-reader
subjects:
  - kind: ServiceAccount
    name: awx-inventory-reader
