---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: source-control
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Source Control
  inputs:
    username: git-reader
  inputs_from:
    password: {name: source-control-credential, key: token}
