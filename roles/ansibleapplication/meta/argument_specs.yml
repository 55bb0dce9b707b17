# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleApplication
    description: An OAuth application, through which another program gets tokens. Its client id and secret
      go into a Secret.
    options:
      ansibleapplication_resource:
        description: The AnsibleApplication, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
