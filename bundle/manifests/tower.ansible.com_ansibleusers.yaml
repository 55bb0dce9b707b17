apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleusers.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleUser
    plural: ansibleusers
    shortNames:
    - awxuser
    singular: ansibleuser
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
        description: A user account, with the roles that it is granted directly.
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
              email:
                description: The email address.
                maxLength: 254
                type: string
              exclusive:
                description: Also revokes the roles that no resource declares. The
                  user keeps its personal credentials.
                type: boolean
              first_name:
                description: The given name.
                maxLength: 150
                type: string
              is_superuser:
                description: May do anything in AWX.
                type: boolean
              is_system_auditor:
                description: May see everything in AWX.
                type: boolean
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              last_name:
                description: The family name.
                maxLength: 150
                type: string
              observe_only:
                description: Reports how AWX differs from the spec, and writes nothing.
                type: boolean
              organization:
                description: The organization that a new user is created in, as a
                  member. Its admins need no other right for that.
                x-kubernetes-int-or-string: true
              password:
                description: '`$encrypted$` leaves it to AWX. Any other text is the
                  password, for all who can read the resource to see.'
                type: string
              password_from:
                description: Takes the password from a Secret. A new user needs this
                  or `password`.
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
              preferred_language:
                description: The language of its pages, such as `fr`. Only on Ascender
                  25.4 and later.
                maxLength: 8
                type: string
              previous_names:
                description: Its earlier names. A new resource renames an object that
                  still has one of them, and makes no second.
                items:
                  maxLength: 512
                  type: string
                maxItems: 20
                type: array
              request_timeout:
                description: 'Seconds to wait for each reply from AWX. Default: `30`.'
                minimum: 1
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              roles:
                description: Roles to grant. Those that the user got in other ways
                  stay, unless `exclusive`.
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
              state:
                description: '`absent` keeps the object out of AWX. `exists` waits
                  for someone else to make it, and writes nothing. Default: `present`.'
                enum:
                - present
                - absent
                - exists
                type: string
              suspend:
                description: Pauses the resource. A run that has launched is still
                  followed to its end.
                type: boolean
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              username:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
            type: object
            x-kubernetes-validations:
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
