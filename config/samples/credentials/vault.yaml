---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: vault
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Vault
  inputs:
    vault_id: production
  inputs_from:
    vault_password: {name: vault-credential, key: password}
