---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: nextcloud-operator
rules:
  - apiGroups: [apps.example.com]
    resources: [nextclouds, nextclouds/status, nextclouds/finalizers]
    verbs: [get, list, watch, patch, update]
  # What the playbook makes.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [get, create, patch, delete]
  - apiGroups: [""]
    resources: [services, persistentvolumeclaims]
    verbs: [get, list, watch, create, patch, delete]
  - apiGroups: [apps]
    resources: [deployments]
    verbs: [get, list, watch, create, patch]
  - apiGroups: [networking.k8s.io]
    resources: [ingresses]
    verbs: [get, list, watch, create, patch]
  - apiGroups: [mysql.presslabs.org]
    resources: [mysqlclusters]
    verbs: [get, list, watch, create, patch, delete]
  # The inventory: pods, and the chains of owners above them.
  - apiGroups: [""]
    resources: [pods]
    verbs: [list]
  - apiGroups: [apps]
    resources: [replicasets, statefulsets, daemonsets]
    verbs: [list]
  - apiGroups: [batch]
    resources: [jobs, cronjobs]
    verbs: [list]
  # Tasks in pods.
  - apiGroups: [""]
    resources: [pods, pods/exec]
    verbs: [get]
  - apiGroups: [""]
    resources: [pods/exec]
    verbs: [create]
