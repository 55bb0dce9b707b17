# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansibleaccesses.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleAccess
    plural: ansibleaccesses
    singular: ansibleaccess
    shortNames:
      - awxaccess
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
        - name: Namespaces
          type: integer
          jsonPath: .status.namespaceCount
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
          description: Gives each chosen namespace an AWX user of its own, and a connection Secret. Only
            in the operator's namespace.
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
                namespace_selector:
                  description: Chooses the watched namespaces that have all these labels.
                  type: object
                  additionalProperties:
                    type: string
                namespaces:
                  description: Chooses these namespaces. Use this or the selector.
                  type: array
                  maxItems: 1000
                  items:
                    type: string
                    maxLength: 63
                secret_name:
                  description: 'The Secret to make in each namespace. Default: `awx-access`.'
                  type: string
                  maxLength: 253
                roles:
                  description: The roles of each namespace's user. Any other is revoked.
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    properties:
                      role:
                        description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
                        type: string
                      role_definition:
                        description: 'In place of `role`: the name of a role definition. A global one
                          takes no object.'
                        type: string
                      job_template:
                        description: The job template that the role is on.
                        x-kubernetes-int-or-string: true
                      workflow_job_template:
                        description: The workflow job template that the role is on.
                        x-kubernetes-int-or-string: true
                      project:
                        description: The project that the role is on.
                        x-kubernetes-int-or-string: true
                      inventory:
                        description: The inventory that the role is on.
                        x-kubernetes-int-or-string: true
                      credential:
                        description: The credential that the role is on.
                        x-kubernetes-int-or-string: true
                      instance_group:
                        description: The instance group that the role is on.
                        x-kubernetes-int-or-string: true
                      notification_template:
                        description: The notification template that the role is on.
                        x-kubernetes-int-or-string: true
                      execution_environment:
                        description: The execution environment that the role is on.
                        x-kubernetes-int-or-string: true
                      rulebook_activation:
                        description: The rulebook activation that the role is on.
                        x-kubernetes-int-or-string: true
                      event_stream:
                        description: The event stream that the role is on.
                        x-kubernetes-int-or-string: true
                      decision_environment:
                        description: The decision environment that the role is on.
                        x-kubernetes-int-or-string: true
                      eda_project:
                        description: The project of Event-Driven Ansible that the role is on.
                        x-kubernetes-int-or-string: true
                      eda_credential:
                        description: The credential of Event-Driven Ansible that the role is on.
                        x-kubernetes-int-or-string: true
                      team:
                        description: The team that the role is on.
                        x-kubernetes-int-or-string: true
                      organization:
                        description: The organization that the role is on, or that the other object is
                          in.
                        x-kubernetes-int-or-string: true
                    x-kubernetes-validations:
                      - rule: has(self.role) != has(self.role_definition)
                        message: give either role or role_definition
                approvals:
                  description: Sends the namespaces' AnsibleApprovals with `connection_secret`, so `roles`
                    need not allow approving.
                  type: boolean
                rotate_after_days:
                  description: 'The age at which a token is replaced. Default: `30`.'
                  type: integer
                  minimum: 1
                  maximum: 3650
                share_proxy_login:
                  description: Passes on the user and password in the `proxy` of `connection_secret`,
                    which are otherwise left out.
                  type: boolean
                connection_secret:
                  description: The Secret in this namespace that holds AWX's address and a superuser's
                    login.
                  type: string
                  maxLength: 253
                request_timeout:
                  description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                  x-kubernetes-int-or-string: true
                  pattern: ^[0-9]+$
                  minimum: 1
                suspend:
                  description: Pauses the resource, and so also revocation. Deleting it still revokes.
                  type: boolean
              x-kubernetes-validations:
                - rule: (has(self.connection_secret)) || oldSelf.hasValue() && !(has(oldSelf.value().connection_secret))
                  message: connection_secret is required
                  optionalOldSelf: true
                - rule: (has(self.namespace_selector) != has(self.namespaces)) || oldSelf.hasValue() &&
                    !(has(oldSelf.value().namespace_selector) != has(oldSelf.value().namespaces))
                  message: Set exactly one of namespace_selector and namespaces
                  optionalOldSelf: true
                - rule: (!has(self.namespace_selector) || size(self.namespace_selector) > 0) || oldSelf.hasValue()
                    && !(!has(oldSelf.value().namespace_selector) || size(oldSelf.value().namespace_selector)
                    > 0)
                  message: namespace_selector needs a label, because an empty one would choose every namespace
                  optionalOldSelf: true
                - rule: (!has(self.secret_name) || self.secret_name.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'))
                    || oldSelf.hasValue() && !(!has(oldSelf.value().secret_name) || oldSelf.value().secret_name.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'))
                  message: secret_name may have only lower-case letters, digits, dashes and dots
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
                namespaceCount:
                  description: How many namespaces have a Secret with a live token.
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                users:
                  description: 'By username: the namespace, its Secret, the ids in AWX, and any failed
                    step.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                lastHandledReconcile:
                  description: The `tower.ansible.com/reconcile` annotation last acted on.
                  type: string
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
