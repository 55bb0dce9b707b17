# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: workflowtemplates.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: WorkflowTemplate
    plural: workflowtemplates
    singular: workflowtemplate
    shortNames:
      - awxwt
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
          description: A workflow template, with its nodes, edges and approvals.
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
                  description: The organization it belongs to. Optional while AWX has only one.
                  x-kubernetes-int-or-string: true
                no_organization:
                  description: The workflow belongs to no organization.
                  type: boolean
                workflow_nodes:
                  description: The whole graph. Any other node or edge is removed.
                  type: array
                  maxItems: 500
                  items:
                    type: object
                    properties:
                      identifier:
                        description: The node's name within the workflow.
                        type: string
                        maxLength: 512
                      unified_job_template:
                        description: 'What it runs: a name, or a map with `name` and `type` (`job_template`,
                          `workflow_job_template`, `project`, `inventory_source`, `system_job_template`).
                          Type `workflow_approval` also takes `description` and `timeout`, and on Ascender
                          `required_approvals`, `on_timeout` and `context_template`.'
                        x-kubernetes-preserve-unknown-fields: true
                      success_nodes:
                        description: The nodes that follow if this one succeeds.
                        x-kubernetes-preserve-unknown-fields: true
                      failure_nodes:
                        description: The nodes that follow if it fails.
                        x-kubernetes-preserve-unknown-fields: true
                      always_nodes:
                        description: The nodes that follow either way.
                        x-kubernetes-preserve-unknown-fields: true
                      condition_nodes:
                        description: The nodes that follow if an artifact has a certain value. Without
                          this field, such edges are left alone. Only on Ascender 25.5 and later.
                        type: array
                        maxItems: 500
                        items:
                          type: object
                          properties:
                            identifier:
                              description: The node that follows.
                              type: string
                              maxLength: 512
                            artifact_key:
                              description: The artifact to look at.
                              type: string
                              maxLength: 512
                            operator:
                              description: 'Whether it must equal the value, or differ from it. Default:
                                `eq`.'
                              type: string
                              enum:
                                - eq
                                - ne
                            expected_value:
                              description: The value. Text that is valid JSON is compared as what it spells.
                              x-kubernetes-preserve-unknown-fields: true
                            trigger:
                              description: 'How this node must have ended. Default: `success`.'
                              type: string
                              enum:
                                - success
                                - failure
                                - always
                          required:
                            - identifier
                            - artifact_key
                      max_retries:
                        description: How often its job is run again if it fails. Only on Ascender 25.5
                          and later.
                        type: integer
                        minimum: 0
                        maximum: 100
                      all_parents_must_converge:
                        description: Waits until every node that leads here has ended as its edge asks.
                        type: boolean
                      extra_data:
                        description: Variables and survey answers.
                        x-kubernetes-preserve-unknown-fields: true
                      extra_data_from:
                        description: Answers to take from Secrets. AWX hides only survey passwords.
                        type: object
                        additionalProperties:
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
                      inventory:
                        description: The inventory to use.
                        x-kubernetes-preserve-unknown-fields: true
                      credentials:
                        description: Credentials to add to the template's.
                        x-kubernetes-preserve-unknown-fields: true
                      scm_branch:
                        description: The branch, tag or commit to run. Empty means the project's.
                        type: string
                      job_type:
                        description: '`check` makes it a dry run.'
                        type: string
                        enum:
                          - ''
                          - run
                          - check
                      job_tags:
                        description: Run only the tasks with these tags. Empty lifts the template's.
                        x-kubernetes-preserve-unknown-fields: true
                      skip_tags:
                        description: Leave out the tasks with these tags. Empty lifts the template's.
                        x-kubernetes-preserve-unknown-fields: true
                      limit:
                        description: Host patterns that narrow the inventory. Empty lifts the template's.
                        x-kubernetes-preserve-unknown-fields: true
                      diff_mode:
                        description: Shows what tasks change in files.
                        type: boolean
                      verbosity:
                        description: How much Ansible prints.
                        type: integer
                        minimum: 0
                        maximum: 5
                      execution_environment:
                        description: The execution environment to run in.
                        x-kubernetes-preserve-unknown-fields: true
                      forks:
                        description: How many hosts to work on at once.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      job_slice_count:
                        description: How many jobs to split the hosts over.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      timeout:
                        description: Seconds after which the job is stopped.
                        type: integer
                        minimum: -1
                        maximum: 2147483647
                      labels:
                        description: Labels for it and its jobs. Missing ones are created.
                        x-kubernetes-preserve-unknown-fields: true
                      instance_groups:
                        description: Where jobs run, most preferred first.
                        x-kubernetes-preserve-unknown-fields: true
                      allow_partial_prompts:
                        description: 'If it runs a workflow: accepts that a prompt or a variable reaches
                          only some of that workflow''s job nodes.'
                        type: boolean
                      related:
                        description: The edges and lists, where awx.awx.workflow_job_template has them.
                        type: object
                        properties:
                          success_nodes:
                            description: The nodes that follow if this one succeeds.
                            x-kubernetes-preserve-unknown-fields: true
                          failure_nodes:
                            description: The nodes that follow if it fails.
                            x-kubernetes-preserve-unknown-fields: true
                          always_nodes:
                            description: The nodes that follow either way.
                            x-kubernetes-preserve-unknown-fields: true
                          credentials:
                            description: The node's `credentials`.
                            x-kubernetes-preserve-unknown-fields: true
                          labels:
                            description: The node's `labels`.
                            x-kubernetes-preserve-unknown-fields: true
                          instance_groups:
                            description: The node's `instance_groups`.
                            x-kubernetes-preserve-unknown-fields: true
                      state:
                        description: '`absent` is the same as leaving the node out.'
                        type: string
                        enum:
                          - present
                          - absent
                    required:
                      - identifier
                inventory:
                  description: The inventory for the nodes whose template prompts for one.
                  x-kubernetes-int-or-string: true
                extra_vars:
                  description: Variables for every node.
                  x-kubernetes-preserve-unknown-fields: true
                limit:
                  description: Host patterns for the nodes whose template prompts for them.
                  x-kubernetes-preserve-unknown-fields: true
                job_tags:
                  description: Tags to run, likewise.
                  x-kubernetes-preserve-unknown-fields: true
                skip_tags:
                  description: Tags to leave out, likewise.
                  x-kubernetes-preserve-unknown-fields: true
                scm_branch:
                  description: The branch to run, likewise.
                  type: string
                allow_simultaneous:
                  description: Lets several of its jobs run at once.
                  type: boolean
                webhook_service:
                  description: The service whose webhooks launch it.
                  type: string
                  enum:
                    - ''
                    - github
                    - gitlab
                    - bitbucket_dc
                webhook_credential:
                  description: The token with which AWX reports back to that service.
                  x-kubernetes-int-or-string: true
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
                labels:
                  description: Labels for it and its jobs. Missing ones are created.
                  x-kubernetes-preserve-unknown-fields: true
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
                notification_templates_approvals:
                  description: Sent when an approval is asked for or answered.
                  x-kubernetes-preserve-unknown-fields: true
                ask_variables_on_launch:
                  description: Lets a launch set the variables.
                  type: boolean
                ask_inventory_on_launch:
                  description: Lets a launch set the inventory.
                  type: boolean
                ask_limit_on_launch:
                  description: Lets a launch set the limit.
                  type: boolean
                ask_scm_branch_on_launch:
                  description: Lets a launch set the scm branch.
                  type: boolean
                ask_labels_on_launch:
                  description: Lets a launch set the labels.
                  type: boolean
                ask_tags_on_launch:
                  description: Lets a launch set the tags.
                  type: boolean
                ask_skip_tags_on_launch:
                  description: Lets a launch set the skip tags.
                  type: boolean
                state:
                  description: '`absent` keeps the object out of AWX. `exists` waits for someone else
                    to make it, and writes nothing. Default: `present`.'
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
                - rule: (!has(self.no_organization) || !self.no_organization || !has(self.organization))
                    || oldSelf.hasValue() && !(!has(oldSelf.value().no_organization) || !oldSelf.value().no_organization
                    || !has(oldSelf.value().organization))
                  message: no_organization excludes organization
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
                inheritedFaults:
                  description: The prompts that were already wrong in AWX at the first check. They are
                    left until the spec is next edited.
                  type: array
                  maxItems: 5000
                  items:
                    type: string
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
