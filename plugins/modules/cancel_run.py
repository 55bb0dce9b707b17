DOCUMENTATION = """
module: cancel_run
short_description: Cancel a run's job in AWX
description:
  - Returns C(again) when a deletion should wait for AWX to answer.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The run, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Cancel a run's job in AWX
  belfry.core.cancel_run:
    resource: "{{ _tower_ansible_com_ansiblejob }}"
"""
