---
# The awx.awx modules know only the controller, so each step is a request to Event-Driven Ansible.
- name: Compare the project with the server, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleedaproject_resource }}"
  register: __ansibleedaproject_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleedaproject_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the project, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleedaproject_plan }}"
    steps:
      # Delete it, once nothing uses it.
      delete: api
      # Wait for a sync that is under way, before starting another.
      wait: api
      # Save it. The server syncs a new one by itself.
      save: api
      # Sync it, if its source was edited, sync_revision is new, or its last sync failed.
      sync: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleedaproject_plan }}"
