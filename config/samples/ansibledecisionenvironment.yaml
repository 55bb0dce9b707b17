---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleDecisionEnvironment
metadata:
  name: rulebook-runner
spec:
  connection_secret: awx-access
  organization: Default
  image_url: registry.example.com/ansible-rulebook:1.3
