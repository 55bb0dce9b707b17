---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEdaCredential
metadata:
  name: alert-sender
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Token Event Stream
  inputs_from:
    token: {name: alert-token, key: token}
