---
apiVersion: tower.ansible.com/v1alpha1
kind: WorkflowTemplate
metadata:
  name: approved-rollout
spec:
  connection_secret: awx-access
  name: Approved rollout
  organization: Default
  workflow_nodes:
    - identifier: rehearse
      unified_job_template: Demo Job Template
      job_type: check
      success_nodes: [approve]
    - identifier: approve
      unified_job_template: {type: workflow_approval, name: Go ahead, timeout: 3600}
      success_nodes: [roll-out]
    - identifier: roll-out
      unified_job_template: Demo Job Template
