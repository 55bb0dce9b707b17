---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleUser
metadata:
  name: ada
spec:
  connection_secret: awx-access
  first_name: Ada
  email: ada@example.com
  # kubectl create secret generic ada-login --from-literal=password=...
  password_from: {name: ada-login, key: password}
  roles:
    - {role: member, organization: Default}
