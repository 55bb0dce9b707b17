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
