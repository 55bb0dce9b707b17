---
- name: Compare the team with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleteam_resource }}"
  register: __ansibleteam_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleteam_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the team, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleteam_plan }}"
    steps:
      delete: awx.awx.team
      save: awx.awx.team
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Add and remove its members.
      attach: api
      # Grant and revoke its roles.
      roles: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleteam_plan }}"
