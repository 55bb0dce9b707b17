apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleaccesses.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleAccess
    plural: ansibleaccesses
    shortNames:
    - awxaccess
    singular: ansibleaccess
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
      type: string
    - jsonPath: .status.namespaceCount
      name: Namespaces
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
        description: Gives each chosen namespace an AWX user of its own, and a connection
          Secret. Only in the operator's namespace.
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
              approvals:
                description: Sends the namespaces' AnsibleApprovals with `connection_secret`,
                  so `roles` need not allow approving.
                type: boolean
              connection_secret:
                description: The Secret in this namespace that holds AWX's address
                  and a superuser's login.
                maxLength: 253
                type: string
              namespace_selector:
                additionalProperties:
                  type: string
                description: Chooses the watched namespaces that have all these labels.
                type: object
              namespaces:
                description: Chooses these namespaces. Use this or the selector.
                items:
                  maxLength: 63
                  type: string
                maxItems: 1000
                type: array
              request_timeout:
                description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                minimum: 1
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              roles:
                description: The roles of each namespace's user. Any other is revoked.
                items:
                  properties:
                    credential:
                      description: The credential that the role is on.
                      x-kubernetes-int-or-string: true
                    decision_environment:
                      description: The decision environment that the role is on.
                      x-kubernetes-int-or-string: true
                    eda_credential:
                      description: The credential of Event-Driven Ansible that the
                        role is on.
                      x-kubernetes-int-or-string: true
                    eda_project:
                      description: The project of Event-Driven Ansible that the role
                        is on.
                      x-kubernetes-int-or-string: true
                    event_stream:
                      description: The event stream that the role is on.
                      x-kubernetes-int-or-string: true
                    execution_environment:
                      description: The execution environment that the role is on.
                      x-kubernetes-int-or-string: true
                    instance_group:
                      description: The instance group that the role is on.
                      x-kubernetes-int-or-string: true
                    inventory:
                      description: The inventory that the role is on.
                      x-kubernetes-int-or-string: true
                    job_template:
                      description: The job template that the role is on.
                      x-kubernetes-int-or-string: true
                    notification_template:
                      description: The notification template that the role is on.
                      x-kubernetes-int-or-string: true
                    organization:
                      description: The organization that the role is on, or that the
                        other object is in.
                      x-kubernetes-int-or-string: true
                    project:
                      description: The project that the role is on.
                      x-kubernetes-int-or-string: true
                    role:
                      description: Such as `admin`, `execute`, `use`, `update`, `read`
                        or `project_admin`.
                      type: string
                    role_definition:
                      description: 'In place of `role`: the name of a role definition.
                        A global one takes no object.'
                      type: string
                    rulebook_activation:
                      description: The rulebook activation that the role is on.
                      x-kubernetes-int-or-string: true
                    team:
                      description: The team that the role is on.
                      x-kubernetes-int-or-string: true
                    workflow_job_template:
                      description: The workflow job template that the role is on.
                      x-kubernetes-int-or-string: true
                  type: object
                  x-kubernetes-validations:
                  - message: give either role or role_definition
                    rule: has(self.role) != has(self.role_definition)
                maxItems: 1000
                type: array
              rotate_after_days:
                description: 'The age at which a token is replaced. Default: `30`.'
                maximum: 3650
                minimum: 1
                type: integer
              secret_name:
                description: 'The Secret to make in each namespace. Default: `awx-access`.'
                maxLength: 253
                type: string
              share_proxy_login:
                description: Passes on the user and password in the `proxy` of `connection_secret`,
                  which are otherwise left out.
                type: boolean
              suspend:
                description: Pauses the resource, and so also revocation. Deleting
                  it still revokes.
                type: boolean
            type: object
            x-kubernetes-validations:
            - message: connection_secret is required
              optionalOldSelf: true
              rule: (has(self.connection_secret)) || oldSelf.hasValue() && !(has(oldSelf.value().connection_secret))
            - message: Set exactly one of namespace_selector and namespaces
              optionalOldSelf: true
              rule: (has(self.namespace_selector) != has(self.namespaces)) || oldSelf.hasValue()
                && !(has(oldSelf.value().namespace_selector) != has(oldSelf.value().namespaces))
            - message: namespace_selector needs a label, because an empty one would
                choose every namespace
              optionalOldSelf: true
              rule: (!has(self.namespace_selector) || size(self.namespace_selector)
                > 0) || oldSelf.hasValue() && !(!has(oldSelf.value().namespace_selector)
                || size(oldSelf.value().namespace_selector) > 0)
            - message: secret_name may have only lower-case letters, digits, dashes
                and dots
              optionalOldSelf: true
              rule: (!has(self.secret_name) || self.secret_name.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'))
                || oldSelf.hasValue() && !(!has(oldSelf.value().secret_name) || oldSelf.value().secret_name.matches('^[a-z0-9]([-a-z0-9]*[a-z0-9])?([.][a-z0-9]([-a-z0-9]*[a-z0-9])?)*$'))
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              conditions:
                description: Ready, Reconciling and Stalled, and Successful, Running
                  and Failure.
                items:
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                maxItems: 1000
                type: array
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
              namespaceCount:
                description: How many namespaces have a Secret with a live token.
                maximum: 2147483647
                minimum: 0
                type: integer
              observedGeneration:
                description: The generation that this status describes, or -1 until
                  the operator has first reported.
                maximum: 9007199254740992
                minimum: -1
                type: integer
              users:
                description: 'By username: the namespace, its Secret, the ids in AWX,
                  and any failed step.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
