DOCUMENTATION = """
module: apply_object
short_description: Bring AWX in step with a resource
description:
  - Creates, updates or deletes the object through its awx.awx module, and reports the outcome in status.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The resource, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Bring AWX in step with a resource
  belfry.core.apply_object:
    resource: "{{ _tower_ansible_com_jobtemplate }}"
"""
