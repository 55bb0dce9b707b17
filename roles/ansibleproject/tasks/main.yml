---
- name: Compare the project with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleproject_resource }}"
  register: __ansibleproject_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleproject_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the project, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleproject_plan }}"
    steps:
      delete: awx.awx.project
      # Save the project. AWX syncs it by itself if it is new, or if its address or branch changes.
      save: awx.awx.project
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Attach and detach its notifications.
      attach: api
      # Sync it, if sync_revision is new or its last sync failed.
      sync: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleproject_plan }}"
