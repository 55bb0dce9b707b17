# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleTrigger
    description: 'Makes runs: on a change, on a schedule, for each matching object, on a deletion, and
      on request.'
    options:
      ansibletrigger_resource:
        description: The AnsibleTrigger, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
