apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansiblemodulecalls.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleModuleCall
    plural: ansiblemodulecalls
    shortNames:
    - awxcall
    singular: ansiblemodulecall
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.module
      name: Module
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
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
        description: Calls one awx.awx module, once for each generation of the resource.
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
              args:
                description: Its arguments, without those of the connection.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              args_from:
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
                description: Arguments to take from Secrets. `inputs.password` sets
                  a key in a map.
                type: object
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
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              module:
                description: The module, with or without `awx.awx.`.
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
                type: string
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
              suspend:
                description: Pauses the resource. A run that has launched is still
                  followed to its end.
                type: boolean
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
            type: object
            x-kubernetes-validations:
            - message: module is required
              optionalOldSelf: true
              rule: (has(self.module)) || oldSelf.hasValue() && !(has(oldSelf.value().module))
            - message: connection_secret is required
              optionalOldSelf: true
              rule: (has(self.connection_secret) || has(self.tower_auth_secret)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().connection_secret) ||
                has(oldSelf.value().tower_auth_secret))
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              calledGeneration:
                description: The last generation for which the module was started.
                maximum: 9007199254740992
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
              id:
                description: The id in AWX.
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
              result:
                description: What the module said of `changed`, `id`, `name`, `status`
                  and `count`.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              retry:
                description: When a call that could not reach AWX is tried again.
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
