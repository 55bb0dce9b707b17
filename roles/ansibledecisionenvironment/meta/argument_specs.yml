# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleDecisionEnvironment
    description: 'A decision environment: the image in which Event-Driven Ansible runs a rulebook.'
    options:
      ansibledecisionenvironment_resource:
        description: The AnsibleDecisionEnvironment, as the runtime passes it. Only its identity is used;
          the rest is read again.
        type: dict
