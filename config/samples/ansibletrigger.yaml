---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleTrigger
metadata:
  name: nightly
spec:
  schedule: "30 2 * * *"
  time_zone: Europe/Berlin
  retries: 2
  run_template:
    kind: AnsibleJob
    spec:
      connection_secret: awx-access
      job_template_name: Demo Job Template
