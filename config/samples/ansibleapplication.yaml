---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleApplication
metadata:
  name: portal
spec:
  connection_secret: awx-access
  organization: Default
  client_type: confidential
  authorization_grant_type: authorization-code
  redirect_uris:
    - https://portal.example.com/oauth/callback
  write_client_to:
    secret: portal-oauth
