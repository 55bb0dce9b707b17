---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInstance
metadata:
  name: edge-1
spec:
  connection_secret: awx-access
  hostname: edge-1.example.com
  node_type: execution
  listener_port: 27199
  managed_by_policy: false
