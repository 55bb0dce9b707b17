# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
ansibleeventstream_resource: '{{ _tower_ansible_com_ansibleeventstream }}'
