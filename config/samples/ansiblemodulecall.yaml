---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleModuleCall
metadata:
  name: sync-demo-project
spec:
  connection_secret: awx-access
  module: project_update
  args:
    name: Demo Project
    wait: false
