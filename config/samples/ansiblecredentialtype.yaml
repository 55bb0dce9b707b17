---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredentialType
metadata:
  name: api-token
spec:
  connection_secret: awx-access
  name: API token
  inputs:
    fields:
      - {id: url, label: Address, type: string}
      - {id: token, label: Token, type: string, secret: true}
    required: [url, token]
  injectors:
    env:
      API_URL: "{{ url }}"
      API_TOKEN: "{{ token }}"
