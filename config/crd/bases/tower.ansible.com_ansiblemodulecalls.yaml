# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansiblemodulecalls.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleModuleCall
    plural: ansiblemodulecalls
    singular: ansiblemodulecall
    shortNames:
      - awxcall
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
          jsonPath: .spec.module
          priority: 0
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
          priority: 0
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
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
          description: Calls one awx.awx module, once for each generation of the resource.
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
                module:
                  description: The module, with or without `awx.awx.`.
                  type: string
                  enum:
                    - ad_hoc_command_cancel
                    - application
                    - bulk_host_create
                    - bulk_host_delete
                    - bulk_job_launch
                    - credential
                    - credential_input_source
                    - credential_type
                    - execution_environment
                    - group
                    - host
                    - instance
                    - instance_group
                    - inventory
                    - inventory_source
                    - inventory_source_update
                    - job_cancel
                    - job_list
                    - job_template
                    - label
                    - notification_template
                    - organization
                    - project
                    - project_update
                    - role
                    - role_definition
                    - role_team_assignment
                    - role_user_assignment
                    - schedule
                    - settings
                    - team
                    - user
                    - workflow_approval
                    - workflow_job_template
                    - workflow_job_template_node
                    - awx.awx.ad_hoc_command_cancel
                    - awx.awx.application
                    - awx.awx.bulk_host_create
                    - awx.awx.bulk_host_delete
                    - awx.awx.bulk_job_launch
                    - awx.awx.credential
                    - awx.awx.credential_input_source
                    - awx.awx.credential_type
                    - awx.awx.execution_environment
                    - awx.awx.group
                    - awx.awx.host
                    - awx.awx.instance
                    - awx.awx.instance_group
                    - awx.awx.inventory
                    - awx.awx.inventory_source
                    - awx.awx.inventory_source_update
                    - awx.awx.job_cancel
                    - awx.awx.job_list
                    - awx.awx.job_template
                    - awx.awx.label
                    - awx.awx.notification_template
                    - awx.awx.organization
                    - awx.awx.project
                    - awx.awx.project_update
                    - awx.awx.role
                    - awx.awx.role_definition
                    - awx.awx.role_team_assignment
                    - awx.awx.role_user_assignment
                    - awx.awx.schedule
                    - awx.awx.settings
                    - awx.awx.team
                    - awx.awx.user
                    - awx.awx.workflow_approval
                    - awx.awx.workflow_job_template
                    - awx.awx.workflow_job_template_node
                args:
                  description: Its arguments, without those of the connection.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                args_from:
                  description: Arguments to take from Secrets. `inputs.password` sets a key in a map.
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
                - rule: (has(self.module)) || oldSelf.hasValue() && !(has(oldSelf.value().module))
                  message: module is required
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
                calledGeneration:
                  description: The last generation for which the module was started.
                  type: integer
                  minimum: 0
                  maximum: 9007199254740992
                result:
                  description: What the module said of `changed`, `id`, `name`, `status` and `count`.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                retry:
                  description: When a call that could not reach AWX is tried again.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                lastHandledReconcile:
                  description: The `tower.ansible.com/reconcile` annotation last acted on.
                  type: string
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
