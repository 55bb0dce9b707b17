---
- name: Compare the role definition with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleroledefinition_resource }}"
  register: __ansibleroledefinition_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleroledefinition_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the role definition, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleroledefinition_plan }}"
    steps:
      # Delete the role definition. The module awx.awx.role_definition cannot rename, clears a description that is left
      # out, and knows no gateway.
      delete: api
      save: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleroledefinition_plan }}"
