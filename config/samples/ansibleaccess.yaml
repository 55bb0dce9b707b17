---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleAccess
metadata:
  name: web-teams
spec:
  connection_secret: awx-admin
  namespace_selector:
    team: web
  secret_name: awx-access
  roles:
    - role: execute
      job_template: Demo Job Template
  rotate_after_days: 30
