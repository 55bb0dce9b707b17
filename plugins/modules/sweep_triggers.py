DOCUMENTATION = """
module: sweep_triggers
short_description: Find the triggers that need a reconcile
description:
  - Annotates a trigger whose objects, Secrets or ConfigMaps have changed, whose run has ended, or that is late.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options: {}
"""

EXAMPLES = """
- name: Find the triggers that need a reconcile
  belfry.core.sweep_triggers:
"""
