DOCUMENTATION = """
module: advance_run
short_description: Carry out a run's plan
description:
  - Starts or replaces the runner Job, or reports why the run waits or has ended.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The run, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
  plan:
    description: The result of M(belfry.core.plan_run).
    type: dict
    required: true
  access:
    description: The result of the kubernetes.core.k8s handler that applied the plan's C(outdated_access), if any.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Carry out a run's plan
  belfry.core.advance_run:
    resource: "{{ _tower_ansible_com_ansiblejob }}"
    plan: "{{ run_plan }}"
    access: "{{ applied_access }}"
"""
