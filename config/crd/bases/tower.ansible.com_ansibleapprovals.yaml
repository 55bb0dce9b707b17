# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ansibleapprovals.tower.ansible.com
  annotations:
    argocd.argoproj.io/sync-options: Prune=false,Delete=false
    kustomize.toolkit.fluxcd.io/prune: disabled
spec:
  group: tower.ansible.com
  scope: Namespaced
  names:
    kind: AnsibleApproval
    plural: ansibleapprovals
    singular: ansibleapproval
    shortNames:
      - awxapproval
    categories:
      - belfry
  versions:
    - name: v1alpha1
      served: true
      storage: true
      subresources:
        status: {}
      additionalPrinterColumns:
        - name: Run
          type: string
          jsonPath: .spec.run
          priority: 0
        - name: Approval
          type: integer
          jsonPath: .spec.approval
          priority: 0
        - name: Decision
          type: string
          jsonPath: .spec.decision
          priority: 0
        - name: By
          type: string
          jsonPath: .spec.by
          priority: 0
        - name: Ready
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].status
          priority: 0
        - name: Reason
          type: string
          jsonPath: .status.conditions[?(@.type=="Ready")].reason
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
          description: Approves or denies one approval that a run's workflow waits for, in the name of
            the user who creates it.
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
                run:
                  description: The name of a run of any kind in this namespace.
                  type: string
                  maxLength: 253
                approval:
                  description: An `id` from that run's `status.approvals`.
                  type: integer
                  minimum: 1
                  maximum: 9007199254740992
                decision:
                  description: The answer.
                  type: string
                  enum:
                    - Approve
                    - Deny
                by:
                  description: Your own username, as `kubectl auth whoami` shows it.
                  type: string
                  maxLength: 1024
                comment:
                  description: A note for the record, such as the number of a change.
                  type: string
                  maxLength: 1000
              x-kubernetes-validations:
                - rule: (has(self.run)) || oldSelf.hasValue() && !(has(oldSelf.value().run))
                  message: run is required
                  optionalOldSelf: true
                - rule: (has(self.approval)) || oldSelf.hasValue() && !(has(oldSelf.value().approval))
                  message: approval is required
                  optionalOldSelf: true
                - rule: (has(self.decision)) || oldSelf.hasValue() && !(has(oldSelf.value().decision))
                  message: decision is required
                  optionalOldSelf: true
                - rule: (has(self.by)) || oldSelf.hasValue() && !(has(oldSelf.value().by))
                  message: by is required
                  optionalOldSelf: true
                - rule: (!has(self.run) || size(self.run) > 0) || oldSelf.hasValue() && !(!has(oldSelf.value().run)
                    || size(oldSelf.value().run) > 0)
                  message: run must name a run
                  optionalOldSelf: true
                - rule: self == oldSelf
                  message: the spec cannot be edited. Create another AnsibleApproval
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
                runUid:
                  description: The UID of the run that was waiting for the approval.
                  type: string
                sentAt:
                  description: When the decision was sent. Absent if AWX has surely not taken it.
                  type: string
                awxUser:
                  description: The AWX user in whose name it was sent.
                  type: string
              x-kubernetes-preserve-unknown-fields: true
              default:
                observedGeneration: -1
