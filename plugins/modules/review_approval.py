DOCUMENTATION = """
module: review_approval
short_description: Check an AnsibleApproval's signature and its run
description:
  - Asks only Kubernetes. Returns C(goes_to_awx), or reports the refusal in status.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The AnsibleApproval, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Check an AnsibleApproval's signature and its run
  belfry.core.review_approval:
    resource: "{{ _tower_ansible_com_ansibleapproval }}"
"""
