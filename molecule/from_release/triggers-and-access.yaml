# What a release with triggers stores besides, so only its fields belong here.
---
kind: AnsibleTrigger
metadata: {name: on-change}
spec:
  run_template:
    spec:
      connection_secret: awx-access
      job_template_name: Demo Stats
      job_ttl: 600
      extra_vars: {version: 1.4.0}
      extra_vars_from:
        - config_map_ref: {name: settings}
        - secret_ref: {name: values}
      write_artifacts_to: {secret: from-trigger}
---
kind: AnsibleTrigger
metadata: {name: for-each}
spec:
  for_each:
    kind: Pod
    selector: {app: web}
  run_template:
    spec: {connection_secret: awx-access, job_template_name: Demo Job Template}
  on_delete:
    spec: {connection_secret: awx-access, job_template_name: Demo Job Template}
---
kind: AnsibleJob
metadata: {name: publisher}
spec:
  connection_secret: awx-access
  job_template_name: Demo Stats
  write_artifacts_to: {secret: from-run}
---
kind: AnsibleAccess
metadata: {name: team}
spec:
  connection_secret: awx-access
  namespace_selector: {pod-security.kubernetes.io/enforce: restricted}
  secret_name: team-access
  roles:
    - {role: execute, job_template: Demo Job Template}
