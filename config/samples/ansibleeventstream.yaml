---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleEventStream
metadata:
  name: alerts
spec:
  connection_secret: awx-access
  organization: Default
  credential: alert-sender
  write_url_to:
    secret: alert-stream
