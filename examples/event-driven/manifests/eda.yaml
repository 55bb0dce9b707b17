---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEdaCredential
metadata:
  name: alertmanager
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Token Event Stream
  inputs_from:
    token:
      name: alert-logins
      key: token
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEdaCredential
metadata:
  name: controller
spec:
  connection_secret: awx-access
  organization: Default
  credential_type: Red Hat Ansible Automation Platform
  inputs:
    host: https://aap.example.com/api/controller/
    username: rulebooks
    verify_ssl: true
  inputs_from:
    password:
      name: alert-logins
      key: password
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEdaProject
metadata:
  name: responses
spec:
  connection_secret: awx-access
  organization: Default
  url: https://git.example.com/ops/automation.git
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleDecisionEnvironment
metadata:
  name: rulebook-runner
spec:
  connection_secret: awx-access
  organization: Default
  image_url: registry.example.com/ansible-rulebook:1
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEventStream
metadata:
  name: alertmanager
spec:
  connection_secret: awx-access
  organization: Default
  credential: alertmanager
  write_url_to:
    secret: alert-stream
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleRulebookActivation
metadata:
  name: alerts
spec:
  connection_secret: awx-access
  organization: Default
  project: responses
  rulebook: alerts.yml
  decision_environment: rulebook-runner
  credentials:
    - controller
  event_streams:
    - source_name: alertmanager
      event_stream: alertmanager
  restart_on_change: true
