DOCUMENTATION = """
module: create_due_runs
short_description: Create the runs that a trigger is due to make
description:
  - The runs are suspended, so none launches before M(belfry.core.record_trigger) has recorded it.
  - Returns their names as C(created), and as C(refusal) why one could not be created.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleTrigger, as the runtime passes it. Only its identity is used.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Create the runs that are due
  belfry.core.create_due_runs:
    resource: "{{ _tower_ansible_com_ansibletrigger }}"
  register: creation
"""
