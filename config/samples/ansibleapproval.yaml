---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleApproval
metadata:
  name: release-42-go
spec:
  run: release-42
  approval: 118
  decision: Approve
  by: alice@example.com
  comment: Change 7731
