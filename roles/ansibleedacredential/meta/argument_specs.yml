# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleEdaCredential
    description: A credential of Event-Driven Ansible, with its secret inputs taken from Secrets.
    options:
      ansibleedacredential_resource:
        description: The AnsibleEdaCredential, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
