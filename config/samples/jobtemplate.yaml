---
apiVersion: tower.ansible.com/v1alpha1
kind: JobTemplate
metadata:
  name: greet
spec:
  connection_secret: awx-access
  name: Greet
  project: Demo Project
  playbook: hello.yml
  inventory: Demo Inventory
  credentials: [Demo Credential]
  labels: [demo]
  ask_limit_on_launch: true
  questions:
    - variable: greeting
      question_name: What shall it say?
      default: Hello
