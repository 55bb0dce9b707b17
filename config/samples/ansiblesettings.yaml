---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleSettings
metadata:
  name: job-limits
spec:
  connection_secret: awx-access
  settings:
    DEFAULT_JOB_TIMEOUT: 7200
    CUSTOM_LOGIN_INFO: This AWX is configured from Git.
