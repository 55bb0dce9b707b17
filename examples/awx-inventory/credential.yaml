---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: cluster-reader
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: OpenShift or Kubernetes API Bearer Token
  inputs:
    # The API server as AWX reaches it. This address serves an AWX in the same cluster.
    host: https://kubernetes.default.svc
    verify_ssl: true
  inputs_from:
    bearer_token: {name: awx-inventory-reader, key: token}
    ssl_ca_cert: {name: awx-inventory-reader, key: ca.crt}
