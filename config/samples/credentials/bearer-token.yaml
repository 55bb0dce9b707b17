---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: bearer-token
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: OpenShift or Kubernetes API Bearer Token
  inputs:
    host: https://api.cluster.example.com:6443
    verify_ssl: true
  inputs_from:
    bearer_token: {name: bearer-token-credential, key: token}
