apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleprojects.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleProject
    plural: ansibleprojects
    shortNames:
    - awxproject
    singular: ansibleproject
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
    - jsonPath: .status.revision
      name: Revision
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
        description: 'A project: a source of playbooks. It is Ready once AWX has synced
          it.'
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
              allow_override:
                description: Lets job templates choose another branch.
                type: boolean
              backoff_limit:
                description: 'Runs only: how often Kubernetes replaces a crashed runner
                  pod. A new pod never launches again. Default: `3`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              branch:
                description: 'Deprecated: use `scm_branch`.'
                maxLength: 256
                type: string
              connection_secret:
                description: The Secret in this namespace that holds AWX's address
                  and login.
                maxLength: 253
                type: string
              credential:
                description: The Source Control credential.
                x-kubernetes-int-or-string: true
              default_environment:
                description: The execution environment of its templates' jobs.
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
              job_ttl:
                description: 'Runs only: seconds to keep the ended runner Job and
                  its log. Default: `3600`.'
                minimum: 0
                pattern: ^[0-9]+$
                x-kubernetes-int-or-string: true
              local_path:
                description: 'Manual projects: the folder in AWX''s project root.'
                maxLength: 1024
                type: string
              name:
                description: What AWX calls it; the resource's own name if left out.
                  Changing it renames the object.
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
              repo:
                description: 'Deprecated: use `scm_url`.'
                maxLength: 1024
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
              scm_branch:
                description: The branch, tag or commit to check out.
                maxLength: 256
                type: string
              scm_clean:
                description: Discards local changes before each sync.
                type: boolean
              scm_credential:
                description: 'Deprecated: use `credential`.'
                x-kubernetes-int-or-string: true
              scm_delete_on_update:
                description: Starts each sync from an empty folder.
                type: boolean
              scm_refspec:
                description: Further Git refs to fetch.
                maxLength: 1024
                type: string
              scm_track_submodules:
                description: Moves submodules to the tip of their branch.
                type: boolean
              scm_type:
                description: Where the content comes from. With `scm_url` and no type,
                  it is `git`.
                enum:
                - git
                - Git
                - GIT
                - svn
                - Svn
                - SVN
                - archive
                - Archive
                - ARCHIVE
                - insights
                - Insights
                - INSIGHTS
                - manual
                - Manual
                - MANUAL
                - ""
                type: string
              scm_update_cache_timeout:
                description: Seconds for which a sync is recent enough for a job.
                maximum: 2147483647
                minimum: 0
                type: integer
              scm_update_on_launch:
                description: Syncs before each job. On by default when the address
                  is spelt `repo`.
                type: boolean
              scm_url:
                description: The address of the repository or archive.
                maxLength: 1024
                type: string
              signature_validation_credential:
                description: The GPG key that the content must be signed with.
                x-kubernetes-int-or-string: true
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
              timeout:
                description: Seconds after which a sync is stopped; 0 for AWX's setting.
                maximum: 2147483647
                minimum: -1
                type: integer
              tower_auth_secret:
                description: 'Deprecated: use `connection_secret`.'
                maxLength: 253
                type: string
              webhook_ref_filter:
                description: A pattern such as `refs/heads/release-*`. A push to any
                  other ref starts no sync. Only on Ascender 25.5 and later.
                maxLength: 1024
                type: string
              webhook_service:
                description: The service whose webhooks sync it. Only on Ascender
                  25.5 and later.
                enum:
                - ""
                - github
                - gitlab
                - bitbucket_dc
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
              AnsibleProjectResult:
                description: 'For the old operator''s readers: `changed`, and `status:
                  error` when stalled.'
                type: object
                x-kubernetes-preserve-unknown-fields: true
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
              revision:
                description: The revision that AWX last synced.
                type: string
              secrets:
                description: Keyed digests that tell when a secret value has to be
                  sent again.
                type: object
                x-kubernetes-preserve-unknown-fields: true
              syncAfter:
                description: 'Until `syncRevision` is synced: only a sync with a higher
                  id counts.'
                maximum: 9007199254740992
                minimum: 0
                type: integer
              syncId:
                description: The id of the last sync, if it failed.
                maximum: 9007199254740992
                minimum: 0
                type: integer
              syncRevision:
                description: The `sync_revision` last acted on. It is synced once
                  Ready is true.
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
