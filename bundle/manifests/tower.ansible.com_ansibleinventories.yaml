apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleinventories.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleInventory
    plural: ansibleinventories
    shortNames:
    - awxinv
    singular: ansibleinventory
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
        description: An inventory, with its hosts, groups and sources. Those that
          others made are left alone, unless `exclusive`.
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
              copy_from:
                description: An inventory to start from as a copy. Used only when
                  creating.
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
              exclusive:
                description: Removes the hosts, groups and sources that nobody declared
                  or imported.
                type: boolean
              from_cluster:
                description: Objects in this namespace to keep in AWX as hosts.
                items:
                  properties:
                    api_version:
                      description: The API version, for a kind that the operator does
                        not know.
                      type: string
                    kind:
                      description: What becomes a host, such as `Pod` or `VirtualMachine`.
                      type: string
                    owner:
                      description: Takes those that belong to this object.
                      properties:
                        kind:
                          description: The owner's kind.
                          type: string
                        name:
                          description: The owner's name, in this namespace.
                          maxLength: 253
                          type: string
                      required:
                      - kind
                      - name
                      type: object
                    selector:
                      description: Takes those with these labels.
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - kind
                  type: object
                maxItems: 20
                type: array
              groups:
                description: Its groups.
                items:
                  properties:
                    children:
                      description: The groups in it.
                      x-kubernetes-preserve-unknown-fields: true
                    description:
                      description: A note for the people who see it in AWX.
                      type: string
                    hosts:
                      description: The hosts in it. Those that `hosts` does not list
                        are made too.
                      x-kubernetes-preserve-unknown-fields: true
                    imported:
                      description: A source imports it. It is created only with the
                        inventory, ahead of the first sync, and is never removed.
                      type: boolean
                    name:
                      description: Its name, which also identifies it.
                      maxLength: 512
                      type: string
                    variables:
                      description: Its variables.
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  type: object
                maxItems: 1000
                type: array
              host_filter:
                description: 'Smart: the query that picks its hosts.'
                type: string
              hosts:
                description: Its hosts.
                items:
                  properties:
                    description:
                      description: A note for the people who see it in AWX.
                      type: string
                    enabled:
                      description: Whether jobs run on it.
                      type: boolean
                    groups:
                      description: The groups it is in. Those that `groups` does not
                        list are made too.
                      x-kubernetes-preserve-unknown-fields: true
                    imported:
                      description: A source imports it. It is created only with the
                        inventory, ahead of the first sync, and is never removed.
                      type: boolean
                    instance_id:
                      description: The id by which an inventory source knows it.
                      maxLength: 1024
                      type: string
                    name:
                      description: Its name, which also identifies it.
                      maxLength: 512
                      type: string
                    variables:
                      description: Its variables.
                      x-kubernetes-preserve-unknown-fields: true
                  required:
                  - name
                  type: object
                maxItems: 5000
                type: array
              input_inventories:
                description: 'Constructed or federated: the inventories it is built
                  from.'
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
              kind:
                description: Empty for a plain inventory. Fixed once made. Only Ascender
                  has `federated`.
                enum:
                - ""
                - smart
                - constructed
                - federated
                type: string
              limit:
                description: 'Constructed: a host pattern that narrows the result.'
                type: string
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
                maxLength: 512
                type: string
              observe_only:
                description: Reports how AWX differs from the spec, and writes nothing.
                type: boolean
              opa_query_path:
                description: The policy that its jobs must pass, as `package/rule`.
                  Only on AWX and AAP with policy enforcement.
                maxLength: 128
                type: string
              organization:
                description: The organization it belongs to. Optional while AWX has
                  only one.
                x-kubernetes-int-or-string: true
              prevent_instance_group_fallback:
                description: Keeps jobs off the organization's instance groups.
                type: boolean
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
              source_vars:
                description: 'Constructed: the configuration of the `constructed`
                  plugin.'
                x-kubernetes-preserve-unknown-fields: true
              sources:
                description: Where AWX imports further hosts from.
                items:
                  properties:
                    credential:
                      description: The credential that the plugin logs in with.
                      x-kubernetes-int-or-string: true
                    description:
                      description: A note for the people who see it in AWX.
                      type: string
                    enabled_value:
                      description: The value of `enabled_var` that means it is.
                      type: string
                    enabled_var:
                      description: The host variable that says whether a host is enabled.
                      type: string
                    execution_environment:
                      description: The execution environment to sync in.
                      x-kubernetes-int-or-string: true
                    host_filter:
                      description: A regular expression that a host's name must match.
                      type: string
                    instance_groups:
                      description: Where it syncs, most preferred first. Only on Ascender
                        25.5 and later.
                      x-kubernetes-preserve-unknown-fields: true
                    limit:
                      description: A host pattern that narrows what is imported.
                      type: string
                    name:
                      description: Its name, which also identifies it.
                      maxLength: 512
                      type: string
                    notification_templates_error:
                      description: Sent when a job fails.
                      x-kubernetes-preserve-unknown-fields: true
                    notification_templates_started:
                      description: Sent when a job starts.
                      x-kubernetes-preserve-unknown-fields: true
                    notification_templates_success:
                      description: Sent when a job succeeds.
                      x-kubernetes-preserve-unknown-fields: true
                    overwrite:
                      description: Removes the hosts and groups that the source no
                        longer has.
                      type: boolean
                    overwrite_vars:
                      description: Replaces variables instead of merging them.
                      type: boolean
                    scm_branch:
                      description: 'For `scm`: another branch, if the project allows
                        that.'
                      maxLength: 1024
                      type: string
                    source:
                      description: The plugin, such as `scm`, `ec2` or `openshift_virtualization`.
                      type: string
                    source_path:
                      description: 'For `scm`: the file or folder in the project.'
                      maxLength: 1024
                      type: string
                    source_project:
                      description: 'For `scm`: the project that holds the inventory.'
                      x-kubernetes-int-or-string: true
                    source_vars:
                      description: The plugin's configuration.
                      x-kubernetes-preserve-unknown-fields: true
                    timeout:
                      description: Seconds after which a sync is stopped; 0 for AWX's
                        setting.
                      maximum: 2147483647
                      minimum: -1
                      type: integer
                    update_cache_timeout:
                      description: Seconds for which a sync is recent enough for a
                        job.
                      maximum: 2147483647
                      minimum: 0
                      type: integer
                    update_on_launch:
                      description: Syncs before each job.
                      type: boolean
                    verbosity:
                      description: How much a sync prints.
                      maximum: 2
                      minimum: 0
                      type: integer
                  required:
                  - name
                  - source
                  type: object
                maxItems: 100
                type: array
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
              sync_revision:
                description: Any value, such as a commit. A new one syncs once, and
                  Ready waits for that sync.
                x-kubernetes-preserve-unknown-fields: true
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              update_cache_timeout:
                description: 'Constructed: seconds for which a build is recent enough.'
                maximum: 2147483647
                minimum: 0
                type: integer
              variables:
                description: Variables for all its hosts.
                x-kubernetes-preserve-unknown-fields: true
              verbosity:
                description: 'Constructed: how much a build prints.'
                maximum: 2
                minimum: 0
                type: integer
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
              error:
                description: Whether the resource is stalled.
                type: boolean
              id:
                description: The id in AWX.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              imported:
                description: 'For `exclusive`: the ids of imported hosts and groups
                  that AWX did not mark.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
              syncId:
                description: The id of the failed sync that the message is about.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              syncRevision:
                description: The `sync_revision` last acted on. It is synced once
                  Ready is true.
                type: string
              syncs:
                description: By source, the sync that is due, under way or has failed.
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
