DOCUMENTATION = """
module: change_runs
short_description: Cancel, release and delete some of a trigger's runs
description:
  - It takes the three lists of M(belfry.core.record_trigger).
  - If Kubernetes refuses, the trigger gets an Event. If that was a release, the result has C(again).
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleTrigger, as the runtime passes it. Only its identity is used.
    type: dict
    required: true
  cancel:
    description: The runs to cancel.
    type: list
    elements: dict
    required: true
  release:
    description: The runs whose suspension, with which they were created, is to end.
    type: list
    elements: dict
    required: true
  delete:
    description: The runs to delete.
    type: list
    elements: dict
    required: true
"""

EXAMPLES = """
- name: Cancel, release and delete runs
  belfry.core.change_runs:
    resource: "{{ _tower_ansible_com_ansibletrigger }}"
    cancel: "{{ record.cancel }}"
    release: "{{ record.release }}"
    delete: "{{ record.delete }}"
"""
