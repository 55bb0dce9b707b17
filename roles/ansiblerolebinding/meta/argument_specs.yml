# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleRoleBinding
    description: One role for users and teams that no resource need own, such as those from LDAP. It revokes
      only what it granted.
    options:
      ansiblerolebinding_resource:
        description: The AnsibleRoleBinding, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
