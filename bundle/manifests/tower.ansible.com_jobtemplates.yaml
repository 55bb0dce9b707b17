apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: jobtemplates.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: JobTemplate
    plural: jobtemplates
    shortNames:
    - awxjt
    singular: jobtemplate
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.id
      name: AWX ID
      type: integer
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
        description: A job template. It launches nothing; an AnsibleJob does.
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
              allow_simultaneous:
                description: Lets several of its jobs run at once.
                type: boolean
              ask_credential_on_launch:
                description: Lets a launch set the credential.
                type: boolean
              ask_diff_mode_on_launch:
                description: Lets a launch set the diff mode.
                type: boolean
              ask_execution_environment_on_launch:
                description: Lets a launch set the execution environment.
                type: boolean
              ask_forks_on_launch:
                description: Lets a launch set the forks.
                type: boolean
              ask_instance_groups_on_launch:
                description: Lets a launch set the instance groups.
                type: boolean
              ask_inventory_on_launch:
                description: Lets a launch set the inventory.
                type: boolean
              ask_job_slice_count_on_launch:
                description: Lets a launch set the job slice count.
                type: boolean
              ask_job_type_on_launch:
                description: Lets a launch set the job type.
                type: boolean
              ask_labels_on_launch:
                description: Lets a launch set the labels.
                type: boolean
              ask_limit_on_launch:
                description: Lets a launch set the limit.
                type: boolean
              ask_scm_branch_on_launch:
                description: Lets a launch set the scm branch.
                type: boolean
              ask_skip_tags_on_launch:
                description: Lets a launch set the skip tags.
                type: boolean
              ask_tags_on_launch:
                description: Lets a launch set the tags.
                type: boolean
              ask_timeout_on_launch:
                description: Lets a launch set the timeout.
                type: boolean
              ask_variables_on_launch:
                description: Lets a launch set the variables.
                type: boolean
              ask_verbosity_on_launch:
                description: Lets a launch set the verbosity.
                type: boolean
              backoff_limit:
                description: 'Runs only: how often Kubernetes replaces a crashed runner
                  pod. A new pod never launches again. Default: `3`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              become_enabled:
                description: Runs the playbook with privilege escalation.
                type: boolean
              connection_secret:
                description: The Secret in this namespace that holds AWX's address
                  and login.
                maxLength: 253
                type: string
              credentials:
                description: The credentials that its jobs get.
                x-kubernetes-preserve-unknown-fields: true
              deletion_policy:
                description: 'What deleting the resource does in AWX: Orphan does
                  nothing, Delete removes the object or cancels the run. Default:
                  `Orphan`.'
                enum:
                - Orphan
                - Delete
                type: string
              description:
                description: A note for the people who see it in AWX.
                type: string
              diff_mode:
                description: Shows what tasks change in files.
                type: boolean
              execution_environment:
                description: The execution environment to run in.
                x-kubernetes-int-or-string: true
              extra_vars:
                description: Variables for the playbook.
                x-kubernetes-preserve-unknown-fields: true
              force_handlers:
                description: Runs notified handlers even on hosts that failed.
                type: boolean
              forks:
                description: How many hosts to work on at once; 0 for Ansible's default.
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              host_config_key:
                description: The key with which a host may ask for a job on itself.
                maxLength: 1024
                type: string
              host_config_key_from:
                description: Takes `host_config_key` from a Secret.
                properties:
                  key:
                    description: The key that holds the value.
                    maxLength: 253
                    type: string
                  name:
                    description: A Secret in this namespace.
                    maxLength: 253
                    type: string
                required:
                - name
                - key
                type: object
              instance_groups:
                description: Where jobs run, most preferred first.
                x-kubernetes-preserve-unknown-fields: true
              inventory:
                description: The hosts to run on. Optional with `ask_inventory_on_launch`.
                x-kubernetes-int-or-string: true
              job_slice_count:
                description: How many jobs to split the hosts over.
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              job_slice_pinned_hosts:
                description: Hosts that every slice gets, by exact name. Only on Ascender
                  25.5 and later.
                x-kubernetes-preserve-unknown-fields: true
              job_tags:
                description: Run only the tasks with these tags.
                x-kubernetes-preserve-unknown-fields: true
              job_tempate_ask_vars:
                description: 'Deprecated: use `ask_variables_on_launch`.'
                type: boolean
              job_template_allow_simultaneous:
                description: 'Deprecated: use `allow_simultaneous`.'
                type: boolean
              job_template_ask_credential:
                description: 'Deprecated: use `ask_credential_on_launch`.'
                type: boolean
              job_template_ask_inventory:
                description: 'Deprecated: use `ask_inventory_on_launch`.'
                type: boolean
              job_template_ask_job_type:
                description: 'Deprecated: use `ask_job_type_on_launch`.'
                type: boolean
              job_template_ask_limit:
                description: 'Deprecated: use `ask_limit_on_launch`.'
                type: boolean
              job_template_ask_scm:
                description: 'Deprecated: use `ask_scm_branch_on_launch`.'
                type: boolean
              job_template_ask_skip_tags:
                description: 'Deprecated: use `ask_skip_tags_on_launch`.'
                type: boolean
              job_template_ask_tags:
                description: 'Deprecated: use `ask_tags_on_launch`.'
                type: boolean
              job_template_ask_vars:
                description: 'Deprecated: use `ask_variables_on_launch`.'
                type: boolean
              job_template_ask_verbosity:
                description: 'Deprecated: use `ask_verbosity_on_launch`.'
                type: boolean
              job_template_become_enabled:
                description: 'Deprecated: use `become_enabled`.'
                type: boolean
              job_template_credentials:
                description: 'Deprecated: use `credentials`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_extra_vars:
                description: 'Deprecated: use `extra_vars`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_force_handlers:
                description: 'Deprecated: use `force_handlers`.'
                type: boolean
              job_template_forks:
                description: 'Deprecated: use `forks`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              job_template_host_config_key:
                description: 'Deprecated: use `host_config_key`.'
                maxLength: 1024
                type: string
              job_template_instance_groups:
                description: 'Deprecated: use `instance_groups`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_inventory:
                description: 'Deprecated: use `inventory`.'
                x-kubernetes-int-or-string: true
              job_template_job_slice_count:
                description: 'Deprecated: use `job_slice_count`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              job_template_job_tags:
                description: 'Deprecated: use `job_tags`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_limit:
                description: 'Deprecated: use `limit`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_name:
                description: 'Deprecated: use `name`.'
                maxLength: 512
                type: string
              job_template_organization:
                description: 'Deprecated: use `organization`.'
                x-kubernetes-int-or-string: true
              job_template_playbook:
                description: 'Deprecated: use `playbook`.'
                maxLength: 1024
                type: string
              job_template_project:
                description: 'Deprecated: use `project`.'
                x-kubernetes-int-or-string: true
              job_template_scm_branch:
                description: 'Deprecated: use `scm_branch`.'
                maxLength: 1024
                type: string
              job_template_skip_tags:
                description: 'Deprecated: use `skip_tags`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_start_at_task:
                description: 'Deprecated: use `start_at_task`.'
                maxLength: 1024
                type: string
              job_template_type:
                description: 'Deprecated: use `job_type`.'
                enum:
                - run
                - check
                type: string
              job_template_use_fast_cache:
                description: 'Deprecated: use `use_fact_cache`.'
                type: boolean
              job_template_vault_credentials:
                description: 'Deprecated: use `vault_credentials`.'
                x-kubernetes-preserve-unknown-fields: true
              job_template_venv:
                description: Deprecated. Ignored. Use `execution_environment`.
                type: string
              job_template_verbosity:
                description: 'Deprecated: use `verbosity`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              job_template_webhook_credential:
                description: 'Deprecated: use `webhook_credential`.'
                x-kubernetes-int-or-string: true
              job_template_webhook_service:
                description: 'Deprecated: use `webhook_service`.'
                enum:
                - ""
                - github
                - gitlab
                - bitbucket_dc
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
              labels:
                description: Labels for it and its jobs. Missing ones are created.
                x-kubernetes-preserve-unknown-fields: true
              limit:
                description: Host patterns that narrow the inventory.
                x-kubernetes-preserve-unknown-fields: true
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
              notification_templates_error:
                description: Sent when a job fails.
                x-kubernetes-preserve-unknown-fields: true
              notification_templates_started:
                description: Sent when a job starts.
                x-kubernetes-preserve-unknown-fields: true
              notification_templates_success:
                description: Sent when a job succeeds.
                x-kubernetes-preserve-unknown-fields: true
              observe_only:
                description: Reports how AWX differs from the spec, and writes nothing.
                type: boolean
              opa_query_path:
                description: The policy that its jobs must pass, as `package/rule`.
                  Only on AWX and AAP with policy enforcement.
                maxLength: 128
                type: string
              organization:
                description: Picks among projects that share a name. The template
                  is in its project's.
                x-kubernetes-int-or-string: true
              playbook:
                description: The playbook's path in the project.
                maxLength: 1024
                type: string
              prevent_instance_group_fallback:
                description: Keeps jobs off the inventory's and the organization's
                  groups.
                type: boolean
              previous_names:
                description: Its earlier names. A new resource renames an object that
                  still has one of them, and makes no second.
                items:
                  maxLength: 512
                  type: string
                maxItems: 20
                type: array
              project:
                description: The project that holds the playbook.
                x-kubernetes-int-or-string: true
              questions:
                description: The survey as a plain list. Turns `survey_enabled` on
                  by default.
                items:
                  properties:
                    choices:
                      description: The answers to choose from.
                      items:
                        x-kubernetes-int-or-string: true
                      maxItems: 1000
                      type: array
                    default:
                      description: The answer offered. For `multiselect` a list, which
                        a run uses only if `required`.
                      x-kubernetes-preserve-unknown-fields: true
                    default_from:
                      description: Takes the answer offered from a Secret.
                      properties:
                        key:
                          description: The key that holds the value.
                          maxLength: 253
                          type: string
                        name:
                          description: A Secret in this namespace.
                          maxLength: 253
                          type: string
                      required:
                      - name
                      - key
                      type: object
                    max:
                      description: The greatest value, or the greatest length of a
                        text.
                      maximum: 2147483647
                      minimum: -2147483647
                      type: integer
                    min:
                      description: The least value, or the least length of a text.
                      maximum: 2147483647
                      minimum: -2147483647
                      type: integer
                    question_description:
                      description: Help for whoever answers.
                      type: string
                    question_name:
                      description: The question; the variable's name if left out.
                      type: string
                    required:
                      description: Whether a launch must answer it.
                      type: boolean
                    type:
                      description: The kind of answer; `text`, or `multiplechoice`
                        if there are `choices`.
                      enum:
                      - text
                      - textarea
                      - password
                      - integer
                      - float
                      - multiplechoice
                      - multiselect
                      type: string
                    variable:
                      description: The variable that gets the answer.
                      type: string
                  required:
                  - variable
                  type: object
                maxItems: 500
                type: array
              request_timeout:
                description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                minimum: 1
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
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
                description: Another branch, if the project allows that.
                maxLength: 1024
                type: string
              skip_tags:
                description: Leave out the tasks with these tags.
                x-kubernetes-preserve-unknown-fields: true
              start_at_task:
                description: The name of the task to begin with.
                maxLength: 1024
                type: string
              state:
                description: '`absent` keeps the object out of AWX. `exists` waits
                  for someone else to make it, and writes nothing. Default: `present`.'
                enum:
                - present
                - absent
                - exists
                type: string
              survey_enabled:
                description: Whether a launch asks the survey.
                type: boolean
              survey_spec:
                description: The survey in AWX's own format, in place of `questions`.
                x-kubernetes-preserve-unknown-fields: true
              suspend:
                description: Pauses the resource. A run that has launched is still
                  followed to its end.
                type: boolean
              timeout:
                description: Seconds after which a job is stopped; 0 for AWX's setting.
                maximum: 2147483647
                minimum: -1
                type: integer
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              tower_resource_state:
                description: 'Deprecated: use `state`.'
                enum:
                - present
                - absent
                - exists
                type: string
              use_fact_cache:
                description: Keeps gathered facts in AWX between jobs.
                type: boolean
              use_fast_cache:
                description: 'Deprecated: use `use_fact_cache`.'
                type: boolean
              vault_credentials:
                description: Deprecated. Added to `credentials`.
                x-kubernetes-preserve-unknown-fields: true
              verbosity:
                description: How much Ansible prints, from 0 to 5.
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              webhook_credential:
                description: The token with which AWX reports back to that service.
                x-kubernetes-int-or-string: true
              webhook_service:
                description: The service whose webhooks launch it.
                enum:
                - ""
                - github
                - gitlab
                - bitbucket_dc
                type: string
              write_webhook_to:
                description: Where the webhook's address and key go, as `webhook_url`
                  and `webhook_key`. Needs `webhook_service`.
                properties:
                  base_url:
                    description: Where the sender reaches AWX; the connection's `host`
                      if left out.
                    maxLength: 1024
                    type: string
                  secret:
                    description: A Secret in this namespace, which Belfry makes.
                    maxLength: 253
                    type: string
                required:
                - secret
                type: object
            type: object
            x-kubernetes-validations:
            - message: connection_secret is required
              optionalOldSelf: true
              rule: (has(self.connection_secret) || has(self.tower_auth_secret)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().connection_secret) ||
                has(oldSelf.value().tower_auth_secret))
            - message: project is required
              optionalOldSelf: true
              rule: (has(self.project) || has(self.job_template_project) || has(self.state)
                && self.state != 'present' || has(self.tower_resource_state) && self.tower_resource_state
                != 'present' || has(self.observe_only) && self.observe_only) || oldSelf.hasValue()
                && !(has(oldSelf.value().project) || has(oldSelf.value().job_template_project)
                || has(oldSelf.value().state) && oldSelf.value().state != 'present'
                || has(oldSelf.value().tower_resource_state) && oldSelf.value().tower_resource_state
                != 'present' || has(oldSelf.value().observe_only) && oldSelf.value().observe_only)
            - message: playbook is required
              optionalOldSelf: true
              rule: (has(self.playbook) || has(self.job_template_playbook) || has(self.state)
                && self.state != 'present' || has(self.tower_resource_state) && self.tower_resource_state
                != 'present' || has(self.observe_only) && self.observe_only) || oldSelf.hasValue()
                && !(has(oldSelf.value().playbook) || has(oldSelf.value().job_template_playbook)
                || has(oldSelf.value().state) && oldSelf.value().state != 'present'
                || has(oldSelf.value().tower_resource_state) && oldSelf.value().tower_resource_state
                != 'present' || has(oldSelf.value().observe_only) && oldSelf.value().observe_only)
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              appliedGeneration:
                description: The last generation that AWX matched.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              claim:
                description: Set while this resource owns the object. Two resources
                  for one object would share it.
                type: string
              conditions:
                description: Ready, Reconciling and Stalled, and Successful, Running
                  and Failure.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 1000
                type: array
              created:
                description: When AWX created the object. With `id`, it tells this
                  object from any later one.
                type: string
              creating:
                description: The record that AWX was asked to create, until its id
                  is known.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              differences:
                description: 'With the reason `Differs`: the first 50 values that
                  differ. A secret one shows as `(secret)`, and a variable''s or an
                  input''s text that only AWX has as `(differs)`.'
                items:
                  properties:
                    awx:
                      description: What AWX has. Absent if it has nothing there.
                      type: string
                    field:
                      description: Where it is in the spec.
                      type: string
                    spec:
                      description: What the spec has. Absent if AWX has too much.
                      type: string
                  type: object
                maxItems: 50
                type: array
              error:
                description: Whether the resource is stalled.
                type: boolean
              id:
                description: The id in AWX.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              inheritedGeneration:
                description: The generation at which the old operator left the resource.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              isFinished:
                description: Whether the operator is done with the resource as it
                  stands.
                type: boolean
              lastHandledReconcile:
                description: The `tower.ansible.com/reconcile` annotation last acted
                  on.
                type: string
              managed:
                description: The fields that this resource has set, and will reset
                  if they leave the spec.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              message:
                description: The present state in words, with the cure if something
                  is wrong.
                type: string
              observedGeneration:
                description: The generation that this status describes, or -1 until
                  the operator has first reported.
                maximum: 9007199254740992
                minimum: -1
                type: integer
              projectSync:
                description: The sync of the project that was started to find the
                  playbook.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              retry:
                description: The last write that failed, and when it is tried again.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              secrets:
                description: Keyed digests that tell when a secret value has to be
                  sent again.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              url:
                description: The page in AWX.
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
