---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: web-login
spec:
  connection_secret: awx-access
  name: Web login
  organization: Default
  credential_type: Machine
  inputs:
    username: deploy
    become_method: sudo
    # AWX asks for it at launch. To store a secret, name it under inputs_from.
    password: ASK
