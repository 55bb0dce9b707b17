---
- name: Compare the user with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleuser_resource }}"
  register: __ansibleuser_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleuser_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the user, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleuser_plan }}"
    steps:
      delete: awx.awx.user
      save: awx.awx.user
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Grant and revoke roles.
      roles: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleuser_plan }}"
