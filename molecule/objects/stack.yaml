# A whole AWX in 25 resources. Tests fill in ${name}, and make the Secret of that name.
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleOrganization
metadata:
  name: ${name}
spec:
  description: Everything in this stack
  default_environment: ${name}-tools
  galaxy_credentials: ["${name}-galaxy"]
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredentialType
metadata:
  name: ${name}-api
spec:
  inputs:
    fields:
      - {id: url, label: Address, type: string}
      - {id: token, label: Token, type: string, secret: true}
  injectors:
    env: {API_TOKEN: "{{ token }}"}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: ${name}-api
spec:
  organization: ${name}
  credential_type: ${name}-api
  inputs: {url: "https://api.invalid"}
  inputs_from:
    token: {name: "${name}", key: token}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: ${name}-machine
spec:
  organization: ${name}
  credential_type: Machine
  inputs: {username: deploy}
  inputs_from:
    password: {name: "${name}", key: password}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: ${name}-galaxy
spec:
  organization: ${name}
  credential_type: Ansible Galaxy/Automation Hub API Token
  inputs: {url: "https://galaxy.invalid/"}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: ${name}-registry
spec:
  organization: ${name}
  credential_type: Container Registry
  inputs: {host: registry.invalid, username: puller, verify_ssl: true}
  inputs_from:
    password: {name: "${name}", key: token}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleCredential
metadata:
  name: ${name}-cluster
spec:
  organization: ${name}
  credential_type: OpenShift or Kubernetes API Bearer Token
  inputs: {host: "https://cluster.invalid"}
  inputs_from:
    bearer_token: {name: "${name}", key: token}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleExecutionEnvironment
metadata:
  name: ${name}-tools
spec:
  organization: ${name}
  image: registry.invalid/tools:1
  credential: ${name}-registry
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInstance
metadata:
  name: ${name}-node
spec:
  listener_port: 27199
  managed_by_policy: false
  capacity_adjustment: 0.5
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInstanceGroup
metadata:
  name: ${name}-pods
spec:
  is_container_group: true
  credential: ${name}-cluster
  pod_spec_override: {apiVersion: v1, kind: Pod, metadata: {namespace: jobs}}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleNotificationTemplate
metadata:
  name: ${name}-hook
spec:
  organization: ${name}
  notification_type: webhook
  notification_configuration: {url: "https://alerts.invalid/", username: awx}
  notification_configuration_from:
    password: {name: "${name}", key: password}
  headers_from:
    X-Token: {name: "${name}", key: token}
  messages:
    error: {body: '{"job": "{{ job.name }}"}'}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleProject
metadata:
  name: ${name}-playbooks
spec:
  organization: ${name}
  scm_url: git://127.0.0.1/demo
  scm_branch: main
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: ${name}-hosts
spec:
  organization: ${name}
  variables: {ansible_connection: local, motd: "Welcome to {{ inventory_hostname }}"}
  hosts:
    - {name: localhost, variables: {httpPort: 8080}, groups: [web]}
    - {name: spare, enabled: false}
  groups:
    - {name: servers, children: [web], variables: {tier: 1}}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: ${name}-imported
spec:
  organization: ${name}
  sources:
    - {name: from-git, source: scm, source_project: "${name}-playbooks", source_path: hosts.ini, overwrite: true}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: ${name}-smart
spec:
  organization: ${name}
  kind: smart
  host_filter: name=localhost
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: ${name}-constructed
spec:
  organization: ${name}
  kind: constructed
  input_inventories: ["${name}-hosts"]
  source_vars: {plugin: constructed, strict: true}
  limit: web
---
apiVersion: tower.ansible.com/v1alpha1
kind: JobTemplate
metadata:
  name: ${name}-greet
spec:
  project: ${name}-playbooks
  playbook: hello.yml
  inventory: ${name}-hosts
  description: Says hello
  credentials: ["${name}-machine", "${name}-api"]
  labels: [web, nightly]
  ask_limit_on_launch: true
  ask_labels_on_launch: true
  notification_templates_error: ["${name}-hook"]
  questions:
    - {variable: greeting, default: Hello}
    - {variable: colour, choices: [red, blue], default: red}
    - variable: pin
      type: password
      default_from: {name: "${name}", key: password}
---
apiVersion: tower.ansible.com/v1alpha1
kind: JobTemplate
metadata:
  name: ${name}-report
spec:
  project: ${name}-playbooks
  playbook: stats.yml
  inventory: ${name}-hosts
  extra_vars: {releaseName: one}
  host_config_key_from: {name: "${name}", key: token}
---
apiVersion: tower.ansible.com/v1alpha1
kind: JobTemplate
metadata:
  name: ${name}-batch
spec:
  project: ${name}-playbooks
  playbook: sleep.yml
  ask_inventory_on_launch: true
  execution_environment: ${name}-tools
  instance_groups: ["${name}-pods", default]
---
apiVersion: tower.ansible.com/v1alpha1
kind: WorkflowTemplate
metadata:
  name: ${name}-release
spec:
  organization: ${name}
  workflow_nodes:
    - identifier: report
      unified_job_template: ${name}-report
      success_nodes: [greet]
      failure_nodes: [ask]
    - identifier: greet
      unified_job_template: {name: "${name}-greet", type: job_template}
      limit: localhost
      labels: [web]
    - identifier: ask
      unified_job_template: {name: Look into it, type: workflow_approval, timeout: 60}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleSchedule
metadata:
  name: ${name}-nightly
spec:
  unified_job_template: ${name}-greet
  rrule: |
    DTSTART;TZID=Europe/Berlin:20400101T030000
    RRULE:FREQ=DAILY;INTERVAL=1;UNTIL=20410101T000000
  limit: web
  extra_data: {greeting: Good night}
  extra_data_from:
    pin: {name: "${name}", key: token}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleUser
metadata:
  name: ${name}-ada
spec:
  email: ada@example.com
  password_from: {name: "${name}", key: password}
  roles:
    - {role: member, organization: "${name}"}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleUser
metadata:
  name: ${name}-bob
spec:
  password_from: {name: "${name}", key: password}
  roles:
    - {role: read, inventory: "${name}-hosts"}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleTeam
metadata:
  name: ${name}-operators
spec:
  organization: ${name}
  members: ["${name}-ada", "${name}-bob"]
  roles:
    - {role: execute, job_template: "${name}-greet"}
    - {role: use, credential: "${name}-machine"}
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleSettings
metadata:
  name: ${name}-settings
spec:
  settings:
    CUSTOM_LOGIN_INFO: Configured by ${name}
  settings_from:
    LOG_AGGREGATOR_PASSWORD: {name: "${name}", key: password}
