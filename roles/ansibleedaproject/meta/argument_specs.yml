# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleEdaProject
    description: 'A project of Event-Driven Ansible: a Git repository with rulebooks. It is Ready once
      it has been synced.'
    options:
      ansibleedaproject_resource:
        description: The AnsibleEdaProject, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
