---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: awx-resource-manager-role
rules:
  - apiGroups: [tower.ansible.com]
    resources: ["*"]
    verbs: [get, list, watch, patch, update]
  - apiGroups: [tower.ansible.com]
    resources: [ansiblesweeps]
    verbs: [create]
  # By name only: the operator never lists or watches Secrets.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get]
  - apiGroups: [""]
    resources: [events]
    verbs: [create, patch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, create, delete]
  # What the runner pods of a namespace share.
  - apiGroups: [""]
    resources: [serviceaccounts, configmaps]
    resourceNames: [resource-operator-runner]
    verbs: [create, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    resourceNames: [resource-operator-runner]
    verbs: [get, create, patch]
