---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleAdHocCommand
metadata:
  name: ping-all
spec:
  connection_secret: awx-access
  inventory: Demo Inventory
  credential: Demo Credential
  module_name: ping
