---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: container-registry
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Container Registry
  inputs:
    host: registry.example.com
    verify_ssl: true
  inputs_from:
    username: {name: container-registry-credential, key: username}
    password: {name: container-registry-credential, key: password}
