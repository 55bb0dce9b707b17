---
- group: apps.example.com
  version: v1alpha1
  kind: Nextcloud
  # A `role:` watch would give one play on localhost, and none on the pods.
  playbook: playbook.yml
  markUnsafe: true
  snakeCaseParameters: false
  watchAnnotationsChanges: true
  finalizer:
    name: apps.example.com/data
    playbook: finalizer.yml
  # Read live: a stale "not found" from the cache would generate new passwords.
  blacklist:
    - {group: "", version: v1, kind: Secret}
