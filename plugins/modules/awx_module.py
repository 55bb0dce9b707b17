DOCUMENTATION = """
module: awx_module
short_description: Run an awx.awx module over a resource's connection
description:
  - For a task that a role adds to the plan's writes. Only a reconcile that writes gets this far, and no drift is seen.
  - The module runs in Ansible's own process, so the login is in no argument, environment or file.
author: The Belfry maintainers
options:
  plan:
    description: The registered result of M(belfry.core.plan_object).
    type: dict
    required: true
  name:
    description: The module, without C(awx.awx.).
    type: str
    required: true
  arguments:
    description: The module's own arguments, without those for the connection.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Let the auditors read it
  belfry.core.awx_module:
    plan: "{{ __jobtemplate_plan }}"
    name: role
    arguments:
      teams: [Auditors]
      role: read
      job_templates: ["{{ __jobtemplate_saved.id }}"]
"""

RETURN = """
id:
  description: The id that the module returns, if it returns one.
  type: int
  returned: always
stopped:
  description: Whether a write has failed. Later tasks then do nothing, and M(belfry.core.report_object) reports it.
  type: bool
  returned: always
"""
