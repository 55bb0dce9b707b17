DOCUMENTATION = """
module: review_object
short_description: Compare a resource with AWX
description:
  - Reports the outcome in status, unless AWX has to be written to. It then returns C(needs_writing).
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The resource, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Compare a resource with AWX
  belfry.core.review_object:
    resource: "{{ _tower_ansible_com_jobtemplate }}"
"""
