---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleRulebookActivation
metadata:
  name: log-alerts
spec:
  connection_secret: awx-access
  organization: Default
  project: rulebooks
  rulebook: listen.yml
  decision_environment: rulebook-runner
  event_streams:
    - {source_name: webhook, event_stream: alerts}
  restart_on_change: true
