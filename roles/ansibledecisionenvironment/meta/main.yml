# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
galaxy_info:
  description: Reconcile one AnsibleDecisionEnvironment
  standalone: false
