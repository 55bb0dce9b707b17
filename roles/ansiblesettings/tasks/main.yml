---
- name: Compare the settings with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansiblesettings_resource }}"
  register: __ansiblesettings_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansiblesettings_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the settings, or reset them
  belfry.core.write_object:
    plan: "{{ __ansiblesettings_plan }}"
    steps:
      # Return the settings to AWX's defaults.
      delete: awx.awx.settings
      save: awx.awx.settings

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansiblesettings_plan }}"
