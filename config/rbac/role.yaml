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
  # A trigger makes runs and prunes them. ttl_after_finished also deletes them.
  - apiGroups: [tower.ansible.com]
    resources: [ansiblejobs, ansibleworkflows, ansibleadhoccommands]
    verbs: [create, delete]
  # By name only: the operator never lists or watches Secrets.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [get]
  # For write_artifacts_to. Users choose the names, and Belfry writes only an object that it made.
  - apiGroups: [""]
    resources: [secrets, configmaps]
    verbs: [create, patch]
  # An AnsibleAccess writes its Secrets in the same way, and deletes them when a namespace is no longer chosen.
  - apiGroups: [""]
    resources: [secrets]
    verbs: [delete]
  # The preStop hook asks whether the operator's own namespace is being deleted. Listing is for the selector of an
  # AnsibleAccess, and has an effect only where the operator watches the whole cluster.
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get, list]
  - apiGroups: [""]
    resources: [events]
    verbs: [list, create, patch]
  - apiGroups: [""]
    resources: [pods]
    verbs: [get, list]
  - apiGroups: [batch]
    resources: [jobs]
    verbs: [get, list, create, patch, delete]
  # AnsibleInventory.spec.from_cluster: the hosts, and the chains of owners above them.
  - apiGroups: [""]
    resources: [services, replicationcontrollers]
    verbs: [list]
  - apiGroups: [apps]
    resources: [deployments, replicasets, statefulsets, daemonsets]
    verbs: [list]
  # Jobs and CronJobs. operator-sdk takes any rule that names cronjobs for a use of their removed beta API.
  - apiGroups: [batch]
    resources: ["*"]
    verbs: [list]
  - apiGroups: [apps.openshift.io]
    resources: [deploymentconfigs]
    verbs: [list]
  - apiGroups: [kubevirt.io]
    resources: [virtualmachines, virtualmachineinstances]
    verbs: [list]
  # What the runner pods of a namespace share.
  - apiGroups: [""]
    resources: [serviceaccounts, configmaps]
    resourceNames: [resource-operator-runner]
    verbs: [get, create, patch]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    resourceNames: [resource-operator-runner]
    verbs: [get, create, patch]
  # To remove the rights of the old operator's runners, once the last has ended.
  - apiGroups: [""]
    resources: [serviceaccounts]
    resourceNames: [resource-operator-controller-manager-job]
    verbs: [delete]
  - apiGroups: [rbac.authorization.k8s.io]
    resources: [roles, rolebindings]
    resourceNames: [resource-operator-controller-manager-job]
    verbs: [list, delete]
