apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleeventstreams.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleEventStream
    plural: ansibleeventstreams
    shortNames:
    - edastream
    singular: ansibleeventstream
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
    - jsonPath: .status.streamUrl
      name: Address
      priority: 1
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
        description: 'An event stream: an address at which Event-Driven Ansible takes
          webhooks, and passes them to activations.'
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
              additional_data_headers:
                description: The HTTP headers that a rulebook gets with each event.
                x-kubernetes-preserve-unknown-fields: true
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
              credential:
                description: What senders must prove, such as a `Token Event Stream`
                  credential.
                x-kubernetes-int-or-string: true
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
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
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
              test_mode:
                description: Keeps the last event for a look in the web interface,
                  and passes none on.
                type: boolean
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              uuid:
                description: The part of the address that the server would choose
                  at random. Only on Event-Driven Ansible from August 2025 on.
                maxLength: 36
                type: string
              write_url_to:
                description: Where the address goes, under the key `url`.
                properties:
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
            - message: credential is required
              optionalOldSelf: true
              rule: (has(self.credential) || has(self.state) && self.state != 'present'
                || has(self.observe_only) && self.observe_only) || oldSelf.hasValue()
                && !(has(oldSelf.value().credential) || has(oldSelf.value().state)
                && oldSelf.value().state != 'present' || has(oldSelf.value().observe_only)
                && oldSelf.value().observe_only)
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
              streamUrl:
                description: The address to which senders post their events.
                type: string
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
