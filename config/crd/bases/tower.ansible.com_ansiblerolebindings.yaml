# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansiblerolebindings.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleRoleBinding
    plural: ansiblerolebindings
    singular: ansiblerolebinding
    shortNames:
      - awxrolebinding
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
          description: One role for users and teams that no resource need own, such as those from LDAP.
            It revokes only what it granted.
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
                users:
                  description: The users who get the role. One that AWX does not have yet is waited for.
                  x-kubernetes-preserve-unknown-fields: true
                teams:
                  description: The teams that get the role. Write `Ops++Web` for team Ops of organization
                    Web.
                  x-kubernetes-preserve-unknown-fields: true
                role:
                  description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
                  type: string
                role_definition:
                  description: 'In place of `role`: the name of a role definition. A global one takes
                    no object.'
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
                  description: The organization that the role is on, or that the other object is in.
                  x-kubernetes-int-or-string: true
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
                - rule: (has(self.role) != has(self.role_definition)) || oldSelf.hasValue() && !(has(oldSelf.value().role)
                    != has(oldSelf.value().role_definition))
                  message: give either role or role_definition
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
                grants:
                  description: 'By user or team, the roles that it declares: true for those that it granted.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                bySuperuser:
                  description: Set if its login is a superuser's. Other namespaces' exclusive lists then
                    heed it.
                  type: boolean
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
