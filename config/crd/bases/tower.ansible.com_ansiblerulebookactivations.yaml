# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansiblerulebookactivations.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleRulebookActivation
    plural: ansiblerulebookactivations
    singular: ansiblerulebookactivation
    shortNames:
      - edaactivation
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
        - name: State
          type: string
          jsonPath: .status.state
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
          description: A rulebook that Event-Driven Ansible keeps running. It is Ready while it runs,
            or is stopped as asked.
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
                project:
                  description: The AnsibleEdaProject's project, which has the rulebook.
                  x-kubernetes-int-or-string: true
                rulebook:
                  description: The file's path within the project's folder of rulebooks.
                  type: string
                  maxLength: 1024
                decision_environment:
                  description: The image that it runs in.
                  x-kubernetes-int-or-string: true
                credentials:
                  description: Its credentials. To launch jobs, it needs one of the type `Red Hat Ansible
                    Automation Platform`.
                  x-kubernetes-preserve-unknown-fields: true
                event_streams:
                  description: The sources of the rulebook that event streams replace.
                  type: array
                  maxItems: 100
                  items:
                    type: object
                    properties:
                      source_name:
                        description: The source's `name` in the rulebook. One without a name is `__SOURCE_1`,
                          `__SOURCE_2` and so on.
                        type: string
                        maxLength: 512
                      event_stream:
                        description: The event stream that takes its place.
                        x-kubernetes-int-or-string: true
                    required:
                      - source_name
                      - event_stream
                extra_vars:
                  description: The variables that the rulebook gets.
                  x-kubernetes-preserve-unknown-fields: true
                enabled:
                  description: 'Whether it runs. Default: `true`.'
                  type: boolean
                restart_on_change:
                  description: Restarts it when its rulebook's text or a credential has changed.
                  type: boolean
                restart_policy:
                  description: When the server starts it again after it has ended.
                  type: string
                  enum:
                    - on-failure
                    - always
                    - never
                log_level:
                  description: How much it logs.
                  type: string
                  enum:
                    - error
                    - info
                    - debug
                skip_audit_events:
                  description: Keeps no record of the rules that have fired.
                  type: boolean
                k8s_service_name:
                  description: The Service for a source that listens on a port.
                  type: string
                  maxLength: 63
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
                - rule: (has(self.project) || has(self.state) && self.state != 'present' || has(self.observe_only)
                    && self.observe_only) || oldSelf.hasValue() && !(has(oldSelf.value().project) || has(oldSelf.value().state)
                    && oldSelf.value().state != 'present' || has(oldSelf.value().observe_only) && oldSelf.value().observe_only)
                  message: project is required
                  optionalOldSelf: true
                - rule: (has(self.rulebook) || has(self.state) && self.state != 'present' || has(self.observe_only)
                    && self.observe_only) || oldSelf.hasValue() && !(has(oldSelf.value().rulebook) ||
                    has(oldSelf.value().state) && oldSelf.value().state != 'present' || has(oldSelf.value().observe_only)
                    && oldSelf.value().observe_only)
                  message: rulebook is required
                  optionalOldSelf: true
                - rule: (has(self.decision_environment) || has(self.state) && self.state != 'present'
                    || has(self.observe_only) && self.observe_only) || oldSelf.hasValue() && !(has(oldSelf.value().decision_environment)
                    || has(oldSelf.value().state) && oldSelf.value().state != 'present' || has(oldSelf.value().observe_only)
                    && oldSelf.value().observe_only)
                  message: decision_environment is required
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
                state:
                  description: What the server says of it, such as `starting`, `running`, `stopped` or
                    `failed`.
                  type: string
                log:
                  description: The last lines of its log, while it has failed or ended.
                  type: array
                  maxItems: 15
                  items:
                    type: string
                logOf:
                  description: When the activation last changed before `log` was read.
                  type: string
                stoppedForEdit:
                  description: Set from just before Belfry stops it for an edit until it runs again.
                  type: boolean
                startedWith:
                  description: 'With `restart_on_change`: a digest of its rulebook and credentials.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                vaulted:
                  description: A digest of the vault-encrypted variables that were sent, which the server
                    hides.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
