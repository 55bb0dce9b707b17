DOCUMENTATION = """
module: decide_approval
short_description: Send an AnsibleApproval's decision to AWX
description:
  - Reports the result in status. Returns C(wait_seconds) if it has to be tried again.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleApproval, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Send an AnsibleApproval's decision to AWX
  belfry.core.decide_approval:
    resource: "{{ _tower_ansible_com_ansibleapproval }}"
"""
