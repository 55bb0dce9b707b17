---
# The awx.awx modules know only the controller, so each step is a request to Event-Driven Ansible.
- name: Compare the decision environment with the server, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibledecisionenvironment_resource }}"
  register: __ansibledecisionenvironment_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibledecisionenvironment_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the decision environment, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibledecisionenvironment_plan }}"
    steps:
      # Delete it, once nothing uses it.
      delete: api
      save: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibledecisionenvironment_plan }}"
