# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleAccess
    description: Gives each chosen namespace an AWX user of its own, and a connection Secret. Only in
      the operator's namespace.
    options:
      ansibleaccess_resource:
        description: The AnsibleAccess, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
