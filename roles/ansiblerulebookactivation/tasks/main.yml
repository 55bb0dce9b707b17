---
# The awx.awx modules know only the controller, so each step is a request to Event-Driven Ansible.
- name: Compare the activation with the server, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansiblerulebookactivation_resource }}"
  register: __ansiblerulebookactivation_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansiblerulebookactivation_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the activation, or delete it
  belfry.core.write_object:
    plan: "{{ __ansiblerulebookactivation_plan }}"
    steps:
      # Delete it. The server stops it first.
      delete: api
      # Stop it, because the spec says so or because it cannot be edited while it runs.
      disable: api
      # Wait until it has stopped.
      wait: api
      # Save it. If the server refuses, and it was stopped only for this, start it again as it was.
      save: api
      # Start it, because the spec says so.
      enable: api
      # Start it again after an edit, or for restart_on_change.
      resume: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansiblerulebookactivation_plan }}"
