---
# For AnsibleAccess. A Role goes with its namespace, so only this right can tell a deleted namespace from a
# forbidden one. The UID of kube-system also tells this cluster from others that share its AWX.
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: namespace-reader-role
rules:
  - apiGroups: [""]
    resources: [namespaces]
    verbs: [get]
  # For AnsibleApproval, which decides nothing unless these are in force.
  - apiGroups: [admissionregistration.k8s.io]
    resources: [validatingadmissionpolicies, validatingadmissionpolicybindings]
    resourceNames: [resource-operator-approvals, resource-operator-approvals-under-olm]
    verbs: [get]
