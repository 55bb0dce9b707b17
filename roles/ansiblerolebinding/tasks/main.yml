---
- name: Compare the role binding with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansiblerolebinding_resource }}"
  register: __ansiblerolebinding_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansiblerolebinding_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Grant and revoke the role
  belfry.core.write_object:
    plan: "{{ __ansiblerolebinding_plan }}"
    steps:
      # Revoke all that the binding granted. The awx.awx modules for assignments know no gateway, and cannot revoke a
      # global role.
      delete: api
      # Grant the role, and revoke it from those who have left the spec.
      roles: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansiblerolebinding_plan }}"
