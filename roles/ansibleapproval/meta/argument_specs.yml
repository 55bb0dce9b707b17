# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleApproval
    description: Approves or denies one approval that a run's workflow waits for, in the name of the user
      who creates it.
    options:
      ansibleapproval_resource:
        description: The AnsibleApproval, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
