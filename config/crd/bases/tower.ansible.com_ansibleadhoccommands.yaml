# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansibleadhoccommands.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleAdHocCommand
    plural: ansibleadhoccommands
    singular: ansibleadhoccommand
    shortNames:
      - awxcommand
    categories:
      - belfry
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Module
          type: string
          jsonPath: .status.templateName
          priority: 0
        - name: State
          type: string
          jsonPath: .status.state
          priority: 0
        - name: AWX ID
          type: integer
          jsonPath: .status.id
          priority: 0
        - name: Duration
          type: string
          jsonPath: .status.duration
          priority: 0
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
          priority: 1
        - name: Message
          type: string
          jsonPath: .status.message
          priority: 1
        - name: Age
          type: date
          jsonPath: .metadata.creationTimestamp
      schema:
        openAPIV3Schema:
          type: object
          description: Runs one module on an inventory's hosts through AWX, once, and reports the result.
          required:
            - spec
          properties:
            apiVersion:
              type: string
            kind:
              type: string
            metadata:
              type: object
            spec:
              description: What you ask for.
              type: object
              properties:
                module_name:
                  description: 'The module, one of those that AWX allows for commands. Default: `command`.'
                  type: string
                module_args:
                  description: The module's arguments, as on the `ansible` command line.
                  type: string
                inventory:
                  description: The inventory whose hosts to run on.
                  x-kubernetes-int-or-string: true
                credential:
                  description: The machine credential that logs in to the hosts.
                  x-kubernetes-int-or-string: true
                become_enabled:
                  description: Runs the module with privilege escalation.
                  type: boolean
                job_type:
                  description: '`check` makes it a dry run.'
                  type: string
                  enum:
                    - run
                    - check
                verbosity:
                  description: How much Ansible prints.
                  type: integer
                  minimum: 0
                  maximum: 5
                diff_mode:
                  description: Shows what tasks change in files.
                  type: boolean
                forks:
                  description: How many hosts to work on at once.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                execution_environment:
                  description: The execution environment to run in.
                  x-kubernetes-int-or-string: true
                credential_passwords_secret:
                  description: 'A Secret with the passwords that credentials ask for at launch, under
                    AWX''s names: `ssh_password`, `ssh_key_unlock`, `become_password`, `vault_password`
                    or `vault_password.<vault id>`.'
                  type: string
                  maxLength: 253
                organization:
                  description: Picks among templates, inventories or credentials that share a name.
                  x-kubernetes-int-or-string: true
                extra_vars:
                  description: Variables and survey answers. They win over `extra_vars_from`.
                  x-kubernetes-preserve-unknown-fields: true
                extra_vars_from:
                  description: Variables from Secrets, ConfigMaps and other runs' artifacts. Later ones
                    win.
                  type: array
                  maxItems: 50
                  items:
                    type: object
                    properties:
                      secret_ref:
                        description: A Secret to read.
                        type: object
                        properties:
                          name:
                            description: Its name, in this namespace.
                            type: string
                            maxLength: 253
                          key:
                            description: One key to read. Without it, each key becomes a text variable.
                            type: string
                            maxLength: 253
                        required:
                          - name
                      config_map_ref:
                        description: A ConfigMap to read.
                        type: object
                        properties:
                          name:
                            description: Its name, in this namespace.
                            type: string
                            maxLength: 253
                          key:
                            description: One key to read. Without it, each key becomes a text variable.
                            type: string
                            maxLength: 253
                        required:
                          - name
                      run_ref:
                        description: A run whose artifacts to read. This run waits for it, as with `depends_on`.
                        type: object
                        properties:
                          name:
                            description: The name of the run or trigger, in this namespace.
                            type: string
                            maxLength: 253
                          kind:
                            description: '`AnsibleTrigger` for a trigger''s newest run. Otherwise it picks
                              among runs that share a name.'
                            type: string
                            enum:
                              - AnsibleJob
                              - AnsibleWorkflow
                              - AnsibleAdHocCommand
                              - AnsibleTrigger
                          key:
                            description: One artifact to read. Without it, each artifact becomes a variable.
                            type: string
                            maxLength: 253
                        required:
                          - name
                      variable:
                        description: The variable that gets the key's value. Without it, the key holds
                          a YAML or JSON map.
                        type: string
                    x-kubernetes-validations:
                      - rule: 'has(self.run_ref) ? !has(self.secret_ref) && !has(self.config_map_ref)
                          : has(self.secret_ref) != has(self.config_map_ref)'
                        message: set exactly one of secret_ref, config_map_ref and run_ref
                      - rule: '!has(self.variable) || has(self.secret_ref) && has(self.secret_ref.key)
                          || has(self.config_map_ref) && has(self.config_map_ref.key) || has(self.run_ref)
                          && has(self.run_ref.key)'
                        message: variable needs a key to read
                depends_on:
                  description: Runs, or resources of any of Belfry's kinds, that must be Ready first.
                    If one fails, this run is not launched.
                  x-kubernetes-preserve-unknown-fields: true
                write_artifacts_to:
                  description: An object that gets a key for each artifact before the run is Ready. Belfry
                    makes it, and writes no other's. It outlives the run or its trigger, unless `deletion_policy`
                    is Delete.
                  type: object
                  properties:
                    secret:
                      description: A Secret's name. The values then stay out of status and the log.
                      type: string
                      maxLength: 253
                    config_map:
                      description: A ConfigMap's name.
                      type: string
                      maxLength: 253
                  x-kubernetes-validations:
                    - rule: has(self.secret) != has(self.config_map)
                      message: set exactly one of secret and config_map
                limit:
                  description: Host patterns that narrow the inventory.
                  x-kubernetes-preserve-unknown-fields: true
                allow_no_hosts:
                  description: Lets the run be Ready although a job of it matched no host.
                  type: boolean
                cancel:
                  description: Cancels the job in AWX, or keeps it from being launched.
                  type: boolean
                job_wait_timeout:
                  description: Seconds after the launch at which to stop waiting. The job goes on in AWX.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                start_deadline:
                  description: 'Seconds to wait for a missing Secret or run, a declared template or an
                    unreachable AWX before giving up. Default: `600`.'
                  type: integer
                  minimum: 1
                  maximum: 2147483647
                ttl_after_finished:
                  description: Seconds after its end at which to delete this resource. Ignored if an owner
                    or a GitOps tool manages it.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                runner:
                  description: Settings for the runner pod, laid over the operator's defaults.
                  type: object
                  properties:
                    env:
                      description: Environment variables, as in a container. `$(NAME)` is not expanded.
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    env_from:
                      description: Secrets and ConfigMaps to take variables from, as in a container.
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    volumes:
                      description: Volumes, as in a pod. No host paths or service-account tokens.
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    volume_mounts:
                      description: Where to mount `volumes`, as in a container.
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    resources:
                      description: Requests and limits, as in a container.
                      type: object
                      x-kubernetes-preserve-unknown-fields: true
                    node_selector:
                      description: Labels that the pod's node must have.
                      type: object
                      additionalProperties:
                        type: string
                    tolerations:
                      description: Taints that the pod tolerates.
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    priority_class_name:
                      description: The pod's PriorityClass.
                      type: string
                    image_pull_secrets:
                      description: 'Registry logins, each as `name: <Secret>`.'
                      type: array
                      maxItems: 100
                      items:
                        type: object
                        x-kubernetes-preserve-unknown-fields: true
                    labels:
                      description: Labels for the Job and its pod.
                      type: object
                      additionalProperties:
                        type: string
                    annotations:
                      description: Annotations for the Job and its pod.
                      type: object
                      additionalProperties:
                        type: string
                connection_secret:
                  description: The Secret in this namespace that holds AWX's address and login.
                  type: string
                  maxLength: 253
                tower_auth_secret:
                  description: 'Deprecated: use `connection_secret`.'
                  type: string
                  maxLength: 253
                request_timeout:
                  description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 1
                suspend:
                  description: Pauses the resource. A run that has launched is still followed to its end.
                  type: boolean
                deletion_policy:
                  description: 'What deleting the resource does in AWX: Orphan does nothing, Delete removes
                    the object or cancels the run. Default: `Orphan`.'
                  type: string
                  enum:
                    - Orphan
                    - Delete
                runner_image:
                  description: 'Runs only: another image for the runner pod, from the operator''s allow-list.'
                  type: string
                runner_version:
                  description: 'Runs only: the tag of `runner_image`.'
                  type: string
                runner_pull_policy:
                  description: 'Runs only: the runner''s image pull policy.'
                  type: string
                  enum:
                    - Always
                    - IfNotPresent
                    - Never
                job_ttl:
                  description: 'Runs only: seconds to keep the ended runner Job and its log. Default:
                    `3600`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                backoff_limit:
                  description: 'Runs only: how often Kubernetes replaces a crashed runner pod. A new pod
                    never launches again. Default: `3`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
              x-kubernetes-validations:
                - rule: (has(self.inventory)) || oldSelf.hasValue() && !(has(oldSelf.value().inventory))
                  message: inventory is required
                  optionalOldSelf: true
                - rule: (has(self.credential)) || oldSelf.hasValue() && !(has(oldSelf.value().credential))
                  message: credential is required
                  optionalOldSelf: true
                - rule: (has(self.connection_secret) || has(self.tower_auth_secret)) || oldSelf.hasValue()
                    && !(has(oldSelf.value().connection_secret) || has(oldSelf.value().tower_auth_secret))
                  message: connection_secret is required
                  optionalOldSelf: true
            status:
              description: What the operator found.
              type: object
              properties:
                observedGeneration:
                  description: The generation that this status describes, or -1 until the operator has
                    first reported.
                  type: integer
                  minimum: -1
                  maximum: 9007199254740992
                conditions:
                  description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                message:
                  description: The present state in words, with the cure if something is wrong.
                  type: string
                isFinished:
                  description: Whether the operator is done with the resource as it stands.
                  type: boolean
                id:
                  description: The id in AWX.
                  type: integer
                  minimum: 0
                  maximum: 9007199254740992
                url:
                  description: The page in AWX.
                  type: string
                state:
                  description: waiting, starting, pending, running, successful, failed, canceled or error.
                  type: string
                templateName:
                  description: What was asked to run.
                  type: string
                duration:
                  description: How long the job ran, once it has ended.
                  type: string
                hosts:
                  description: How many hosts ended ok, changed, failed, unreachable or skipped. Absent
                    if that is unknown.
                  type: object
                  additionalProperties:
                    type: integer
                    minimum: 0
                    maximum: 2147483647
                failedHosts:
                  description: The names of up to 100 hosts that failed or were unreachable.
                  type: array
                  maxItems: 1000
                  items:
                    type: string
                nodes:
                  description: 'Up to 100 jobs of a workflow or a sliced job: `id`, `name`, `type`, `state`,
                    `started`, `duration`, and in a nested workflow its id as `parent`.'
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    x-kubernetes-preserve-unknown-fields: true
                failedTask:
                  description: 'The first task that failed: `task`, `host` and `message`.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                artifacts:
                  description: What the playbooks published with `set_stats`, up to 64 KiB.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                artifactsOmitted:
                  description: The names of artifacts left out, as too large or as secret.
                  type: array
                  maxItems: 1000
                  items:
                    type: string
                approvals:
                  description: The approvals that the workflow waits for, also in nested workflows. An
                    AnsibleApproval decides one.
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    properties:
                      id:
                        description: The approval's id in AWX.
                        type: integer
                        minimum: 0
                        maximum: 9007199254740992
                      name:
                        description: The approval's name in the workflow.
                        type: string
                      url:
                        description: Its page in AWX.
                        type: string
                      expires:
                        description: When it times out. Absent if it never does.
                        type: string
                approvalUrl:
                  description: The page of the first of `approvals`.
                  type: string
                decisions:
                  description: The workflow's last 100 approvals that were decided or timed out.
                  type: array
                  maxItems: 100
                  items:
                    type: object
                    properties:
                      id:
                        description: The approval's id in AWX.
                        type: integer
                        minimum: 0
                        maximum: 9007199254740992
                      name:
                        description: The approval's name in the workflow.
                        type: string
                      result:
                        description: Approved, Denied or TimedOut.
                        type: string
                      by:
                        description: The Kubernetes user who signed an AnsibleApproval for it. Absent
                          if nobody did.
                        type: string
                      comment:
                        description: That AnsibleApproval's comment.
                        type: string
                      awxUser:
                        description: The user whom AWX has on record as having decided.
                        type: string
                waitingSince:
                  description: When the wait that `start_deadline` bounds began.
                  type: string
                awxErrors:
                  description: How often AWX was unreachable, busy or broken when the runner called it.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                launch:
                  description: The record that keeps the run from being launched twice.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                launchedSpec:
                  description: Digests of the spec as it was launched, which edits are compared with.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                ignoredEdits:
                  description: The spec's fields that were edited after the launch, and did not run.
                  type: array
                  maxItems: 1000
                  items:
                    type: string
                error_message:
                  description: Why the run did not succeed.
                  type: string
                k8sJob:
                  description: 'The runner Job: `created`, `namespacedName`, `message` and `env`.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                ansibleJobResult:
                  description: '`status` (`error` for every unsuccessful end), `awxStatus`, `url`, `started`,
                    `finished`, `elapsed`, `changed` and `failed`.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
