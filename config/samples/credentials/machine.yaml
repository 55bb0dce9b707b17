---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: machine
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Machine
  inputs:
    username: deploy
  inputs_from:
    ssh_key_data: {name: machine-credential, key: ssh-privatekey}
    ssh_key_unlock: {name: machine-credential, key: passphrase}
