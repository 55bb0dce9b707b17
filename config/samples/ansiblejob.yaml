---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleJob
metadata:
  name: hello
spec:
  connection_secret: awx-access
  job_template_name: Demo Job Template
  extra_vars:
    greeting: Hello from Kubernetes
