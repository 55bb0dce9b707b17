---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleProject
metadata:
  name: web-playbooks
spec:
  connection_secret: awx-access
  name: Web playbooks
  organization: Default
  scm_type: git
  scm_url: https://github.com/ansible/ansible-tower-samples
  scm_update_on_launch: true
