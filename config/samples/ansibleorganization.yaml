---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleOrganization
metadata:
  name: platform
spec:
  connection_secret: awx-access
  name: Platform
  description: The platform team's automation
