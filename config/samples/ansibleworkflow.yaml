---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleWorkflow
metadata:
  name: release
spec:
  connection_secret: awx-access
  workflow_template_name: Demo Workflow
  extra_vars:
    version: 2.4.0
