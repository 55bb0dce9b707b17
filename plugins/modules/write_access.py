DOCUMENTATION = """
module: write_access
short_description: Take the steps of an AnsibleAccess, each for the namespaces that need it
description:
  - The steps are taken in the plan's order, whatever the order of O(steps).
  - A failed write does not fail the task. M(belfry.core.report_access) puts it in status.
  - No token or password is in its arguments or its result.
author: The Belfry maintainers
options:
  plan:
    description: The result of M(belfry.core.plan_access).
    type: dict
    required: true
  steps:
    description:
      - The steps to take. Each has the full name of the C(awx.awx) module that sends it, or V(api).
      - Only C(save_users) and C(delete_users) can have a module. Behind a platform gateway it is not used.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Save the users, and give them their roles
  belfry.core.write_access:
    plan: "{{ __ansibleaccess_plan }}"
    steps:
      save_users: awx.awx.user
      set_roles: api
"""

RETURN = """
namespaces:
  description: The namespaces for which it wrote.
  type: list
  elements: str
  returned: always
"""
