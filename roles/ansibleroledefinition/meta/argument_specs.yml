# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleRoleDefinition
    description: 'A custom role: a named set of permissions, which users and teams can be granted on one
      sort of object.'
    options:
      ansibleroledefinition_resource:
        description: The AnsibleRoleDefinition, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
