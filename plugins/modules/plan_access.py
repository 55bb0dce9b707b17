DOCUMENTATION = """
module: plan_access
short_description: Compare an AnsibleAccess with the cluster and AWX, and plan its steps
description:
  - Only reads from AWX. If there is nothing to write, it reports the outcome in status.
author: The Belfry maintainers
options:
  resource:
    description: The resource, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Find out what each namespace needs
  belfry.core.plan_access:
    resource: "{{ ansibleaccess_resource }}"
  register: __ansibleaccess_plan
"""

RETURN = """
done:
  description: Whether the reconcile has nothing more to do.
  type: bool
  returned: always
steps:
  description: The steps that some namespace needs, in the order in which to take them.
  type: list
  elements: str
  returned: always
why:
  description: The namespaces that need something.
  type: str
  returned: unless done
"""
