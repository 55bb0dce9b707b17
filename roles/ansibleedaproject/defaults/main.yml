# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
ansibleedaproject_resource: '{{ _tower_ansible_com_ansibleedaproject }}'
