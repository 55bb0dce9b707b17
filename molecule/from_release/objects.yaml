# What the release stores before the upgrade, so only its fields belong here. The test adds connection_secret.
---
kind: AnsibleCredential
metadata: {name: machine}
spec:
  credential_type: Machine
  inputs: {username: deploy}
  inputs_from:
    password: {name: values, key: password}
---
kind: AnsibleCredential
metadata: {name: personal}
spec:
  user: admin
  credential_type: Machine
  inputs_from:
    password: {name: values, key: password}
---
kind: AnsibleProject
metadata: {name: playbooks}
spec:
  scm_url: git://127.0.0.1/demo
---
kind: AnsibleInventory
metadata: {name: hosts}
spec:
  variables: |
    # Pasted from AWX's editor.
    ansible_connection: local
    monitored: yes
    motd: "Welcome to {{ inventory_hostname }}"
  hosts:
    - {name: localhost, variables: '{"httpPort": 8080}', groups: [web]}
---
kind: AnsibleInventory
metadata: {name: imported}
spec:
  sources:
    - {name: from-git, source: scm, source_project: playbooks, source_path: hosts.ini}
---
kind: JobTemplate
metadata: {name: greet}
spec:
  project: playbooks
  playbook: hello.yml
  inventory: hosts
  credentials: [machine]
  ask_limit_on_launch: true
  extra_vars: |
    ports: [80, 443]
  questions:
    - {variable: greeting, default: Hello}
    - variable: pin
      type: password
      default_from: {name: values, key: pin}
---
kind: WorkflowTemplate
metadata: {name: gated}
spec:
  # The releases stored this as "", where null is meant.
  scm_branch: ""
  workflow_nodes:
    - identifier: ask
      unified_job_template: {name: Go ahead, type: workflow_approval}
      success_nodes: [greet]
    - identifier: greet
      unified_job_template: {name: greet, type: job_template}
      limit: localhost
---
kind: AnsibleSchedule
metadata: {name: nightly}
spec:
  unified_job_template: greet
  rrule: DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1
  extra_data: {greeting: Good night}
  extra_data_from:
    pin: {name: values, key: pin}
