---
- name: Compare the role binding with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansiblerolebinding_resource }}"
  register: __ansiblerolebinding_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansiblerolebinding_plan.done | default(true)

# The awx.awx modules for assignments know no gateway, and cannot revoke a global role.
- name: Revoke all that the binding granted
  belfry.core.awx_requests:
    plan: "{{ __ansiblerolebinding_plan }}"
    step: delete
  when: "'delete' in __ansiblerolebinding_plan.steps"

- name: Grant the role, and revoke it from those who have left the spec
  belfry.core.awx_requests:
    plan: "{{ __ansiblerolebinding_plan }}"
    step: roles
  when: "'roles' in __ansiblerolebinding_plan.steps"

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansiblerolebinding_plan }}"
