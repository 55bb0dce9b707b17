# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
ansiblerulebookactivation_resource: '{{ _tower_ansible_com_ansiblerulebookactivation }}'
