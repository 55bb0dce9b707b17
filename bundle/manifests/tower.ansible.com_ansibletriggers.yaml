apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibletriggers.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleTrigger
    plural: ansibletriggers
    shortNames:
    - awxtrigger
    singular: ansibletrigger
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.progress
      name: Progress
      type: string
    - jsonPath: .status.lastRun.name
      name: Last run
      type: string
    - jsonPath: .status.lastRun.state
      name: State
      type: string
    - jsonPath: .status.nextRunTime
      name: Next run
      type: string
    - jsonPath: .spec.schedule
      name: Schedule
      priority: 1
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
        description: 'Makes runs: on a change, on a schedule, for each matching object,
          on a deletion, and on request.'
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
              concurrency_policy:
                description: 'What a cause does while a run has not ended: wait, be
                  skipped, cancel that run, or run beside it. Default: `Queue`.'
                enum:
                - Queue
                - Forbid
                - Replace
                - Allow
                type: string
              for_each:
                description: Up to 2500 objects in this namespace. Each gets runs
                  of its own once it is ready, with the variable `belfry_object`.
                properties:
                  api_version:
                    description: Chooses among kinds that share a name.
                    maxLength: 317
                    type: string
                  canary:
                    description: 'How many objects go first. The rest start only when
                      all of those have succeeded. Default: `0`.'
                    maximum: 2500
                    minimum: 0
                    type: integer
                  kind:
                    description: Pod, VirtualMachine, or a kind that the operator's
                      `BELFRY_TRIGGER_KINDS` allows.
                    maxLength: 63
                    type: string
                  limit_to:
                    description: Sets each run's `limit` to its object's host, which
                      the inventory has under the object's name or address.
                    enum:
                    - Name
                    - Address
                    type: string
                  max_failures:
                    description: Once more objects than this have failed for one cause,
                      no more runs start. Without it, there is no limit.
                    minimum: 0
                    pattern: ^ *(0 ?%?|[1-9][0-9]*|([1-9][0-9]?|100) ?%) *$
                    x-kubernetes-int-or-string: true
                  max_parallel:
                    description: 'How many runs may be under way at once. Objects
                      take their turns in the order of their names. Default: `10`.'
                    minimum: 1
                    pattern: ^ *([1-9][0-9]*|([1-9][0-9]?|100) ?%) *$
                    x-kubernetes-int-or-string: true
                  selector:
                    description: A map of labels, `matchLabels` and `matchExpressions`,
                      or text as for `kubectl -l`.
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - kind
                type: object
                x-kubernetes-validations:
                - message: for_each.kind may not be Secret. To run when a Secret changes,
                    name it in the template's extra_vars_from
                  rule: '!(self.kind.trim().lowerAscii() in [''secret'', ''secrets''])'
              history_limit:
                description: 'Finished runs to keep, over all objects. Default: `5`.'
                maximum: 10000
                minimum: 0
                type: integer
              on_delete:
                description: The run to make when an object of `for_each` has been
                  deleted. Without `for_each` it is made when the trigger is deleted,
                  which waits for it for up to 600 s, or until AWX can be reached.
                properties:
                  apiVersion:
                    description: Ignored, so that a whole run can be pasted here.
                    type: string
                  kind:
                    description: 'The kind of the runs. Default: `AnsibleJob`.'
                    enum:
                    - AnsibleJob
                    - AnsibleWorkflow
                    - AnsibleAdHocCommand
                    type: string
                  metadata:
                    description: '`labels` and `annotations` for the runs.'
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  spec:
                    description: The runs' spec, with the fields that their kind has.
                    properties:
                      allow_no_hosts:
                        description: Lets the run be Ready although a job of it matched
                          no host.
                        type: boolean
                      allow_partial_prompts:
                        description: Launches a workflow although a prompt or a variable
                          reaches only some of its job nodes.
                        type: boolean
                      backoff_limit:
                        description: 'Runs only: how often Kubernetes replaces a crashed
                          runner pod. A new pod never launches again.'
                        minimum: 0
                        pattern: ^[0-9]+$
                        x-kubernetes-int-or-string: true
                      become_enabled:
                        description: Runs the module with privilege escalation.
                        type: boolean
                      cancel:
                        description: Cancels the job in AWX, or keeps it from being
                          launched.
                        type: boolean
                      connection_secret:
                        description: The Secret in this namespace that holds AWX's
                          address and login.
                        maxLength: 253
                        type: string
                      credential:
                        description: The machine credential that logs in to the hosts.
                        x-kubernetes-int-or-string: true
                      credential_passwords_secret:
                        description: 'A Secret with the passwords that credentials
                          ask for at launch, under AWX''s names: `ssh_password`, `ssh_key_unlock`,
                          `become_password`, `vault_password` or `vault_password.<vault
                          id>`.'
                        maxLength: 253
                        type: string
                      credentials:
                        description: Credentials to add. Each replaces the template's
                          credential of its type.
                        x-kubernetes-preserve-unknown-fields: true
                      deletion_policy:
                        description: 'What deleting the resource does in AWX: Orphan
                          does nothing, Delete removes the object or cancels the run.'
                        enum:
                        - Orphan
                        - Delete
                        type: string
                      depends_on:
                        description: Runs, or resources of any of Belfry's kinds,
                          that must be Ready first. If one fails, this run is not
                          launched.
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
                        description: Variables from Secrets, ConfigMaps and other
                          runs' artifacts. Later ones win.
                        items:
                          properties:
                            config_map_ref:
                              description: A ConfigMap to read.
                              properties:
                                key:
                                  description: One key to read. Without it, each key
                                    becomes a text variable.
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
                              description: A run whose artifacts to read. This run
                                waits for it, as with `depends_on`.
                              properties:
                                key:
                                  description: One artifact to read. Without it, each
                                    artifact becomes a variable.
                                  maxLength: 253
                                  type: string
                                kind:
                                  description: '`AnsibleTrigger` for a trigger''s
                                    newest run. Otherwise it picks among runs that
                                    share a name.'
                                  enum:
                                  - AnsibleJob
                                  - AnsibleWorkflow
                                  - AnsibleAdHocCommand
                                  - AnsibleTrigger
                                  type: string
                                name:
                                  description: The name of the run or trigger, in
                                    this namespace.
                                  maxLength: 253
                                  type: string
                              required:
                              - name
                              type: object
                            secret_ref:
                              description: A Secret to read.
                              properties:
                                key:
                                  description: One key to read. Without it, each key
                                    becomes a text variable.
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
                              description: The variable that gets the key's value.
                                Without it, the key holds a YAML or JSON map.
                              type: string
                          type: object
                          x-kubernetes-validations:
                          - message: set exactly one of secret_ref, config_map_ref
                              and run_ref
                            rule: 'has(self.run_ref) ? !has(self.secret_ref) && !has(self.config_map_ref)
                              : has(self.secret_ref) != has(self.config_map_ref)'
                          - message: variable needs a key to read
                            rule: '!has(self.variable) || has(self.secret_ref) &&
                              has(self.secret_ref.key) || has(self.config_map_ref)
                              && has(self.config_map_ref.key) || has(self.run_ref)
                              && has(self.run_ref.key)'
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
                        description: 'Runs only: seconds to keep the ended runner
                          Job and its log.'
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
                        description: Seconds after the launch at which to stop waiting.
                          The job goes on in AWX.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      labels:
                        description: AWX labels for the job. Missing ones are created
                          in the template's organization.
                        x-kubernetes-preserve-unknown-fields: true
                      limit:
                        description: Host patterns that narrow the inventory.
                        x-kubernetes-preserve-unknown-fields: true
                      module_args:
                        description: The module's arguments, as on the `ansible` command
                          line.
                        type: string
                      module_name:
                        description: The module, one of those that AWX allows for
                          commands.
                        type: string
                      organization:
                        description: Picks among templates, inventories or credentials
                          that share a name.
                        x-kubernetes-int-or-string: true
                      relaunch:
                        description: Launches another run's job again, with the same
                          prompts and variables. It needs no template's name.
                        properties:
                          hosts:
                            description: '`failed` means the failed and unreachable
                              hosts. Default: `all`.'
                            enum:
                            - all
                            - failed
                            type: string
                          of:
                            description: The run whose job to launch again, once it
                              has ended.
                            maxLength: 253
                            type: string
                        required:
                        - of
                        type: object
                      request_timeout:
                        description: Seconds to wait for each reply from AWX.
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
                            description: Environment variables, as in a container.
                              `$(NAME)` is not expanded.
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            maxItems: 100
                            type: array
                          env_from:
                            description: Secrets and ConfigMaps to take variables
                              from, as in a container.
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
                        description: 'Runs only: another image for the runner pod,
                          from the operator''s allow-list.'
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
                        description: Seconds to wait for a missing Secret or run,
                          a declared template or an unreachable AWX before giving
                          up.
                        maximum: 2147483647
                        minimum: 1
                        type: integer
                      suspend:
                        description: Pauses the resource. A run that has launched
                          is still followed to its end.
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
                        description: Seconds after its end at which to delete this
                          resource. Ignored if an owner or a GitOps tool manages it.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      verbosity:
                        description: How much Ansible prints.
                        maximum: 5
                        minimum: 0
                        type: integer
                      workflow_template_name:
                        description: The workflow job template to launch. Set this
                          or `job_template_name`.
                        maxLength: 512
                        type: string
                      write_artifacts_to:
                        description: An object that gets a key for each artifact before
                          the run is Ready. Belfry makes it, and writes no other's.
                          It outlives the run or its trigger, unless `deletion_policy`
                          is Delete.
                        properties:
                          config_map:
                            description: A ConfigMap's name.
                            maxLength: 253
                            type: string
                          secret:
                            description: A Secret's name. The values then stay out
                              of status and the log.
                            maxLength: 253
                            type: string
                        type: object
                        x-kubernetes-validations:
                        - message: set exactly one of secret and config_map
                          rule: has(self.secret) != has(self.config_map)
                    type: object
                    x-kubernetes-validations:
                    - message: cancel would keep every run from launching. Remove
                        it, or set the trigger's suspend
                      rule: '!has(self.cancel) || !self.cancel'
                  status:
                    description: Ignored, so that a whole run can be pasted here.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - spec
                type: object
                x-kubernetes-validations:
                - message: in the spec of an AnsibleJob, connection_secret is required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: in the spec of an AnsibleJob, set exactly one of job_template_name
                    and workflow_template_name, or relaunch
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || ((has(self.spec.job_template_name) && size(self.spec.job_template_name)
                    > 0) ? !(has(self.spec.workflow_template_name) && size(self.spec.workflow_template_name)
                    > 0) : (has(self.spec.workflow_template_name) && size(self.spec.workflow_template_name)
                    > 0) || has(self.spec.relaunch))'
                - message: an AnsibleJob has no spec.module_name. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.module_name))'
                - message: an AnsibleJob has no spec.module_args. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.module_args))'
                - message: an AnsibleJob has no spec.credential. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.credential))'
                - message: an AnsibleJob has no spec.become_enabled. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.become_enabled))'
                - message: in the spec of an AnsibleWorkflow, connection_secret is
                    required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: an AnsibleWorkflow has no spec.job_template_name. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_template_name))'
                - message: an AnsibleWorkflow needs spec.workflow_template_name
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (has(self.spec.workflow_template_name))'
                - message: an AnsibleWorkflow has no spec.relaunch. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.relaunch))'
                - message: an AnsibleWorkflow has no spec.job_slice_count. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_slice_count))'
                - message: an AnsibleWorkflow has no spec.timeout. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.timeout))'
                - message: an AnsibleWorkflow has no spec.job_type. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_type))'
                - message: an AnsibleWorkflow has no spec.verbosity. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.verbosity))'
                - message: an AnsibleWorkflow has no spec.diff_mode. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.diff_mode))'
                - message: an AnsibleWorkflow has no spec.forks. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.forks))'
                - message: an AnsibleWorkflow has no spec.execution_environment. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.execution_environment))'
                - message: an AnsibleWorkflow has no spec.credential_passwords_secret.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.credential_passwords_secret))'
                - message: an AnsibleWorkflow has no spec.module_name. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.module_name))'
                - message: an AnsibleWorkflow has no spec.module_args. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.module_args))'
                - message: an AnsibleWorkflow has no spec.credential. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.credential))'
                - message: an AnsibleWorkflow has no spec.become_enabled. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.become_enabled))'
                - message: in the spec of an AnsibleAdHocCommand, connection_secret
                    is required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: an AnsibleAdHocCommand has no spec.job_template_name. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.job_template_name))'
                - message: an AnsibleAdHocCommand has no spec.workflow_template_name.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.workflow_template_name))'
                - message: an AnsibleAdHocCommand has no spec.relaunch. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.relaunch))'
                - message: an AnsibleAdHocCommand needs spec.inventory
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.inventory))'
                - message: an AnsibleAdHocCommand has no spec.scm_branch. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.scm_branch))'
                - message: an AnsibleAdHocCommand has no spec.allow_partial_prompts.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.allow_partial_prompts))'
                - message: an AnsibleAdHocCommand has no spec.job_slice_count. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.job_slice_count))'
                - message: an AnsibleAdHocCommand has no spec.timeout. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.timeout))'
                - message: an AnsibleAdHocCommand needs spec.credential
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.credential))'
              retries:
                description: 'Further runs after a job that failed in AWX, with backoff.
                  Default: `0`.'
                maximum: 100
                minimum: 0
                type: integer
              run_on_change:
                description: A run now, and one whenever `run_template` or the data
                  in its `extra_vars_from` changes what AWX gets. It is on by default,
                  unless there is a `schedule`.
                type: boolean
              run_template:
                description: The run to make for each cause.
                properties:
                  apiVersion:
                    description: Ignored, so that a whole run can be pasted here.
                    type: string
                  kind:
                    description: 'The kind of the runs. Default: `AnsibleJob`.'
                    enum:
                    - AnsibleJob
                    - AnsibleWorkflow
                    - AnsibleAdHocCommand
                    type: string
                  metadata:
                    description: '`labels` and `annotations` for the runs.'
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                  spec:
                    description: The runs' spec, with the fields that their kind has.
                    properties:
                      allow_no_hosts:
                        description: Lets the run be Ready although a job of it matched
                          no host.
                        type: boolean
                      allow_partial_prompts:
                        description: Launches a workflow although a prompt or a variable
                          reaches only some of its job nodes.
                        type: boolean
                      backoff_limit:
                        description: 'Runs only: how often Kubernetes replaces a crashed
                          runner pod. A new pod never launches again.'
                        minimum: 0
                        pattern: ^[0-9]+$
                        x-kubernetes-int-or-string: true
                      become_enabled:
                        description: Runs the module with privilege escalation.
                        type: boolean
                      cancel:
                        description: Cancels the job in AWX, or keeps it from being
                          launched.
                        type: boolean
                      connection_secret:
                        description: The Secret in this namespace that holds AWX's
                          address and login.
                        maxLength: 253
                        type: string
                      credential:
                        description: The machine credential that logs in to the hosts.
                        x-kubernetes-int-or-string: true
                      credential_passwords_secret:
                        description: 'A Secret with the passwords that credentials
                          ask for at launch, under AWX''s names: `ssh_password`, `ssh_key_unlock`,
                          `become_password`, `vault_password` or `vault_password.<vault
                          id>`.'
                        maxLength: 253
                        type: string
                      credentials:
                        description: Credentials to add. Each replaces the template's
                          credential of its type.
                        x-kubernetes-preserve-unknown-fields: true
                      deletion_policy:
                        description: 'What deleting the resource does in AWX: Orphan
                          does nothing, Delete removes the object or cancels the run.'
                        enum:
                        - Orphan
                        - Delete
                        type: string
                      depends_on:
                        description: Runs, or resources of any of Belfry's kinds,
                          that must be Ready first. If one fails, this run is not
                          launched.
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
                        description: Variables from Secrets, ConfigMaps and other
                          runs' artifacts. Later ones win.
                        items:
                          properties:
                            config_map_ref:
                              description: A ConfigMap to read.
                              properties:
                                key:
                                  description: One key to read. Without it, each key
                                    becomes a text variable.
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
                              description: A run whose artifacts to read. This run
                                waits for it, as with `depends_on`.
                              properties:
                                key:
                                  description: One artifact to read. Without it, each
                                    artifact becomes a variable.
                                  maxLength: 253
                                  type: string
                                kind:
                                  description: '`AnsibleTrigger` for a trigger''s
                                    newest run. Otherwise it picks among runs that
                                    share a name.'
                                  enum:
                                  - AnsibleJob
                                  - AnsibleWorkflow
                                  - AnsibleAdHocCommand
                                  - AnsibleTrigger
                                  type: string
                                name:
                                  description: The name of the run or trigger, in
                                    this namespace.
                                  maxLength: 253
                                  type: string
                              required:
                              - name
                              type: object
                            secret_ref:
                              description: A Secret to read.
                              properties:
                                key:
                                  description: One key to read. Without it, each key
                                    becomes a text variable.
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
                              description: The variable that gets the key's value.
                                Without it, the key holds a YAML or JSON map.
                              type: string
                          type: object
                          x-kubernetes-validations:
                          - message: set exactly one of secret_ref, config_map_ref
                              and run_ref
                            rule: 'has(self.run_ref) ? !has(self.secret_ref) && !has(self.config_map_ref)
                              : has(self.secret_ref) != has(self.config_map_ref)'
                          - message: variable needs a key to read
                            rule: '!has(self.variable) || has(self.secret_ref) &&
                              has(self.secret_ref.key) || has(self.config_map_ref)
                              && has(self.config_map_ref.key) || has(self.run_ref)
                              && has(self.run_ref.key)'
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
                        description: 'Runs only: seconds to keep the ended runner
                          Job and its log.'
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
                        description: Seconds after the launch at which to stop waiting.
                          The job goes on in AWX.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      labels:
                        description: AWX labels for the job. Missing ones are created
                          in the template's organization.
                        x-kubernetes-preserve-unknown-fields: true
                      limit:
                        description: Host patterns that narrow the inventory.
                        x-kubernetes-preserve-unknown-fields: true
                      module_args:
                        description: The module's arguments, as on the `ansible` command
                          line.
                        type: string
                      module_name:
                        description: The module, one of those that AWX allows for
                          commands.
                        type: string
                      organization:
                        description: Picks among templates, inventories or credentials
                          that share a name.
                        x-kubernetes-int-or-string: true
                      relaunch:
                        description: Launches another run's job again, with the same
                          prompts and variables. It needs no template's name.
                        properties:
                          hosts:
                            description: '`failed` means the failed and unreachable
                              hosts. Default: `all`.'
                            enum:
                            - all
                            - failed
                            type: string
                          of:
                            description: The run whose job to launch again, once it
                              has ended.
                            maxLength: 253
                            type: string
                        required:
                        - of
                        type: object
                      request_timeout:
                        description: Seconds to wait for each reply from AWX.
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
                            description: Environment variables, as in a container.
                              `$(NAME)` is not expanded.
                            items:
                              type: object
                              x-kubernetes-preserve-unknown-fields: true
                            maxItems: 100
                            type: array
                          env_from:
                            description: Secrets and ConfigMaps to take variables
                              from, as in a container.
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
                        description: 'Runs only: another image for the runner pod,
                          from the operator''s allow-list.'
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
                        description: Seconds to wait for a missing Secret or run,
                          a declared template or an unreachable AWX before giving
                          up.
                        maximum: 2147483647
                        minimum: 1
                        type: integer
                      suspend:
                        description: Pauses the resource. A run that has launched
                          is still followed to its end.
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
                        description: Seconds after its end at which to delete this
                          resource. Ignored if an owner or a GitOps tool manages it.
                        maximum: 2147483647
                        minimum: 0
                        type: integer
                      verbosity:
                        description: How much Ansible prints.
                        maximum: 5
                        minimum: 0
                        type: integer
                      workflow_template_name:
                        description: The workflow job template to launch. Set this
                          or `job_template_name`.
                        maxLength: 512
                        type: string
                      write_artifacts_to:
                        description: An object that gets a key for each artifact before
                          the run is Ready. Belfry makes it, and writes no other's.
                          It outlives the run or its trigger, unless `deletion_policy`
                          is Delete.
                        properties:
                          config_map:
                            description: A ConfigMap's name.
                            maxLength: 253
                            type: string
                          secret:
                            description: A Secret's name. The values then stay out
                              of status and the log.
                            maxLength: 253
                            type: string
                        type: object
                        x-kubernetes-validations:
                        - message: set exactly one of secret and config_map
                          rule: has(self.secret) != has(self.config_map)
                    type: object
                    x-kubernetes-validations:
                    - message: cancel would keep every run from launching. Remove
                        it, or set the trigger's suspend
                      rule: '!has(self.cancel) || !self.cancel'
                  status:
                    description: Ignored, so that a whole run can be pasted here.
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                required:
                - spec
                type: object
                x-kubernetes-validations:
                - message: in the spec of an AnsibleJob, connection_secret is required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: in the spec of an AnsibleJob, set exactly one of job_template_name
                    and workflow_template_name, or relaunch
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || ((has(self.spec.job_template_name) && size(self.spec.job_template_name)
                    > 0) ? !(has(self.spec.workflow_template_name) && size(self.spec.workflow_template_name)
                    > 0) : (has(self.spec.workflow_template_name) && size(self.spec.workflow_template_name)
                    > 0) || has(self.spec.relaunch))'
                - message: an AnsibleJob has no spec.module_name. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.module_name))'
                - message: an AnsibleJob has no spec.module_args. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.module_args))'
                - message: an AnsibleJob has no spec.credential. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.credential))'
                - message: an AnsibleJob has no spec.become_enabled. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleJob''
                    || (!has(self.spec.become_enabled))'
                - message: in the spec of an AnsibleWorkflow, connection_secret is
                    required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: an AnsibleWorkflow has no spec.job_template_name. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_template_name))'
                - message: an AnsibleWorkflow needs spec.workflow_template_name
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (has(self.spec.workflow_template_name))'
                - message: an AnsibleWorkflow has no spec.relaunch. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.relaunch))'
                - message: an AnsibleWorkflow has no spec.job_slice_count. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_slice_count))'
                - message: an AnsibleWorkflow has no spec.timeout. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.timeout))'
                - message: an AnsibleWorkflow has no spec.job_type. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.job_type))'
                - message: an AnsibleWorkflow has no spec.verbosity. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.verbosity))'
                - message: an AnsibleWorkflow has no spec.diff_mode. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.diff_mode))'
                - message: an AnsibleWorkflow has no spec.forks. Remove it, or correct
                    kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.forks))'
                - message: an AnsibleWorkflow has no spec.execution_environment. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.execution_environment))'
                - message: an AnsibleWorkflow has no spec.credential_passwords_secret.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.credential_passwords_secret))'
                - message: an AnsibleWorkflow has no spec.module_name. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.module_name))'
                - message: an AnsibleWorkflow has no spec.module_args. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.module_args))'
                - message: an AnsibleWorkflow has no spec.credential. Remove it, or
                    correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.credential))'
                - message: an AnsibleWorkflow has no spec.become_enabled. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleWorkflow''
                    || (!has(self.spec.become_enabled))'
                - message: in the spec of an AnsibleAdHocCommand, connection_secret
                    is required
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.connection_secret) || has(self.spec.tower_auth_secret))'
                - message: an AnsibleAdHocCommand has no spec.job_template_name. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.job_template_name))'
                - message: an AnsibleAdHocCommand has no spec.workflow_template_name.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.workflow_template_name))'
                - message: an AnsibleAdHocCommand has no spec.relaunch. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.relaunch))'
                - message: an AnsibleAdHocCommand needs spec.inventory
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.inventory))'
                - message: an AnsibleAdHocCommand has no spec.scm_branch. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.scm_branch))'
                - message: an AnsibleAdHocCommand has no spec.allow_partial_prompts.
                    Remove it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.allow_partial_prompts))'
                - message: an AnsibleAdHocCommand has no spec.job_slice_count. Remove
                    it, or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.job_slice_count))'
                - message: an AnsibleAdHocCommand has no spec.timeout. Remove it,
                    or correct kind
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (!has(self.spec.timeout))'
                - message: an AnsibleAdHocCommand needs spec.credential
                  rule: '(has(self.kind) ? self.kind : ''AnsibleJob'') != ''AnsibleAdHocCommand''
                    || (has(self.spec.credential))'
              schedule:
                description: 'When to run, as a CronJob''s schedule: five fields,
                  or a word such as `@daily`.'
                maxLength: 400
                type: string
                x-kubernetes-validations:
                - message: schedule may not hold TZ= or CRON_TZ=. Put the zone in
                    spec.time_zone
                  rule: '!self.matches(r''(?i)tz='') || self.matches(r''^$'')'
                - message: schedule must be five fields, or one of @yearly, @annually,
                    @monthly, @weekly, @daily, @midnight, @hourly
                  rule: '!self.matches(r''^\s*@'') || self.matches(r''(?i)^\s*(@yearly|@annually|@monthly|@weekly|@daily|@midnight|@hourly)\s*$'')'
                - message: 'schedule must have five fields: minute, hour, day of the
                    month, month and day of the week. There are no seconds'
                  rule: '!self.matches(r''^\s*[^@\s][^=]*$'') || self.matches(r''^\s*\S+(\s+\S+){4}\s*$'')'
                - message: schedule has a wrong minute. Use 0 to 59, with * , - and
                    /
                  rule: '!self.matches(r''^\s*\S+(\s+\S+){4}\s*$'') || self.matches(r''(?i)^\s*(\S+\s+){0}([*?]|([0-5]?[0-9])(-([0-5]?[0-9]))?)(/0?[1-9][0-9]?)?(,([*?]|([0-5]?[0-9])(-([0-5]?[0-9]))?)(/0?[1-9][0-9]?)?)*(\s|$)'')'
                - message: schedule has a wrong hour. Use 0 to 23, with * , - and
                    /
                  rule: '!self.matches(r''^\s*\S+(\s+\S+){4}\s*$'') || self.matches(r''(?i)^\s*(\S+\s+){1}([*?]|([01]?[0-9]|2[0-3])(-([01]?[0-9]|2[0-3]))?)(/0?[1-9][0-9]?)?(,([*?]|([01]?[0-9]|2[0-3])(-([01]?[0-9]|2[0-3]))?)(/0?[1-9][0-9]?)?)*(\s|$)'')'
                - message: schedule has a wrong day of the month. Use 1 to 31, with
                    * , - and /
                  rule: '!self.matches(r''^\s*\S+(\s+\S+){4}\s*$'') || self.matches(r''(?i)^\s*(\S+\s+){2}([*?]|(0?[1-9]|[12][0-9]|3[01])(-(0?[1-9]|[12][0-9]|3[01]))?)(/0?[1-9][0-9]?)?(,([*?]|(0?[1-9]|[12][0-9]|3[01])(-(0?[1-9]|[12][0-9]|3[01]))?)(/0?[1-9][0-9]?)?)*(\s|$)'')'
                - message: schedule has a wrong month. Use 1 to 12 or JAN to DEC,
                    with * , - and /
                  rule: '!self.matches(r''^\s*\S+(\s+\S+){4}\s*$'') || self.matches(r''(?i)^\s*(\S+\s+){3}([*?]|(0?[1-9]|1[0-2]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-(0?[1-9]|1[0-2]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))?)(/0?[1-9][0-9]?)?(,([*?]|(0?[1-9]|1[0-2]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(-(0?[1-9]|1[0-2]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec))?)(/0?[1-9][0-9]?)?)*(\s|$)'')'
                - message: schedule has a wrong day of the week. Use 0 to 7 or SUN
                    to SAT, with * , - and /
                  rule: '!self.matches(r''^\s*\S+(\s+\S+){4}\s*$'') || self.matches(r''(?i)^\s*(\S+\s+){4}([*?]|(0?[0-7]|sun|mon|tue|wed|thu|fri|sat)(-(0?[0-7]|sun|mon|tue|wed|thu|fri|sat))?)(/0?[1-9][0-9]?)?(,([*?]|(0?[0-7]|sun|mon|tue|wed|thu|fri|sat)(-(0?[0-7]|sun|mon|tue|wed|thu|fri|sat))?)(/0?[1-9][0-9]?)?)*(\s|$)'')'
              suspend:
                description: Makes no more runs, which pauses a rollout. Those that
                  exist go on, and causes wait.
                type: boolean
              time_zone:
                description: 'The zone that `schedule` is read in, such as Europe/Berlin.
                  Default: `UTC`.'
                maxLength: 64
                type: string
                x-kubernetes-validations:
                - message: time_zone is no known time zone. Use a name from the IANA
                    database, such as Europe/Berlin or UTC
                  rule: self.trim().lowerAscii() in ["","africa/abidjan","africa/accra","africa/addis_ababa","africa/algiers","africa/asmara","africa/asmera","africa/bamako","africa/bangui","africa/banjul","africa/bissau","africa/blantyre","africa/brazzaville","africa/bujumbura","africa/cairo","africa/casablanca","africa/ceuta","africa/conakry","africa/dakar","africa/dar_es_salaam","africa/djibouti","africa/douala","africa/el_aaiun","africa/freetown","africa/gaborone","africa/harare","africa/johannesburg","africa/juba","africa/kampala","africa/khartoum","africa/kigali","africa/kinshasa","africa/lagos","africa/libreville","africa/lome","africa/luanda","africa/lubumbashi","africa/lusaka","africa/malabo","africa/maputo","africa/maseru","africa/mbabane","africa/mogadishu","africa/monrovia","africa/nairobi","africa/ndjamena","africa/niamey","africa/nouakchott","africa/ouagadougou","africa/porto-novo","africa/sao_tome","africa/timbuktu","africa/tripoli","africa/tunis","africa/windhoek","america/adak","america/anchorage","america/anguilla","america/antigua","america/araguaina","america/argentina/buenos_aires","america/argentina/catamarca","america/argentina/comodrivadavia","america/argentina/cordoba","america/argentina/jujuy","america/argentina/la_rioja","america/argentina/mendoza","america/argentina/rio_gallegos","america/argentina/salta","america/argentina/san_juan","america/argentina/san_luis","america/argentina/tucuman","america/argentina/ushuaia","america/aruba","america/asuncion","america/atikokan","america/atka","america/bahia","america/bahia_banderas","america/barbados","america/belem","america/belize","america/blanc-sablon","america/boa_vista","america/bogota","america/boise","america/buenos_aires","america/cambridge_bay","america/campo_grande","america/cancun","america/caracas","america/catamarca","america/cayenne","america/cayman","america/chicago","america/chihuahua","america/ciudad_juarez","america/coral_harbour","america/cordoba","america/costa_rica","america/coyhaique","america/creston","america/cuiaba","america/curacao","america/danmarkshavn","america/dawson","america/dawson_creek","america/denver","america/detroit","america/dominica","america/edmonton","america/eirunepe","america/el_salvador","america/ensenada","america/fort_nelson","america/fort_wayne","america/fortaleza","america/glace_bay","america/godthab","america/goose_bay","america/grand_turk","america/grenada","america/guadeloupe","america/guatemala","america/guayaquil","america/guyana","america/halifax","america/havana","america/hermosillo","america/indiana/indianapolis","america/indiana/knox","america/indiana/marengo","america/indiana/petersburg","america/indiana/tell_city","america/indiana/vevay","america/indiana/vincennes","america/indiana/winamac","america/indianapolis","america/inuvik","america/iqaluit","america/jamaica","america/jujuy","america/juneau","america/kentucky/louisville","america/kentucky/monticello","america/knox_in","america/kralendijk","america/la_paz","america/lima","america/los_angeles","america/louisville","america/lower_princes","america/maceio","america/managua","america/manaus","america/marigot","america/martinique","america/matamoros","america/mazatlan","america/mendoza","america/menominee","america/merida","america/metlakatla","america/mexico_city","america/miquelon","america/moncton","america/monterrey","america/montevideo","america/montreal","america/montserrat","america/nassau","america/new_york","america/nipigon","america/nome","america/noronha","america/north_dakota/beulah","america/north_dakota/center","america/north_dakota/new_salem","america/nuuk","america/ojinaga","america/panama","america/pangnirtung","america/paramaribo","america/phoenix","america/port-au-prince","america/port_of_spain","america/porto_acre","america/porto_velho","america/puerto_rico","america/punta_arenas","america/rainy_river","america/rankin_inlet","america/recife","america/regina","america/resolute","america/rio_branco","america/rosario","america/santa_isabel","america/santarem","america/santiago","america/santo_domingo","america/sao_paulo","america/scoresbysund","america/shiprock","america/sitka","america/st_barthelemy","america/st_johns","america/st_kitts","america/st_lucia","america/st_thomas","america/st_vincent","america/swift_current","america/tegucigalpa","america/thule","america/thunder_bay","america/tijuana","america/toronto","america/tortola","america/vancouver","america/virgin","america/whitehorse","america/winnipeg","america/yakutat","america/yellowknife","antarctica/casey","antarctica/davis","antarctica/dumontdurville","antarctica/macquarie","antarctica/mawson","antarctica/mcmurdo","antarctica/palmer","antarctica/rothera","antarctica/south_pole","antarctica/syowa","antarctica/troll","antarctica/vostok","arctic/longyearbyen","asia/aden","asia/almaty","asia/amman","asia/anadyr","asia/aqtau","asia/aqtobe","asia/ashgabat","asia/ashkhabad","asia/atyrau","asia/baghdad","asia/bahrain","asia/baku","asia/bangkok","asia/barnaul","asia/beirut","asia/bishkek","asia/brunei","asia/calcutta","asia/chita","asia/choibalsan","asia/chongqing","asia/chungking","asia/colombo","asia/dacca","asia/damascus","asia/dhaka","asia/dili","asia/dubai","asia/dushanbe","asia/famagusta","asia/gaza","asia/harbin","asia/hebron","asia/ho_chi_minh","asia/hong_kong","asia/hovd","asia/irkutsk","asia/istanbul","asia/jakarta","asia/jayapura","asia/jerusalem","asia/kabul","asia/kamchatka","asia/karachi","asia/kashgar","asia/kathmandu","asia/katmandu","asia/khandyga","asia/kolkata","asia/krasnoyarsk","asia/kuala_lumpur","asia/kuching","asia/kuwait","asia/macao","asia/macau","asia/magadan","asia/makassar","asia/manila","asia/muscat","asia/nicosia","asia/novokuznetsk","asia/novosibirsk","asia/omsk","asia/oral","asia/phnom_penh","asia/pontianak","asia/pyongyang","asia/qatar","asia/qostanay","asia/qyzylorda","asia/rangoon","asia/riyadh","asia/saigon","asia/sakhalin","asia/samarkand","asia/seoul","asia/shanghai","asia/singapore","asia/srednekolymsk","asia/taipei","asia/tashkent","asia/tbilisi","asia/tehran","asia/tel_aviv","asia/thimbu","asia/thimphu","asia/tokyo","asia/tomsk","asia/ujung_pandang","asia/ulaanbaatar","asia/ulan_bator","asia/urumqi","asia/ust-nera","asia/vientiane","asia/vladivostok","asia/yakutsk","asia/yangon","asia/yekaterinburg","asia/yerevan","atlantic/azores","atlantic/bermuda","atlantic/canary","atlantic/cape_verde","atlantic/faeroe","atlantic/faroe","atlantic/jan_mayen","atlantic/madeira","atlantic/reykjavik","atlantic/south_georgia","atlantic/st_helena","atlantic/stanley","australia/act","australia/adelaide","australia/brisbane","australia/broken_hill","australia/canberra","australia/currie","australia/darwin","australia/eucla","australia/hobart","australia/lhi","australia/lindeman","australia/lord_howe","australia/melbourne","australia/nsw","australia/north","australia/perth","australia/queensland","australia/south","australia/sydney","australia/tasmania","australia/victoria","australia/west","australia/yancowinna","brazil/acre","brazil/denoronha","brazil/east","brazil/west","cet","cst6cdt","canada/atlantic","canada/central","canada/eastern","canada/mountain","canada/newfoundland","canada/pacific","canada/saskatchewan","canada/yukon","chile/continental","chile/easterisland","cuba","eet","est","est5edt","egypt","eire","etc/gmt","etc/gmt+0","etc/gmt+1","etc/gmt+10","etc/gmt+11","etc/gmt+12","etc/gmt+2","etc/gmt+3","etc/gmt+4","etc/gmt+5","etc/gmt+6","etc/gmt+7","etc/gmt+8","etc/gmt+9","etc/gmt-0","etc/gmt-1","etc/gmt-10","etc/gmt-11","etc/gmt-12","etc/gmt-13","etc/gmt-14","etc/gmt-2","etc/gmt-3","etc/gmt-4","etc/gmt-5","etc/gmt-6","etc/gmt-7","etc/gmt-8","etc/gmt-9","etc/gmt0","etc/greenwich","etc/uct","etc/utc","etc/universal","etc/zulu","europe/amsterdam","europe/andorra","europe/astrakhan","europe/athens","europe/belfast","europe/belgrade","europe/berlin","europe/bratislava","europe/brussels","europe/bucharest","europe/budapest","europe/busingen","europe/chisinau","europe/copenhagen","europe/dublin","europe/gibraltar","europe/guernsey","europe/helsinki","europe/isle_of_man","europe/istanbul","europe/jersey","europe/kaliningrad","europe/kiev","europe/kirov","europe/kyiv","europe/lisbon","europe/ljubljana","europe/london","europe/luxembourg","europe/madrid","europe/malta","europe/mariehamn","europe/minsk","europe/monaco","europe/moscow","europe/nicosia","europe/oslo","europe/paris","europe/podgorica","europe/prague","europe/riga","europe/rome","europe/samara","europe/san_marino","europe/sarajevo","europe/saratov","europe/simferopol","europe/skopje","europe/sofia","europe/stockholm","europe/tallinn","europe/tirane","europe/tiraspol","europe/ulyanovsk","europe/uzhgorod","europe/vaduz","europe/vatican","europe/vienna","europe/vilnius","europe/volgograd","europe/warsaw","europe/zagreb","europe/zaporozhye","europe/zurich","factory","gb","gb-eire","gmt","gmt+0","gmt-0","gmt0","greenwich","hst","hongkong","iceland","indian/antananarivo","indian/chagos","indian/christmas","indian/cocos","indian/comoro","indian/kerguelen","indian/mahe","indian/maldives","indian/mauritius","indian/mayotte","indian/reunion","iran","israel","jamaica","japan","kwajalein","libya","met","mst","mst7mdt","mexico/bajanorte","mexico/bajasur","mexico/general","nz","nz-chat","navajo","prc","pst8pdt","pacific/apia","pacific/auckland","pacific/bougainville","pacific/chatham","pacific/chuuk","pacific/easter","pacific/efate","pacific/enderbury","pacific/fakaofo","pacific/fiji","pacific/funafuti","pacific/galapagos","pacific/gambier","pacific/guadalcanal","pacific/guam","pacific/honolulu","pacific/johnston","pacific/kanton","pacific/kiritimati","pacific/kosrae","pacific/kwajalein","pacific/majuro","pacific/marquesas","pacific/midway","pacific/nauru","pacific/niue","pacific/norfolk","pacific/noumea","pacific/pago_pago","pacific/palau","pacific/pitcairn","pacific/pohnpei","pacific/ponape","pacific/port_moresby","pacific/rarotonga","pacific/saipan","pacific/samoa","pacific/tahiti","pacific/tarawa","pacific/tongatapu","pacific/truk","pacific/wake","pacific/wallis","pacific/yap","poland","portugal","roc","rok","singapore","turkey","uct","us/alaska","us/aleutian","us/arizona","us/central","us/east-indiana","us/eastern","us/hawaii","us/indiana-starke","us/michigan","us/mountain","us/pacific","us/samoa","utc","universal","w-su","wet","zulu"]
            type: object
            x-kubernetes-validations:
            - message: run_template is required
              optionalOldSelf: true
              rule: (has(self.run_template)) || oldSelf.hasValue() && !(has(oldSelf.value().run_template))
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              cause:
                description: The newest cause, and what the next is recognised by.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              conditions:
                description: Ready, Reconciling and Stalled, and Successful, Running
                  and Failure.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 1000
                type: array
              failedObjects:
                description: The first 50 objects that have failed, each with `name`,
                  `run` and `message`.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 50
                type: array
              isFinished:
                description: Whether the operator is done with the resource as it
                  stands.
                type: boolean
              lastMissedTime:
                description: When a time of the schedule was last found late, or left
                  without a run.
                type: string
              lastRun:
                description: 'The newest run: `kind`, `name`, `cause`, `created`,
                  `state`, `message`, `url`.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
              lastSuccessfulTime:
                description: When a run last succeeded.
                type: string
              message:
                description: The present state in words, with the cure if something
                  is wrong.
                type: string
              nextRunTime:
                description: The schedule's next time.
                type: string
              objects:
                additionalProperties:
                  maximum: 2147483647
                  minimum: 0
                  type: integer
                description: How many objects of `for_each` are in each state.
                type: object
              observedGeneration:
                description: The generation that this status describes, or -1 until
                  the operator has first reported.
                maximum: 9007199254740992
                minimum: -1
                type: integer
              progress:
                description: How many of the selected objects have succeeded, such
                  as `27/30`.
                type: string
              targets:
                description: What has run for the trigger or each of its objects,
                  as compressed JSON.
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
