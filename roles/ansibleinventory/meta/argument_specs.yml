# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleInventory
    description: An inventory, with its hosts, groups and sources. Those that others made are left alone,
      unless `exclusive`.
    options:
      ansibleinventory_resource:
        description: The AnsibleInventory, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
