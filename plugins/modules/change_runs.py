DOCUMENTATION = """
module: change_runs
short_description: Release, cancel or delete some of a trigger's runs
description:
  - If Kubernetes refuses, the trigger gets an Event, and the result has C(again).
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleTrigger, as the runtime passes it. Only its identity is used.
    type: dict
    required: true
  change:
    description: What to do. To release a run is to end the suspension with which it was created.
    type: str
    choices: [release, cancel, delete]
    required: true
  runs:
    description: The list of that name from M(belfry.core.record_trigger).
    type: list
    elements: dict
    required: true
"""

EXAMPLES = """
- name: Release the recorded runs
  belfry.core.change_runs:
    resource: "{{ _tower_ansible_com_ansibletrigger }}"
    change: release
    runs: "{{ record.release }}"
"""
