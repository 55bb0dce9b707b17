apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleorganizations.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleOrganization
    plural: ansibleorganizations
    shortNames:
    - awxorg
    singular: ansibleorganization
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
    - jsonPath: .status.unmanagedCount
      name: Unmanaged
      priority: 1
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
        description: An organization. It is deleted from AWX only when it is empty.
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
              default_environment:
                description: The execution environment of jobs that name none.
                x-kubernetes-int-or-string: true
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
              galaxy_credentials:
                description: The Galaxy servers to install from, in order.
                x-kubernetes-preserve-unknown-fields: true
              instance_groups:
                description: Where jobs run, most preferred first.
                x-kubernetes-preserve-unknown-fields: true
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              max_hosts:
                description: How many hosts it may manage; 0 for any number.
                maximum: 2147483647
                minimum: 0
                type: integer
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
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
              opa_query_path:
                description: The policy that its jobs must pass, as `package/rule`.
                  Only on AWX and AAP with policy enforcement.
                maxLength: 128
                type: string
              previous_names:
                description: Its earlier names. A new resource renames an object that
                  still has one of them, and makes no second.
                items:
                  maxLength: 512
                  type: string
                maxItems: 20
                type: array
              prune:
                description: 'What `unmanaged: Delete` deletes, and when.'
                properties:
                  after_seconds:
                    description: 'How long an object must be undeclared, without a
                      break. Default: `86400`.'
                    maximum: 2147483647
                    minimum: 1
                    type: integer
                  keep:
                    description: Names that are never deleted. `*` stands for any
                      text.
                    items:
                      maxLength: 512
                      type: string
                    maxItems: 200
                    type: array
                  kinds:
                    description: The kinds of object that may be deleted.
                    items:
                      enum:
                      - JobTemplate
                      - WorkflowTemplate
                      - AnsibleSchedule
                      - AnsibleProject
                      - AnsibleInventory
                      - AnsibleCredential
                      - AnsibleTeam
                      - AnsibleNotificationTemplate
                      - AnsibleExecutionEnvironment
                      type: string
                    maxItems: 20
                    type: array
                  max_objects:
                    description: 'If more objects than this are undeclared, none is
                      deleted. Default: `10`.'
                    maximum: 2147483647
                    minimum: 1
                    type: integer
                required:
                - kinds
                type: object
                x-kubernetes-validations:
                - message: kinds must name at least one kind
                  rule: size(self.kinds) > 0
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
              unmanaged:
                description: '`Report` lists in status what is in it that no resource
                  declares. `Delete` also acts on `prune`.'
                enum:
                - Ignore
                - Report
                - Delete
                type: string
            type: object
            x-kubernetes-validations:
            - message: connection_secret is required
              optionalOldSelf: true
              rule: (has(self.connection_secret) || has(self.tower_auth_secret)) ||
                oldSelf.hasValue() && !(has(oldSelf.value().connection_secret) ||
                has(oldSelf.value().tower_auth_secret))
            - message: 'unmanaged: Delete needs prune.kinds'
              optionalOldSelf: true
              rule: (!has(self.unmanaged) || self.unmanaged != 'Delete' || has(self.prune))
                || oldSelf.hasValue() && !(!has(oldSelf.value().unmanaged) || oldSelf.value().unmanaged
                != 'Delete' || has(oldSelf.value().prune))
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
              prune:
                description: 'What `unmanaged: Delete` has seen and announced so far.'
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
              unmanaged:
                description: The first 200 objects that nobody declares.
                items:
                  properties:
                    deleteAfter:
                      description: 'With `unmanaged: Delete`: the time after which
                        it is deleted.'
                      type: string
                    id:
                      description: Its id in AWX.
                      maximum: 9007199254740992
                      minimum: 0
                      type: integer
                    kept:
                      description: 'With `unmanaged: Delete`: why it is not deleted,
                        although `prune` covers it.'
                      type: string
                    kind:
                      description: The kind of resource that could declare it.
                      type: string
                    name:
                      description: Its name in AWX.
                      type: string
                  type: object
                maxItems: 200
                type: array
              unmanagedCount:
                description: How many objects in it no resource declares.
                maximum: 2147483647
                minimum: 0
                type: integer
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
