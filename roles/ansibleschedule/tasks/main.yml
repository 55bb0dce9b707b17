---
- name: Compare the schedule with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleschedule_resource }}"
  register: __ansibleschedule_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleschedule_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the schedule, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleschedule_plan }}"
    steps:
      delete: awx.awx.schedule
      # Disable the schedule, if AWX would now ignore one of its answers.
      disable: api
      # Save the schedule. It is saved as disabled if its credentials, labels or instance groups are about to change.
      save: awx.awx.schedule
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Attach and detach its credentials, labels and instance groups.
      attach: api
      # Enable it, now that it has all its answers.
      enable: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleschedule_plan }}"
