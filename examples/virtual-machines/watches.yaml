---
- group: infra.example.com
  version: v1alpha1
  kind: Fleet
  playbook: playbook.yml
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  # The playbook waits for what it makes, so a machine's many changes of status need start no reconcile.
  watchDependentResources: false
  # Read live, because the playbook reads these right after it writes them.
  blacklist:
    - {group: kubevirt.io, version: v1, kind: VirtualMachine}
    - {group: tower.ansible.com, version: v1alpha1, kind: AnsibleInventory}
    - {group: tower.ansible.com, version: v1alpha1, kind: AnsibleJob}
    - {group: tower.ansible.com, version: v1alpha1, kind: AnsibleTrigger}
