# By name: resources as the old operator's users wrote them, and the status that it left.
---
project:
  kind: AnsibleProject
  spec: {name: Web, organization: Default, scm_type: Git, repo: https://example.com/web.git, branch: main}
  status: {isFinished: true, AnsibleProjectResult: {changed: true}}
# It was edited, which the old operator ignored.
edited-project:
  kind: AnsibleProject
  spec: {name: Db, organization: Default, scm_type: git, repo: https://example.com/db.git, branch: next}
  status: {isFinished: true, AnsibleProjectResult: {changed: true}}
credential:
  kind: AnsibleCredential
  spec: {name: Deploy, organization: Default, type: Machine, username_secret: login, password_secret: login}
  status: {isFinished: true, AnsibleCredentialsResult: {changed: true}}
inventory:
  kind: AnsibleInventory
  spec: {name: Servers, organization: Default, state: present, variables: {zone: eu}}
  status: {isFinished: true, error: false}
schedule:
  kind: AnsibleSchedule
  spec:
    name: Yearly
    unified_job_template: Demo Job Template
    rrule: DTSTART:20990101T000000Z RRULE:FREQ=YEARLY;INTERVAL=1
  status: {isFinished: true, AnsibleScheduleResult: {changed: true}}
instance-group:
  kind: AnsibleInstanceGroup
  spec: {name: Batch, is_container_group: false, max_forks: 50, max_concurrent_jobs: 5, policy_instance_minimum: 0}
  status: {isFinished: true, AnsibleInstanceGroupResult: {changed: true}}
workflow:
  kind: WorkflowTemplate
  spec: {name: Gate, organization: Default, ask_variables_on_launch: true}
  status: {isFinished: true, error: false}
template:
  kind: JobTemplate
  spec:
    job_template_name: Greet
    job_template_project: Demo Project
    job_template_playbook: hello.yml
    job_template_inventory: Demo Inventory
    job_template_type: check
    job_template_forks: 7
    job_template_limit: web
    job_template_use_fast_cache: true
    job_template_venv: /opt/venv
    job_tempate_ask_vars: true
    job_template_ask_limit: true
    tower_resource_state: present
    job_template_limt: misspelt
  status: {isFinished: true, error: false}
