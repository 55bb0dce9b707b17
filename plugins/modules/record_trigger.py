DOCUMENTATION = """
module: record_trigger
short_description: Write a trigger's causes, runs and results into its status
description:
  - Returns the lists of runs C(release), C(cancel) and C(delete), for M(belfry.core.change_runs).
  - Returns as C(wait_seconds) when the trigger needs its next reconcile, or 0.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleTrigger, as the runtime passes it. Only its identity is used.
    type: dict
    required: true
  refusal:
    description: The C(refusal) of M(belfry.core.create_due_runs), which status then reports.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Record the causes, runs and results
  belfry.core.record_trigger:
    resource: "{{ _tower_ansible_com_ansibletrigger }}"
    refusal: "{{ creation.refusal }}"
  register: record
"""
