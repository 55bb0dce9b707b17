DOCUMENTATION = """
module: plan_run
short_description: Decide what a run needs next
description:
  - Reads the run, its runner Job and what it depends on, and changes nothing.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The run, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
  pods:
    description: The inventory names of the run's pods.
    type: list
    elements: str
    required: true
"""

EXAMPLES = """
- name: Decide what a run needs next
  belfry.core.plan_run:
    resource: "{{ _tower_ansible_com_ansiblejob }}"
    pods: "{{ groups['cr_all_pods'] }}"
"""
