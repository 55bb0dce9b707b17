apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansiblejobs.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleJob
    plural: ansiblejobs
    shortNames:
    - awxjob
    singular: ansiblejob
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.templateName
      name: Template
      type: string
    - jsonPath: .status.state
      name: State
      type: string
    - jsonPath: .status.id
      name: AWX ID
      type: integer
    - jsonPath: .status.duration
      name: Duration
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      priority: 1
      type: string
    - jsonPath: .status.message
      name: Message
      priority: 1
      type: string
    - jsonPath: .metadata.creationTimestamp
      name: Age
      type: date
    name: v1alpha1
    schema:
      openAPIV3Schema:
        description: Launches a job template or a workflow job template in AWX, once,
          and reports the result.
        properties:
          apiVersion:
            type: string
          kind:
            type: string
          metadata:
            type: object
          spec:
            description: What you ask for.
            properties:
              allow_no_hosts:
                description: Lets the run be Ready although a job of it matched no
                  host.
                type: boolean
              allow_partial_prompts:
                description: Launches a workflow although a prompt or a variable reaches
                  only some of its job nodes.
                type: boolean
              backoff_limit:
                description: 'Runs only: how often Kubernetes replaces a crashed runner
                  pod. A new pod never launches again. Default: `3`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              cancel:
                description: Cancels the job in AWX, or keeps it from being launched.
                type: boolean
              connection_secret:
                description: The Secret in this namespace that holds AWX's address
                  and login.
                maxLength: 253
                type: string
              credential_passwords_secret:
                description: 'A Secret with the passwords that credentials ask for
                  at launch, under AWX''s names: `ssh_password`, `ssh_key_unlock`,
                  `become_password`, `vault_password` or `vault_password.<vault id>`.'
                maxLength: 253
                type: string
              credentials:
                description: Credentials to add. Each replaces the template's credential
                  of its type.
                x-kubernetes-preserve-unknown-fields: true
              deletion_policy:
                description: 'What deleting the resource does in AWX: Orphan does
                  nothing, Delete removes the object or cancels the run. Default:
                  `Orphan`.'
                enum:
                - Orphan
                - Delete
                type: string
              depends_on:
                description: Runs, or resources of any of Belfry's kinds, that must
                  be Ready first. If one fails, this run is not launched.
                x-kubernetes-preserve-unknown-fields: true
              diff_mode:
                description: Shows what tasks change in files.
                type: boolean
              execution_environment:
                description: The execution environment to run in.
                x-kubernetes-int-or-string: true
              extra_vars:
                description: Variables and survey answers. They win over `extra_vars_from`.
                x-kubernetes-preserve-unknown-fields: true
              extra_vars_from:
                description: Variables from Secrets, ConfigMaps and other runs' artifacts.
                  Later ones win.
                items:
                  properties:
                    config_map_ref:
                      description: A ConfigMap to read.
                      properties:
                        key:
                          description: One key to read. Without it, each key becomes
                            a text variable.
                          maxLength: 253
                          type: string
                        name:
                          description: Its name, in this namespace.
                          maxLength: 253
                          type: string
                      required:
                      - name
                      type: object
                    run_ref:
                      description: A run whose artifacts to read. This run waits for
                        it, as with `depends_on`.
                      properties:
                        key:
                          description: One artifact to read. Without it, each artifact
                            becomes a variable.
                          maxLength: 253
                          type: string
                        kind:
                          description: '`AnsibleTrigger` for a trigger''s newest run.
                            Otherwise it picks among runs that share a name.'
                          enum:
                          - AnsibleJob
                          - AnsibleWorkflow
                          - AnsibleAdHocCommand
                          - AnsibleTrigger
                          type: string
                        name:
                          description: The name of the run or trigger, in this namespace.
                          maxLength: 253
                          type: string
                      required:
                      - name
                      type: object
                    secret_ref:
                      description: A Secret to read.
                      properties:
                        key:
                          description: One key to read. Without it, each key becomes
                            a text variable.
                          maxLength: 253
                          type: string
                        name:
                          description: Its name, in this namespace.
                          maxLength: 253
                          type: string
                      required:
                      - name
                      type: object
                    variable:
                      description: The variable that gets the key's value. Without
                        it, the key holds a YAML or JSON map.
                      type: string
                  type: object
                  x-kubernetes-validations:
                  - message: set exactly one of secret_ref, config_map_ref and run_ref
                    rule: 'has(self.run_ref) ? !has(self.secret_ref) && !has(self.config_map_ref)
                      : has(self.secret_ref) != has(self.config_map_ref)'
                  - message: variable needs a key to read
                    rule: '!has(self.variable) || has(self.secret_ref) && has(self.secret_ref.key)
                      || has(self.config_map_ref) && has(self.config_map_ref.key)
                      || has(self.run_ref) && has(self.run_ref.key)'
                maxItems: 50
                type: array
              forks:
                description: How many hosts to work on at once.
                maximum: 2147483647
                minimum: 0
                type: integer
              instance_groups:
                description: Instance groups to run on, most preferred first.
                x-kubernetes-preserve-unknown-fields: true
              inventory:
                description: The inventory to use in place of the template's.
                x-kubernetes-int-or-string: true
              job_slice_count:
                description: Splits the hosts over this many jobs.
                maximum: 2147483647
                minimum: 0
                type: integer
              job_tags:
                description: Run only the tasks with these tags.
                x-kubernetes-preserve-unknown-fields: true
              job_template_name:
                description: The job template to launch.
                maxLength: 512
                type: string
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              job_type:
                description: '`check` makes it a dry run.'
                enum:
                - run
                - check
                type: string
              job_wait_timeout:
                description: Seconds after the launch at which to stop waiting. The
                  job goes on in AWX.
                maximum: 2147483647
                minimum: 0
                type: integer
              labels:
                description: AWX labels for the job. Missing ones are created in the
                  template's organization.
                x-kubernetes-preserve-unknown-fields: true
              limit:
                description: Host patterns that narrow the inventory.
                x-kubernetes-preserve-unknown-fields: true
              organization:
                description: Picks among templates, inventories or credentials that
                  share a name.
                x-kubernetes-int-or-string: true
              relaunch:
                description: Launches another run's job again, with the same prompts
                  and variables. It needs no template's name.
                properties:
                  hosts:
                    description: '`failed` means the failed and unreachable hosts.
                      Default: `all`.'
                    enum:
                    - all
                    - failed
                    type: string
                  of:
                    description: The run whose job to launch again, once it has ended.
                    maxLength: 253
                    type: string
                required:
                - of
                type: object
              request_timeout:
                description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                minimum: 1
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              runner:
                description: Settings for the runner pod, laid over the operator's
                  defaults.
                properties:
                  annotations:
                    additionalProperties:
                      type: string
                    description: Annotations for the Job and its pod.
                    type: object
                  env:
                    description: Environment variables, as in a container. `$(NAME)`
                      is not expanded.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                  env_from:
                    description: Secrets and ConfigMaps to take variables from, as
                      in a container.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                  image_pull_secrets:
                    description: 'Registry logins, each as `name: <Secret>`.'
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                  labels:
                    additionalProperties:
                      type: string
                    description: Labels for the Job and its pod.
                    type: object
                  node_selector:
                    additionalProperties:
                      type: string
                    description: Labels that the pod's node must have.
                    type: object
                  priority_class_name:
                    description: The pod's PriorityClass.
                    type: string
                  resources:
                    description: Requests and limits, as in a container.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  tolerations:
                    description: Taints that the pod tolerates.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                  volume_mounts:
                    description: Where to mount `volumes`, as in a container.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                  volumes:
                    description: Volumes, as in a pod. No host paths or service-account
                      tokens.
                    items:
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    maxItems: 100
                    type: array
                type: object
              runner_image:
                description: 'Runs only: another image for the runner pod, from the
                  operator''s allow-list.'
                type: string
              runner_pull_policy:
                description: 'Runs only: the runner''s image pull policy.'
                enum:
                - Always
                - IfNotPresent
                - Never
                type: string
              runner_version:
                description: 'Runs only: the tag of `runner_image`.'
                type: string
              scm_branch:
                description: The branch, tag or commit of the project to run.
                type: string
              skip_tags:
                description: Leave out the tasks with these tags.
                x-kubernetes-preserve-unknown-fields: true
              start_deadline:
                description: 'Seconds to wait for a missing Secret or run, a declared
                  template or an unreachable AWX before giving up. Default: `600`.'
                maximum: 2147483647
                minimum: 1
                type: integer
              suspend:
                description: Pauses the resource. A run that has launched is still
                  followed to its end.
                type: boolean
              timeout:
                description: Seconds after which AWX itself stops the job.
                maximum: 2147483647
                minimum: -1
                type: integer
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              ttl_after_finished:
                description: Seconds after its end at which to delete this resource.
                  Ignored if an owner or a GitOps tool manages it.
                maximum: 2147483647
                minimum: 0
                type: integer
              verbosity:
                description: How much Ansible prints.
                maximum: 5
                minimum: 0
                type: integer
              workflow_template_name:
                description: The workflow job template to launch. Set this or `job_template_name`.
                maxLength: 512
                type: string
              write_artifacts_to:
                description: An object that gets a key for each artifact before the
                  run is Ready. Belfry makes it, and writes no other's. It outlives
                  the run or its trigger, unless `deletion_policy` is Delete.
                properties:
                  config_map:
                    description: A ConfigMap's name.
                    maxLength: 253
                    type: string
                  secret:
                    description: A Secret's name. The values then stay out of status
                      and the log.
                    maxLength: 253
                    type: string
                type: object
                x-kubernetes-validations:
                - message: set exactly one of secret and config_map
                  rule: has(self.secret) != has(self.config_map)
            type: object
            x-kubernetes-validations:
            - message: connection_secret is required
              optionalOldSelf: true
              rule: (has(self.connection_secret) || has(self.tower_auth_secret)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().connection_secret) ||
                has(oldSelf.value().tower_auth_secret))
            - message: set exactly one of job_template_name and workflow_template_name,
                or relaunch
              optionalOldSelf: true
              rule: '((has(self.job_template_name) && size(self.job_template_name)
                > 0) ? !(has(self.workflow_template_name) && size(self.workflow_template_name)
                > 0) : (has(self.workflow_template_name) && size(self.workflow_template_name)
                > 0) || has(self.relaunch)) || oldSelf.hasValue() && !((has(oldSelf.value().job_template_name)
                && size(oldSelf.value().job_template_name) > 0) ? !(has(oldSelf.value().workflow_template_name)
                && size(oldSelf.value().workflow_template_name) > 0) : (has(oldSelf.value().workflow_template_name)
                && size(oldSelf.value().workflow_template_name) > 0) || has(oldSelf.value().relaunch))'
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              ansibleJobResult:
                description: '`status` (`error` for every unsuccessful end), `awxStatus`,
                  `url`, `started`, `finished`, `elapsed`, `changed` and `failed`.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
              approvalUrl:
                description: The page of the first of `approvals`.
                type: string
              approvals:
                description: The approvals that the workflow waits for, also in nested
                  workflows. An AnsibleApproval decides one.
                items:
                  properties:
                    expires:
                      description: When it times out. Absent if it never does.
                      type: string
                    id:
                      description: The approval's id in AWX.
                      maximum: 9007199254740992
                      minimum: 0
                      type: integer
                    name:
                      description: The approval's name in the workflow.
                      type: string
                    url:
                      description: Its page in AWX.
                      type: string
                  type: object
                maxItems: 1000
                type: array
              artifacts:
                description: What the playbooks published with `set_stats`, up to
                  64 KiB.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              artifactsOmitted:
                description: The names of artifacts left out, as too large or as secret.
                items:
                  type: string
                maxItems: 1000
                type: array
              awxErrors:
                description: How often AWX was unreachable, busy or broken when the
                  runner called it.
                maximum: 2147483647
                minimum: 0
                type: integer
              conditions:
                description: Ready, Reconciling and Stalled, and Successful, Running
                  and Failure.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 1000
                type: array
              decisions:
                description: The workflow's last 100 approvals that were decided or
                  timed out.
                items:
                  properties:
                    awxUser:
                      description: The user whom AWX has on record as having decided.
                      type: string
                    by:
                      description: The Kubernetes user who signed an AnsibleApproval
                        for it. Absent if nobody did.
                      type: string
                    comment:
                      description: That AnsibleApproval's comment.
                      type: string
                    id:
                      description: The approval's id in AWX.
                      maximum: 9007199254740992
                      minimum: 0
                      type: integer
                    name:
                      description: The approval's name in the workflow.
                      type: string
                    result:
                      description: Approved, Denied or TimedOut.
                      type: string
                  type: object
                maxItems: 100
                type: array
              duration:
                description: How long the job ran, once it has ended.
                type: string
              error_message:
                description: Why the run did not succeed.
                type: string
              failedHosts:
                description: The names of up to 100 hosts that failed or were unreachable.
                items:
                  type: string
                maxItems: 1000
                type: array
              failedTask:
                description: 'The first task that failed: `task`, `host` and `message`.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
              hosts:
                additionalProperties:
                  maximum: 2147483647
                  minimum: 0
                  type: integer
                description: How many hosts ended ok, changed, failed, unreachable
                  or skipped. Absent if that is unknown.
                type: object
              id:
                description: The id in AWX.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              ignoredEdits:
                description: The spec's fields that were edited after the launch,
                  and did not run.
                items:
                  type: string
                maxItems: 1000
                type: array
              isFinished:
                description: Whether the operator is done with the resource as it
                  stands.
                type: boolean
              k8sJob:
                description: 'The runner Job: `created`, `namespacedName`, `message`
                  and `env`.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
              launch:
                description: The record that keeps the run from being launched twice.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              launchedSpec:
                description: Digests of the spec as it was launched, which edits are
                  compared with.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              message:
                description: The present state in words, with the cure if something
                  is wrong.
                type: string
              nodes:
                description: 'Up to 100 jobs of a workflow or a sliced job: `id`,
                  `name`, `type`, `state`, `started`, `duration`, and in a nested
                  workflow its id as `parent`.'
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 1000
                type: array
              observedGeneration:
                description: The generation that this status describes, or -1 until
                  the operator has first reported.
                maximum: 9007199254740992
                minimum: -1
                type: integer
              state:
                description: waiting, starting, pending, running, successful, failed,
                  canceled or error.
                type: string
              templateName:
                description: What was asked to run.
                type: string
              url:
                description: The page in AWX.
                type: string
              waitingSince:
                description: When the wait that `start_deadline` bounds began.
                type: string
            type: object
            x-kubernetes-preserve-unknown-fields: true
        required:
        - spec
        type: object
    served: true
    storage: true
    subresources:
      status: {}
status:
  acceptedNames:
    kind: ""
    plural: ""
  conditions: null
  storedVersions: null
