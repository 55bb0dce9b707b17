DOCUMENTATION = """
module: requeue_after
short_description: End the reconcile and ask for another
description:
  - The runtime knows this task by its short name only. Make it the last task, and never hide its result.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  seconds:
    description: When to reconcile again.
    type: int
    required: true
"""

EXAMPLES = """
- name: End the reconcile and ask for another
  requeue_after:
    seconds: 10
"""
