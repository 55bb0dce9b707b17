apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  labels:
    app.kubernetes.io/name: belfry
  name: resource-operator-approver-role
rules:
- apiGroups:
  - tower.ansible.com
  resources:
  - ansibleapprovals
  verbs:
  - get
  - list
  - watch
  - create
  - delete
- apiGroups:
  - tower.ansible.com
  resources:
  - ansibleapprovals/decision
  verbs:
  - create
- apiGroups:
  - tower.ansible.com
  resources:
  - ansiblejobs
  - ansibleworkflows
  - ansibleadhoccommands
  verbs:
  - get
  - list
  - watch
