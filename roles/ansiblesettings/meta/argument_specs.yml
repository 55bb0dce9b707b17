# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleSettings
    description: Some of the system settings of AWX or of the platform gateway. Several resources may
      each hold different ones.
    options:
      ansiblesettings_resource:
        description: The AnsibleSettings, as the runtime passes it. Only its identity is used; the rest
          is read again.
        type: dict
