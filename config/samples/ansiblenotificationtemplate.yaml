---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleNotificationTemplate
metadata:
  name: on-call
spec:
  connection_secret: awx-access
  name: On call
  organization: Default
  notification_type: webhook
  notification_configuration:
    url: https://alerts.example.com/awx
    headers: {}
  messages:
    error:
      body: '{"text": "{{ job.name }} failed: {{ url }}"}'
