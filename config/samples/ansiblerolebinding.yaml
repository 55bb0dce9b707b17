---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleRoleBinding
metadata:
  name: admin-runs-the-demo
spec:
  connection_secret: awx-access
  role: execute
  job_template: Demo Job Template
  users: [admin]
  deletion_policy: Delete
