---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: web-servers
spec:
  connection_secret: awx-access
  name: Web servers
  organization: Default
  variables:
    ntp_servers: [ntp1.example.com, ntp2.example.com]
  hosts:
    - name: web1.example.com
      variables: {http_port: 8080}
    - name: web2.example.com
  groups:
    - name: frontend
      hosts: [web1.example.com, web2.example.com]
