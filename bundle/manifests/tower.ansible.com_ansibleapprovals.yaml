apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
  labels:
    app.kubernetes.io/name: belfry
  name: ansibleapprovals.tower.ansible.com
spec:
  group: tower.ansible.com
  names:
    categories:
    - belfry
    kind: AnsibleApproval
    plural: ansibleapprovals
    shortNames:
    - awxapproval
    singular: ansibleapproval
  scope: Namespaced
  versions:
  - additionalPrinterColumns:
    - jsonPath: .spec.run
      name: Run
      type: string
    - jsonPath: .spec.approval
      name: Approval
      type: integer
    - jsonPath: .spec.decision
      name: Decision
      type: string
    - jsonPath: .spec.by
      name: By
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].status
      name: Ready
      type: string
    - jsonPath: .status.conditions[?(@.type=="Ready")].reason
      name: Reason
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
        description: Approves or denies one approval that a run's workflow waits for,
          in the name of the user who creates it.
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
              approval:
                description: An `id` from that run's `status.approvals`.
                maximum: 9007199254740992
                minimum: 1
                type: integer
              by:
                description: Your own username, as `kubectl auth whoami` shows it.
                maxLength: 1024
                type: string
              comment:
                description: A note for the record, such as the number of a change.
                maxLength: 1000
                type: string
              decision:
                description: The answer.
                enum:
                - Approve
                - Deny
                type: string
              run:
                description: The name of a run of any kind in this namespace.
                maxLength: 253
                type: string
            type: object
            x-kubernetes-validations:
            - message: run is required
              optionalOldSelf: true
              rule: (has(self.run)) || oldSelf.hasValue() && !(has(oldSelf.value().run))
            - message: approval is required
              optionalOldSelf: true
              rule: (has(self.approval)) || oldSelf.hasValue() && !(has(oldSelf.value().approval))
            - message: decision is required
              optionalOldSelf: true
              rule: (has(self.decision)) || oldSelf.hasValue() && !(has(oldSelf.value().decision))
            - message: by is required
              optionalOldSelf: true
              rule: (has(self.by)) || oldSelf.hasValue() && !(has(oldSelf.value().by))
            - message: run must name a run
              optionalOldSelf: true
              rule: (!has(self.run) || size(self.run) > 0) || oldSelf.hasValue() &&
                !(!has(oldSelf.value().run) || size(oldSelf.value().run) > 0)
            - message: the spec cannot be edited. Create another AnsibleApproval
              rule: self == oldSelf
          status:
            default:
              observedGeneration: -1
            description: What the operator found.
            properties:
              awxUser:
                description: The AWX user in whose name it was sent.
                type: string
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
              runUid:
                description: The UID of the run that was waiting for the approval.
                type: string
              sentAt:
                description: When the decision was sent. Absent if AWX has surely
                  not taken it.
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
