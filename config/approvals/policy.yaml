---
# The operator decides nothing unless this policy and both its bindings were in force when the approval was created.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: approvals
spec:
  failurePolicy: Fail
  paramKind:
    apiVersion: rbac.authorization.k8s.io/v1
    kind: ClusterRole
  matchConstraints:
    resourceRules:
      # The CRD refuses every edit of the spec.
      - apiGroups: [tower.ansible.com]
        apiVersions: ["*"]
        resources: [ansibleapprovals]
        operations: [CREATE]
  validations:
    - expression: object.spec.by == request.userInfo.username
      reason: Forbidden
      messageExpression: >-
        'spec.by must be the user who creates the approval, and you are "' + request.userInfo.username + '".'
    - expression: >-
        params == null || authorizer.group('tower.ansible.com').resource('ansibleapprovals').subresource('decision')
        .namespace(request.namespace).check('create').allowed()
      reason: Forbidden
      message: Approving needs a binding to the ClusterRole resource-operator-approver-role.
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: approvals
spec:
  policyName: resource-operator-approvals
  validationActions: [Deny]
---
# OLM adds every kind of an operator to `edit` and `admin`. While its role for that exists, `create` proves nothing,
# so the policy also asks for a right that OLM does not give.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicyBinding
metadata:
  name: approvals-under-olm
spec:
  policyName: resource-operator-approvals
  validationActions: [Deny]
  paramRef:
    name: ansibleapprovals.tower.ansible.com-v1alpha1-edit
    parameterNotFoundAction: Allow
