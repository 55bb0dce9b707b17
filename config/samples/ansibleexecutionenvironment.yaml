---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleExecutionEnvironment
metadata:
  name: web-tools
spec:
  connection_secret: awx-access
  name: Web tools
  image: registry.example.com/automation/web-tools:1.4
  pull: missing
