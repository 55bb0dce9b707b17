# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleJob
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblejob
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/finished
        operator: DoesNotExist
      - key: tower.ansible.com/unrecorded
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleWorkflow
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleworkflow
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/finished
        operator: DoesNotExist
      - key: tower.ansible.com/unrecorded
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleAdHocCommand
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleadhoccommand
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/finished
        operator: DoesNotExist
      - key: tower.ansible.com/unrecorded
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleTrigger
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibletrigger
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleApproval
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleapproval
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleSettings
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblesettings
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleOrganization
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleorganization
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleCredentialType
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblecredentialtype
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleCredential
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblecredential
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleExecutionEnvironment
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleexecutionenvironment
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleInstance
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleinstance
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleInstanceGroup
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleinstancegroup
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleNotificationTemplate
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblenotificationtemplate
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleProject
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleproject
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleInventory
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleinventory
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: JobTemplate
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: jobtemplate
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: WorkflowTemplate
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: workflowtemplate
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleRoleDefinition
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleroledefinition
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleSchedule
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleschedule
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleUser
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleuser
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleEdaCredential
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleedacredential
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleEdaProject
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleedaproject
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleDecisionEnvironment
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibledecisionenvironment
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleEventStream
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleeventstream
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleRulebookActivation
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblerulebookactivation
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleTeam
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleteam
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleApplication
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleapplication
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleRoleBinding
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblerolebinding
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleAuthenticator
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleauthenticator
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
  selector:
    matchExpressions:
      - key: tower.ansible.com/unchanged
        operator: DoesNotExist
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleModuleCall
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblemodulecall
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleAccess
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansibleaccess
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
  finalizer:
    name: tower.ansible.com/cleanup
    vars:
      belfry_finalizing: true
- group: tower.ansible.com
  version: v1alpha1
  kind: AnsibleSweep
  playbook: playbooks/reconcile.yml
  vars:
    belfry_role: ansiblesweep
  manageStatus: false
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  watchDependentResources: false
  maxRunnerArtifacts: 2
