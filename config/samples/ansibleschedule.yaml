---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleSchedule
metadata:
  name: nightly
spec:
  connection_secret: awx-access
  name: Nightly
  unified_job_template: Demo Job Template
  rrule: DTSTART;TZID=Europe/Berlin:20260101T030000 RRULE:FREQ=DAILY;INTERVAL=1
  extra_data:
    greeting: Good morning
