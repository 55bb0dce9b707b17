---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleProject
metadata:
  name: responses
spec:
  connection_secret: awx-access
  organization: Default
  scm_type: git
  scm_url: https://git.example.com/ops/automation.git
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: responses
spec:
  connection_secret: awx-access
  organization: Default
  hosts:
    - name: localhost
      variables:
        ansible_connection: local
---
apiVersion: tower.ansible.com/v1alpha1
kind: JobTemplate
metadata:
  name: respond
spec:
  connection_secret: awx-access
  name: Respond to an alert
  organization: Default
  project: responses
  playbook: respond.yml
  inventory: responses
  # The rulebook passes the event as the variable `ansible_eda`.
  ask_variables_on_launch: true
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleUser
metadata:
  name: rulebooks
spec:
  connection_secret: awx-access
  password_from:
    name: alert-logins
    key: password
  roles:
    - role: execute
      job_template: Respond to an alert
      organization: Default
