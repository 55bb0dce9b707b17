DOCUMENTATION = """
module: sweep_runs
short_description: Find the runs that need a reconcile
description:
  - Annotates them, and deletes finished runs whose time to live is over.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options: {}
"""

EXAMPLES = """
- name: Find the runs that need a reconcile
  belfry.core.sweep_runs:
"""
