# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleRulebookActivation
    description: A rulebook that Event-Driven Ansible keeps running. It is Ready while it runs, or is
      stopped as asked.
    options:
      ansiblerulebookactivation_resource:
        description: The AnsibleRulebookActivation, as the runtime passes it. Only its identity is used;
          the rest is read again.
        type: dict
