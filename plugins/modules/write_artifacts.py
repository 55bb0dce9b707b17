DOCUMENTATION = """
module: write_artifacts
short_description: Write a run's artifacts to its Secret or ConfigMap
description:
  - Reads the artifacts from AWX, writes the object of C(write_artifacts_to), and reports the run's end.
  - Returns no artifact. Returns C(again) when the run or the object changed meanwhile.
  - An action plugin for Belfry's own roles.
author: The Belfry maintainers
options:
  resource:
    description: The run, as the runtime passes it. Only its identity is used; the rest is read again.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Write a run's artifacts
  belfry.core.write_artifacts:
    resource: "{{ _tower_ansible_com_ansiblejob }}"
"""
