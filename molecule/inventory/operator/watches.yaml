---
- group: inventory.example.com
  version: v1
  kind: Probe
  playbook: playbook.yml
  markUnsafe: true
  watchAnnotationsChanges: true
