# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
ansibledecisionenvironment_resource: '{{ _tower_ansible_com_ansibledecisionenvironment }}'
