# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: jobtemplates.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: JobTemplate
    plural: jobtemplates
    singular: jobtemplate
    shortNames:
      - awxjt
    categories:
      - belfry
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
          priority: 0
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
          priority: 0
        - name: AWX ID
          type: integer
          jsonPath: .status.id
          priority: 0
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
          description: A job template. It launches nothing; an AnsibleJob does.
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
                name:
                  description: What AWX calls it; the resource's own name if left out. Changing it renames
                    the object.
                  type: string
                  maxLength: 512
                job_template_name:
                  description: 'Deprecated: use `name`.'
                  type: string
                  maxLength: 512
                previous_names:
                  description: Its earlier names. A new resource renames an object that still has one
                    of them, and makes no second.
                  type: array
                  maxItems: 20
                  items:
                    type: string
                    maxLength: 512
                description:
                  description: A note for the people who see it in AWX.
                  type: string
                organization:
                  description: Picks among projects that share a name. The template is in its project's.
                  x-kubernetes-int-or-string: true
                job_template_organization:
                  description: 'Deprecated: use `organization`.'
                  x-kubernetes-int-or-string: true
                project:
                  description: The project that holds the playbook.
                  x-kubernetes-int-or-string: true
                job_template_project:
                  description: 'Deprecated: use `project`.'
                  x-kubernetes-int-or-string: true
                playbook:
                  description: The playbook's path in the project.
                  type: string
                  maxLength: 1024
                job_template_playbook:
                  description: 'Deprecated: use `playbook`.'
                  type: string
                  maxLength: 1024
                inventory:
                  description: The hosts to run on. Optional with `ask_inventory_on_launch`.
                  x-kubernetes-int-or-string: true
                job_template_inventory:
                  description: 'Deprecated: use `inventory`.'
                  x-kubernetes-int-or-string: true
                credentials:
                  description: The credentials that its jobs get.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_credentials:
                  description: 'Deprecated: use `credentials`.'
                  x-kubernetes-preserve-unknown-fields: true
                vault_credentials:
                  description: Deprecated. Added to `credentials`.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_vault_credentials:
                  description: 'Deprecated: use `vault_credentials`.'
                  x-kubernetes-preserve-unknown-fields: true
                extra_vars:
                  description: Variables for the playbook.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_extra_vars:
                  description: 'Deprecated: use `extra_vars`.'
                  x-kubernetes-preserve-unknown-fields: true
                limit:
                  description: Host patterns that narrow the inventory.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_limit:
                  description: 'Deprecated: use `limit`.'
                  x-kubernetes-preserve-unknown-fields: true
                job_tags:
                  description: Run only the tasks with these tags.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_job_tags:
                  description: 'Deprecated: use `job_tags`.'
                  x-kubernetes-preserve-unknown-fields: true
                skip_tags:
                  description: Leave out the tasks with these tags.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_skip_tags:
                  description: 'Deprecated: use `skip_tags`.'
                  x-kubernetes-preserve-unknown-fields: true
                scm_branch:
                  description: Another branch, if the project allows that.
                  type: string
                  maxLength: 1024
                job_template_scm_branch:
                  description: 'Deprecated: use `scm_branch`.'
                  type: string
                  maxLength: 1024
                start_at_task:
                  description: The name of the task to begin with.
                  type: string
                  maxLength: 1024
                job_template_start_at_task:
                  description: 'Deprecated: use `start_at_task`.'
                  type: string
                  maxLength: 1024
                forks:
                  description: How many hosts to work on at once; 0 for Ansible's default.
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                job_template_forks:
                  description: 'Deprecated: use `forks`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                verbosity:
                  description: How much Ansible prints, from 0 to 5.
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                job_template_verbosity:
                  description: 'Deprecated: use `verbosity`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                job_slice_count:
                  description: How many jobs to split the hosts over.
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                job_template_job_slice_count:
                  description: 'Deprecated: use `job_slice_count`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 0
                become_enabled:
                  description: Runs the playbook with privilege escalation.
                  type: boolean
                job_template_become_enabled:
                  description: 'Deprecated: use `become_enabled`.'
                  type: boolean
                allow_simultaneous:
                  description: Lets several of its jobs run at once.
                  type: boolean
                job_template_allow_simultaneous:
                  description: 'Deprecated: use `allow_simultaneous`.'
                  type: boolean
                force_handlers:
                  description: Runs notified handlers even on hosts that failed.
                  type: boolean
                job_template_force_handlers:
                  description: 'Deprecated: use `force_handlers`.'
                  type: boolean
                use_fact_cache:
                  description: Keeps gathered facts in AWX between jobs.
                  type: boolean
                use_fast_cache:
                  description: 'Deprecated: use `use_fact_cache`.'
                  type: boolean
                job_template_use_fast_cache:
                  description: 'Deprecated: use `use_fact_cache`.'
                  type: boolean
                instance_groups:
                  description: Where jobs run, most preferred first.
                  x-kubernetes-preserve-unknown-fields: true
                job_template_instance_groups:
                  description: 'Deprecated: use `instance_groups`.'
                  x-kubernetes-preserve-unknown-fields: true
                host_config_key:
                  description: The key with which a host may ask for a job on itself.
                  type: string
                  maxLength: 1024
                job_template_host_config_key:
                  description: 'Deprecated: use `host_config_key`.'
                  type: string
                  maxLength: 1024
                webhook_service:
                  description: The service whose webhooks launch it.
                  type: string
                  enum:
                    - ''
                    - github
                    - gitlab
                    - bitbucket_dc
                job_template_webhook_service:
                  description: 'Deprecated: use `webhook_service`.'
                  type: string
                  enum:
                    - ''
                    - github
                    - gitlab
                    - bitbucket_dc
                webhook_credential:
                  description: The token with which AWX reports back to that service.
                  x-kubernetes-int-or-string: true
                job_template_webhook_credential:
                  description: 'Deprecated: use `webhook_credential`.'
                  x-kubernetes-int-or-string: true
                host_config_key_from:
                  description: Takes `host_config_key` from a Secret.
                  type: object
                  properties:
                    name:
                      description: A Secret in this namespace.
                      type: string
                      maxLength: 253
                    key:
                      description: The key that holds the value.
                      type: string
                      maxLength: 253
                  required:
                    - name
                    - key
                job_type:
                  description: '`check` makes it a dry run.'
                  type: string
                  enum:
                    - run
                    - check
                job_template_type:
                  description: 'Deprecated: use `job_type`.'
                  type: string
                  enum:
                    - run
                    - check
                execution_environment:
                  description: The execution environment to run in.
                  x-kubernetes-int-or-string: true
                timeout:
                  description: Seconds after which a job is stopped; 0 for AWX's setting.
                  type: integer
                  minimum: -1
                  maximum: 2147483647
                diff_mode:
                  description: Shows what tasks change in files.
                  type: boolean
                prevent_instance_group_fallback:
                  description: Keeps jobs off the inventory's and the organization's groups.
                  type: boolean
                job_slice_pinned_hosts:
                  description: Hosts that every slice gets, by exact name. Only on Ascender 25.5 and later.
                  x-kubernetes-preserve-unknown-fields: true
                opa_query_path:
                  description: The policy that its jobs must pass, as `package/rule`. Only on AWX and
                    AAP with policy enforcement.
                  type: string
                  maxLength: 128
                labels:
                  description: Labels for it and its jobs. Missing ones are created.
                  x-kubernetes-preserve-unknown-fields: true
                write_webhook_to:
                  description: Where the webhook's address and key go, as `webhook_url` and `webhook_key`.
                    Needs `webhook_service`.
                  type: object
                  properties:
                    secret:
                      description: A Secret in this namespace, which Belfry makes.
                      type: string
                      maxLength: 253
                    base_url:
                      description: Where the sender reaches AWX; the connection's `host` if left out.
                      type: string
                      maxLength: 1024
                  required:
                    - secret
                questions:
                  description: The survey as a plain list. Turns `survey_enabled` on by default.
                  type: array
                  maxItems: 500
                  items:
                    type: object
                    properties:
                      variable:
                        description: The variable that gets the answer.
                        type: string
                      question_name:
                        description: The question; the variable's name if left out.
                        type: string
                      question_description:
                        description: Help for whoever answers.
                        type: string
                      type:
                        description: The kind of answer; `text`, or `multiplechoice` if there are `choices`.
                        type: string
                        enum:
                          - text
                          - textarea
                          - password
                          - integer
                          - float
                          - multiplechoice
                          - multiselect
                      required:
                        description: Whether a launch must answer it.
                        type: boolean
                      default:
                        description: The answer offered. For `multiselect` a list, which a run uses only
                          if `required`.
                        x-kubernetes-preserve-unknown-fields: true
                      default_from:
                        description: Takes the answer offered from a Secret.
                        type: object
                        properties:
                          name:
                            description: A Secret in this namespace.
                            type: string
                            maxLength: 253
                          key:
                            description: The key that holds the value.
                            type: string
                            maxLength: 253
                        required:
                          - name
                          - key
                      choices:
                        description: The answers to choose from.
                        type: array
                        maxItems: 1000
                        items:
                          x-kubernetes-int-or-string: true
                      min:
                        description: The least value, or the least length of a text.
                        type: integer
                        minimum: -2147483647
                        maximum: 2147483647
                      max:
                        description: The greatest value, or the greatest length of a text.
                        type: integer
                        minimum: -2147483647
                        maximum: 2147483647
                    required:
                      - variable
                survey_spec:
                  description: The survey in AWX's own format, in place of `questions`.
                  x-kubernetes-preserve-unknown-fields: true
                survey_enabled:
                  description: Whether a launch asks the survey.
                  type: boolean
                notification_templates_started:
                  description: Sent when a job starts.
                  x-kubernetes-preserve-unknown-fields: true
                notification_templates_success:
                  description: Sent when a job succeeds.
                  x-kubernetes-preserve-unknown-fields: true
                notification_templates_error:
                  description: Sent when a job fails.
                  x-kubernetes-preserve-unknown-fields: true
                ask_variables_on_launch:
                  description: Lets a launch set the variables.
                  type: boolean
                job_template_ask_vars:
                  description: 'Deprecated: use `ask_variables_on_launch`.'
                  type: boolean
                job_tempate_ask_vars:
                  description: 'Deprecated: use `ask_variables_on_launch`.'
                  type: boolean
                ask_scm_branch_on_launch:
                  description: Lets a launch set the scm branch.
                  type: boolean
                job_template_ask_scm:
                  description: 'Deprecated: use `ask_scm_branch_on_launch`.'
                  type: boolean
                ask_inventory_on_launch:
                  description: Lets a launch set the inventory.
                  type: boolean
                job_template_ask_inventory:
                  description: 'Deprecated: use `ask_inventory_on_launch`.'
                  type: boolean
                ask_credential_on_launch:
                  description: Lets a launch set the credential.
                  type: boolean
                job_template_ask_credential:
                  description: 'Deprecated: use `ask_credential_on_launch`.'
                  type: boolean
                ask_job_type_on_launch:
                  description: Lets a launch set the job type.
                  type: boolean
                job_template_ask_job_type:
                  description: 'Deprecated: use `ask_job_type_on_launch`.'
                  type: boolean
                ask_limit_on_launch:
                  description: Lets a launch set the limit.
                  type: boolean
                job_template_ask_limit:
                  description: 'Deprecated: use `ask_limit_on_launch`.'
                  type: boolean
                ask_tags_on_launch:
                  description: Lets a launch set the tags.
                  type: boolean
                job_template_ask_tags:
                  description: 'Deprecated: use `ask_tags_on_launch`.'
                  type: boolean
                ask_skip_tags_on_launch:
                  description: Lets a launch set the skip tags.
                  type: boolean
                job_template_ask_skip_tags:
                  description: 'Deprecated: use `ask_skip_tags_on_launch`.'
                  type: boolean
                ask_verbosity_on_launch:
                  description: Lets a launch set the verbosity.
                  type: boolean
                job_template_ask_verbosity:
                  description: 'Deprecated: use `ask_verbosity_on_launch`.'
                  type: boolean
                ask_diff_mode_on_launch:
                  description: Lets a launch set the diff mode.
                  type: boolean
                ask_execution_environment_on_launch:
                  description: Lets a launch set the execution environment.
                  type: boolean
                ask_labels_on_launch:
                  description: Lets a launch set the labels.
                  type: boolean
                ask_forks_on_launch:
                  description: Lets a launch set the forks.
                  type: boolean
                ask_job_slice_count_on_launch:
                  description: Lets a launch set the job slice count.
                  type: boolean
                ask_timeout_on_launch:
                  description: Lets a launch set the timeout.
                  type: boolean
                ask_instance_groups_on_launch:
                  description: Lets a launch set the instance groups.
                  type: boolean
                job_template_venv:
                  description: Deprecated. Ignored. Use `execution_environment`.
                  type: string
                state:
                  description: '`absent` keeps the object out of AWX. `exists` waits for someone else
                    to make it, and writes nothing. Default: `present`.'
                  type: string
                  enum:
                    - present
                    - absent
                    - exists
                tower_resource_state:
                  description: 'Deprecated: use `state`.'
                  type: string
                  enum:
                    - present
                    - absent
                    - exists
                observe_only:
                  description: Reports how AWX differs from the spec, and writes nothing.
                  type: boolean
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
                - rule: (has(self.connection_secret) || has(self.tower_auth_secret)) || oldSelf.hasValue()
                    && !(has(oldSelf.value().connection_secret) || has(oldSelf.value().tower_auth_secret))
                  message: connection_secret is required
                  optionalOldSelf: true
                - rule: (has(self.project) || has(self.job_template_project) || has(self.state) && self.state
                    != 'present' || has(self.tower_resource_state) && self.tower_resource_state != 'present'
                    || has(self.observe_only) && self.observe_only) || oldSelf.hasValue() && !(has(oldSelf.value().project)
                    || has(oldSelf.value().job_template_project) || has(oldSelf.value().state) && oldSelf.value().state
                    != 'present' || has(oldSelf.value().tower_resource_state) && oldSelf.value().tower_resource_state
                    != 'present' || has(oldSelf.value().observe_only) && oldSelf.value().observe_only)
                  message: project is required
                  optionalOldSelf: true
                - rule: (has(self.playbook) || has(self.job_template_playbook) || has(self.state) && self.state
                    != 'present' || has(self.tower_resource_state) && self.tower_resource_state != 'present'
                    || has(self.observe_only) && self.observe_only) || oldSelf.hasValue() && !(has(oldSelf.value().playbook)
                    || has(oldSelf.value().job_template_playbook) || has(oldSelf.value().state) && oldSelf.value().state
                    != 'present' || has(oldSelf.value().tower_resource_state) && oldSelf.value().tower_resource_state
                    != 'present' || has(oldSelf.value().observe_only) && oldSelf.value().observe_only)
                  message: playbook is required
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
                created:
                  description: When AWX created the object. With `id`, it tells this object from any later
                    one.
                  type: string
                claim:
                  description: Set while this resource owns the object. Two resources for one object would
                    share it.
                  type: string
                creating:
                  description: The record that AWX was asked to create, until its id is known.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                managed:
                  description: The fields that this resource has set, and will reset if they leave the
                    spec.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                secrets:
                  description: Keyed digests that tell when a secret value has to be sent again.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                retry:
                  description: The last write that failed, and when it is tried again.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                differences:
                  description: 'With the reason `Differs`: the first 50 values that differ. A secret one
                    shows as `(secret)`, and a variable''s or an input''s text that only AWX has as `(differs)`.'
                  type: array
                  maxItems: 50
                  items:
                    type: object
                    properties:
                      field:
                        description: Where it is in the spec.
                        type: string
                      awx:
                        description: What AWX has. Absent if it has nothing there.
                        type: string
                      spec:
                        description: What the spec has. Absent if AWX has too much.
                        type: string
                appliedGeneration:
                  description: The last generation that AWX matched.
                  type: integer
                  minimum: 0
                  maximum: 9007199254740992
                inheritedGeneration:
                  description: The generation at which the old operator left the resource.
                  type: integer
                  minimum: 0
                  maximum: 9007199254740992
                lastHandledReconcile:
                  description: The `tower.ansible.com/reconcile` annotation last acted on.
                  type: string
                error:
                  description: Whether the resource is stalled.
                  type: boolean
                projectSync:
                  description: The sync of the project that was started to find the playbook.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
