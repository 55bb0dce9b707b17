---
- name: Respond to alerts
  hosts: all
  sources:
    # The activation puts its event stream in the place of this source.
    - name: alertmanager
      ansible.eda.webhook:
        port: 5000
  rules:
    - name: A disk is full
      condition: event.payload.status == "firing" and event.payload.commonLabels.alertname == "DiskFull"
      action:
        run_job_template:
          name: Respond to an alert
          organization: Default
