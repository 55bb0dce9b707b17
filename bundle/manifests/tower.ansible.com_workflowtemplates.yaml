apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: workflowtemplates.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: WorkflowTemplate
    plural: workflowtemplates
    shortNames:
    - awxwt
    singular: workflowtemplate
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
        description: A workflow template, with its nodes, edges and approvals.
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
              ask_inventory_on_launch:
                description: Lets a launch set the inventory.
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
              ask_variables_on_launch:
                description: Lets a launch set the variables.
                type: boolean
              backoff_limit:
                description: 'Runs only: how often Kubernetes replaces a crashed runner
                  pod. A new pod never launches again. Default: `3`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              connection_secret:
                description: The Secret in this namespace that holds AWX's address
                  and login.
                maxLength: 253
                type: string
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
              extra_vars:
                description: Variables for every node.
                x-kubernetes-preserve-unknown-fields: true
              inventory:
                description: The inventory for the nodes whose template prompts for
                  one.
                x-kubernetes-int-or-string: true
              job_tags:
                description: Tags to run, likewise.
                x-kubernetes-preserve-unknown-fields: true
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              labels:
                description: Labels for it and its jobs. Missing ones are created.
                x-kubernetes-preserve-unknown-fields: true
              limit:
                description: Host patterns for the nodes whose template prompts for
                  them.
                x-kubernetes-preserve-unknown-fields: true
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
              no_organization:
                description: The workflow belongs to no organization.
                type: boolean
              notification_templates_approvals:
                description: Sent when an approval is asked for or answered.
                x-kubernetes-preserve-unknown-fields: true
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
              organization:
                description: The organization it belongs to. Optional while AWX has
                  only one.
                x-kubernetes-int-or-string: true
              previous_names:
                description: Its earlier names. A new resource renames an object that
                  still has one of them, and makes no second.
                items:
                  maxLength: 512
                  type: string
                maxItems: 20
                type: array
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
                description: The branch to run, likewise.
                type: string
              skip_tags:
                description: Tags to leave out, likewise.
                x-kubernetes-preserve-unknown-fields: true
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
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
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
              workflow_nodes:
                description: The whole graph. Any other node or edge is removed.
                items:
                  properties:
                    all_parents_must_converge:
                      description: Waits until every node that leads here has ended
                        as its edge asks.
                      type: boolean
                    allow_partial_prompts:
                      description: 'If it runs a workflow: accepts that a prompt or
                        a variable reaches only some of that workflow''s job nodes.'
                      type: boolean
                    always_nodes:
                      description: The nodes that follow either way.
                      x-kubernetes-preserve-unknown-fields: true
                    condition_nodes:
                      description: The nodes that follow if an artifact has a certain
                        value. Without this field, such edges are left alone. Only
                        on Ascender 25.5 and later.
                      items:
                        properties:
                          artifact_key:
                            description: The artifact to look at.
                            maxLength: 512
                            type: string
                          expected_value:
                            description: The value. Text that is valid JSON is compared
                              as what it spells.
                            x-kubernetes-preserve-unknown-fields: true
                          identifier:
                            description: The node that follows.
                            maxLength: 512
                            type: string
                          operator:
                            description: 'Whether it must equal the value, or differ
                              from it. Default: `eq`.'
                            enum:
                            - eq
                            - ne
                            type: string
                          trigger:
                            description: 'How this node must have ended. Default:
                              `success`.'
                            enum:
                            - success
                            - failure
                            - always
                            type: string
                        required:
                        - identifier
                        - artifact_key
                        type: object
                      maxItems: 500
                      type: array
                    credentials:
                      description: Credentials to add to the template's.
                      x-kubernetes-preserve-unknown-fields: true
                    diff_mode:
                      description: Shows what tasks change in files.
                      type: boolean
                    execution_environment:
                      description: The execution environment to run in.
                      x-kubernetes-preserve-unknown-fields: true
                    extra_data:
                      description: Variables and survey answers.
                      x-kubernetes-preserve-unknown-fields: true
                    extra_data_from:
                      additionalProperties:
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
                      description: Answers to take from Secrets. AWX hides only survey
                        passwords.
                      type: object
                    failure_nodes:
                      description: The nodes that follow if it fails.
                      x-kubernetes-preserve-unknown-fields: true
                    forks:
                      description: How many hosts to work on at once.
                      maximum: 2147483647
                      minimum: 0
                      type: integer
                    identifier:
                      description: The node's name within the workflow.
                      maxLength: 512
                      type: string
                    instance_groups:
                      description: Where jobs run, most preferred first.
                      x-kubernetes-preserve-unknown-fields: true
                    inventory:
                      description: The inventory to use.
                      x-kubernetes-preserve-unknown-fields: true
                    job_slice_count:
                      description: How many jobs to split the hosts over.
                      maximum: 2147483647
                      minimum: 0
                      type: integer
                    job_tags:
                      description: Run only the tasks with these tags. Empty lifts
                        the template's.
                      x-kubernetes-preserve-unknown-fields: true
                    job_type:
                      description: '`check` makes it a dry run.'
                      enum:
                      - ""
                      - run
                      - check
                      type: string
                    labels:
                      description: Labels for it and its jobs. Missing ones are created.
                      x-kubernetes-preserve-unknown-fields: true
                    limit:
                      description: Host patterns that narrow the inventory. Empty
                        lifts the template's.
                      x-kubernetes-preserve-unknown-fields: true
                    max_retries:
                      description: How often its job is run again if it fails. Only
                        on Ascender 25.5 and later.
                      maximum: 100
                      minimum: 0
                      type: integer
                    related:
                      description: The edges and lists, where awx.awx.workflow_job_template
                        has them.
                      properties:
                        always_nodes:
                          description: The nodes that follow either way.
                          x-kubernetes-preserve-unknown-fields: true
                        credentials:
                          description: The node's `credentials`.
                          x-kubernetes-preserve-unknown-fields: true
                        failure_nodes:
                          description: The nodes that follow if it fails.
                          x-kubernetes-preserve-unknown-fields: true
                        instance_groups:
                          description: The node's `instance_groups`.
                          x-kubernetes-preserve-unknown-fields: true
                        labels:
                          description: The node's `labels`.
                          x-kubernetes-preserve-unknown-fields: true
                        success_nodes:
                          description: The nodes that follow if this one succeeds.
                          x-kubernetes-preserve-unknown-fields: true
                      type: object
                    scm_branch:
                      description: The branch, tag or commit to run. Empty means the
                        project's.
                      type: string
                    skip_tags:
                      description: Leave out the tasks with these tags. Empty lifts
                        the template's.
                      x-kubernetes-preserve-unknown-fields: true
                    state:
                      description: '`absent` is the same as leaving the node out.'
                      enum:
                      - present
                      - absent
                      type: string
                    success_nodes:
                      description: The nodes that follow if this one succeeds.
                      x-kubernetes-preserve-unknown-fields: true
                    timeout:
                      description: Seconds after which the job is stopped.
                      maximum: 2147483647
                      minimum: -1
                      type: integer
                    unified_job_template:
                      description: 'What it runs: a name, or a map with `name` and
                        `type` (`job_template`, `workflow_job_template`, `project`,
                        `inventory_source`, `system_job_template`). Type `workflow_approval`
                        also takes `description` and `timeout`, and on Ascender `required_approvals`,
                        `on_timeout` and `context_template`.'
                      x-kubernetes-preserve-unknown-fields: true
                    verbosity:
                      description: How much Ansible prints.
                      maximum: 5
                      minimum: 0
                      type: integer
                  required:
                  - identifier
                  type: object
                maxItems: 500
                type: array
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
            - message: no_organization excludes organization
              optionalOldSelf: true
              rule: (!has(self.no_organization) || !self.no_organization || !has(self.organization))
                || oldSelf.hasValue() && !(!has(oldSelf.value().no_organization) ||
                !oldSelf.value().no_organization || !has(oldSelf.value().organization))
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
              inheritedFaults:
                description: The prompts that were already wrong in AWX at the first
                  check. They are left until the spec is next edited.
                items:
                  type: string
                maxItems: 5000
                type: array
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
