DOCUMENTATION = """
module: access_step
short_description: Take one step of an AnsibleAccess, for each namespace that needs it
description:
  - A failed write does not fail the task. M(belfry.core.report_access) puts it in status.
  - No token or password is in its arguments or its result.
author: The Belfry maintainers
options:
  plan:
    description: The result of M(belfry.core.plan_access).
    type: dict
    required: true
  step:
    description: The step to take.
    type: str
    required: true
    choices: [delete_users, delete_secrets, save_users, set_roles, revoke_tokens, issue_tokens, update_secrets]
  module:
    description: The C(awx.awx) module that saves or deletes a user. Behind a platform gateway it is not used.
    type: str
"""

EXAMPLES = """
- name: Grant the listed roles, and revoke any other
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: set_roles
"""

RETURN = """
namespaces:
  description: The namespaces for which it wrote.
  type: list
  elements: str
  returned: always
"""
