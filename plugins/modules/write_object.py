DOCUMENTATION = """
module: write_object
short_description: Make a plan's writes, through an awx.awx module or AWX's API
description:
  - The writes are made in the plan's order, whatever the order of O(steps). A step that has no writes costs nothing.
  - A module gets the planned fields as its arguments, and builds and sends the request. It runs in Ansible's own
    process, so the login is in no argument, environment or file. Behind a platform gateway, writes to that use the API.
  - A role may split its steps among several such tasks. A task that would have to pass over a step writes nothing.
author: The Belfry maintainers
options:
  plan:
    description: The registered result of M(belfry.core.plan_object).
    type: dict
    required: true
  steps:
    description:
      - The steps to take. Each has the full name of the C(awx.awx) module that sends it, or V(api).
      - Only C(save) and C(delete) can have a module.
    type: dict
    required: true
"""

EXAMPLES = """
- name: Save the team, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleteam_plan }}"
    steps:
      delete: awx.awx.team
      save: awx.awx.team
      patch: api
      attach: api
      roles: api
"""

RETURN = """
id:
  description: The object's id in AWX, once it has one.
  type: int
  returned: always
stopped:
  description: Whether a write has failed. Later tasks then do nothing, and M(belfry.core.report_object) reports it.
  type: bool
  returned: always
"""
