DOCUMENTATION = """
module: sweep_objects
short_description: Find the objects that need a reconcile
description:
  - Reads each AWX in bulk, updates status where that is enough, and annotates the resources that have to write.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
"""

EXAMPLES = """
- name: Find the objects that need a reconcile
  belfry.core.sweep_objects:
"""
