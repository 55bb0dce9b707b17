---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEdaProject
metadata:
  name: rulebooks
spec:
  connection_secret: awx-access
  organization: Default
  url: https://git.example.com/platform/rulebooks.git
  scm_branch: main
