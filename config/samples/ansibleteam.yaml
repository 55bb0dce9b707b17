---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleTeam
metadata:
  name: operators
spec:
  connection_secret: awx-access
  name: Operators
  organization: Default
  members: [admin]
  roles:
    - {role: execute, job_template: Demo Job Template}
    - {role: read, inventory: Demo Inventory}
