# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansibleinventories.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleInventory
    plural: ansibleinventories
    singular: ansibleinventory
    shortNames:
      - awxinv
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
          description: An inventory, with its hosts, groups and sources. Those that others made are left
            alone, unless `exclusive`.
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
                kind:
                  description: Empty for a plain inventory. Fixed once made. Only Ascender has `federated`.
                  type: string
                  enum:
                    - ''
                    - smart
                    - constructed
                    - federated
                variables:
                  description: Variables for all its hosts.
                  x-kubernetes-preserve-unknown-fields: true
                hosts:
                  description: Its hosts.
                  type: array
                  maxItems: 5000
                  items:
                    type: object
                    properties:
                      name:
                        description: Its name, which also identifies it.
                        type: string
                        maxLength: 512
                      imported:
                        description: A source imports it. It is created only with the inventory, ahead
                          of the first sync, and is never removed.
                        type: boolean
                      description:
                        description: A note for the people who see it in AWX.
                        type: string
                      enabled:
                        description: Whether jobs run on it.
                        type: boolean
                      instance_id:
                        description: The id by which an inventory source knows it.
                        type: string
                        maxLength: 1024
                      variables:
                        description: Its variables.
                        x-kubernetes-preserve-unknown-fields: true
                      groups:
                        description: The groups it is in. Those that `groups` does not list are made too.
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                      - name
                groups:
                  description: Its groups.
                  type: array
                  maxItems: 1000
                  items:
                    type: object
                    properties:
                      name:
                        description: Its name, which also identifies it.
                        type: string
                        maxLength: 512
                      imported:
                        description: A source imports it. It is created only with the inventory, ahead
                          of the first sync, and is never removed.
                        type: boolean
                      description:
                        description: A note for the people who see it in AWX.
                        type: string
                      variables:
                        description: Its variables.
                        x-kubernetes-preserve-unknown-fields: true
                      hosts:
                        description: The hosts in it. Those that `hosts` does not list are made too.
                        x-kubernetes-preserve-unknown-fields: true
                      children:
                        description: The groups in it.
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                      - name
                sources:
                  description: Where AWX imports further hosts from.
                  type: array
                  maxItems: 100
                  items:
                    type: object
                    properties:
                      name:
                        description: Its name, which also identifies it.
                        type: string
                        maxLength: 512
                      description:
                        description: A note for the people who see it in AWX.
                        type: string
                      source:
                        description: The plugin, such as `scm`, `ec2` or `openshift_virtualization`.
                        type: string
                      source_project:
                        description: 'For `scm`: the project that holds the inventory.'
                        x-kubernetes-int-or-string: true
                      source_path:
                        description: 'For `scm`: the file or folder in the project.'
                        type: string
                        maxLength: 1024
                      scm_branch:
                        description: 'For `scm`: another branch, if the project allows that.'
                        type: string
                        maxLength: 1024
                      source_vars:
                        description: The plugin's configuration.
                        x-kubernetes-preserve-unknown-fields: true
                      credential:
                        description: The credential that the plugin logs in with.
                        x-kubernetes-int-or-string: true
                      execution_environment:
                        description: The execution environment to sync in.
                        x-kubernetes-int-or-string: true
                      enabled_var:
                        description: The host variable that says whether a host is enabled.
                        type: string
                      enabled_value:
                        description: The value of `enabled_var` that means it is.
                        type: string
                      host_filter:
                        description: A regular expression that a host's name must match.
                        type: string
                      limit:
                        description: A host pattern that narrows what is imported.
                        type: string
                      overwrite:
                        description: Removes the hosts and groups that the source no longer has.
                        type: boolean
                      overwrite_vars:
                        description: Replaces variables instead of merging them.
                        type: boolean
                      update_on_launch:
                        description: Syncs before each job.
                        type: boolean
                      update_cache_timeout:
                        description: Seconds for which a sync is recent enough for a job.
                        type: integer
                        minimum: 0
                        maximum: 2147483647
                      timeout:
                        description: Seconds after which a sync is stopped; 0 for AWX's setting.
                        type: integer
                        minimum: -1
                        maximum: 2147483647
                      verbosity:
                        description: How much a sync prints.
                        type: integer
                        minimum: 0
                        maximum: 2
                      instance_groups:
                        description: Where it syncs, most preferred first. Only on Ascender 25.5 and later.
                        x-kubernetes-preserve-unknown-fields: true
                      notification_templates_started:
                        description: Sent when a job starts.
                        x-kubernetes-preserve-unknown-fields: true
                      notification_templates_success:
                        description: Sent when a job succeeds.
                        x-kubernetes-preserve-unknown-fields: true
                      notification_templates_error:
                        description: Sent when a job fails.
                        x-kubernetes-preserve-unknown-fields: true
                    required:
                      - name
                      - source
                from_cluster:
                  description: Objects in this namespace to keep in AWX as hosts.
                  type: array
                  maxItems: 20
                  items:
                    type: object
                    properties:
                      kind:
                        description: What becomes a host, such as `Pod` or `VirtualMachine`.
                        type: string
                      api_version:
                        description: The API version, for a kind that the operator does not know.
                        type: string
                      selector:
                        description: Takes those with these labels.
                        x-kubernetes-preserve-unknown-fields: true
                      owner:
                        description: Takes those that belong to this object.
                        type: object
                        properties:
                          kind:
                            description: The owner's kind.
                            type: string
                          name:
                            description: The owner's name, in this namespace.
                            type: string
                            maxLength: 253
                        required:
                          - kind
                          - name
                    required:
                      - kind
                exclusive:
                  description: Removes the hosts, groups and sources that nobody declared or imported.
                  type: boolean
                sync_revision:
                  description: Any value, such as a commit. A new one syncs once, and Ready waits for
                    that sync.
                  x-kubernetes-preserve-unknown-fields: true
                copy_from:
                  description: An inventory to start from as a copy. Used only when creating.
                  x-kubernetes-int-or-string: true
                instance_groups:
                  description: Where jobs run, most preferred first.
                  x-kubernetes-preserve-unknown-fields: true
                prevent_instance_group_fallback:
                  description: Keeps jobs off the organization's instance groups.
                  type: boolean
                opa_query_path:
                  description: The policy that its jobs must pass, as `package/rule`. Only on AWX and
                    AAP with policy enforcement.
                  type: string
                  maxLength: 128
                host_filter:
                  description: 'Smart: the query that picks its hosts.'
                  type: string
                input_inventories:
                  description: 'Constructed or federated: the inventories it is built from.'
                  x-kubernetes-preserve-unknown-fields: true
                source_vars:
                  description: 'Constructed: the configuration of the `constructed` plugin.'
                  x-kubernetes-preserve-unknown-fields: true
                limit:
                  description: 'Constructed: a host pattern that narrows the result.'
                  type: string
                update_cache_timeout:
                  description: 'Constructed: seconds for which a build is recent enough.'
                  type: integer
                  minimum: 0
                  maximum: 2147483647
                verbosity:
                  description: 'Constructed: how much a build prints.'
                  type: integer
                  minimum: 0
                  maximum: 2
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
                error:
                  description: Whether the resource is stalled.
                  type: boolean
                syncs:
                  description: By source, the sync that is due, under way or has failed.
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
                syncId:
                  description: The id of the failed sync that the message is about.
                  type: integer
                  minimum: 0
                  maximum: 9007199254740992
                syncRevision:
                  description: The `sync_revision` last acted on. It is synced once Ready is true.
                  type: string
                imported:
                  description: 'For `exclusive`: the ids of imported hosts and groups that AWX did not
                    mark.'
                  type: object
                  x-kubernetes-preserve-unknown-fields: true
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
