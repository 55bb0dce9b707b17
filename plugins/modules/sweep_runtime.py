DOCUMENTATION = """
module: sweep_runtime
short_description: Clear the runtime's leftover folders
description:
  - Removes the folders of resources that are not being reconciled.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options: {}
"""

EXAMPLES = """
- name: Clear the runtime's leftover folders
  belfry.core.sweep_runtime:
"""
