DOCUMENTATION = """
module: report_access
short_description: Check what the steps of an AnsibleAccess have done, and write its status
description:
  - Compares the resource with the cluster and AWX once more.
author: The Belfry maintainers
options:
  plan:
    description: The result of M(belfry.core.plan_access).
    type: dict
    required: true
"""

EXAMPLES = """
- name: Check the result, and report it
  belfry.core.report_access:
    plan: "{{ __ansibleaccess_plan }}"
"""

RETURN = """
wait_seconds:
  description: If above 0, the resource needs another reconcile after this time.
  type: int
  returned: always
"""
