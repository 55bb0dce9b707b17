---
- name: Compare the project with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleproject_resource }}"
  register: __ansibleproject_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleproject_plan.done | default(true)

- name: Delete the project
  belfry.core.awx_module:
    plan: "{{ __ansibleproject_plan }}"
    name: project
    step: delete
  when: "'delete' in __ansibleproject_plan.steps"

# AWX syncs it by itself if it is new, or if its address or branch changes.
- name: Save the project
  belfry.core.awx_module:
    plan: "{{ __ansibleproject_plan }}"
    name: project
    step: save
  when: "'save' in __ansibleproject_plan.steps"

# The module leaves out a field that is to be cleared.
- name: Save what the module cannot
  belfry.core.awx_requests:
    plan: "{{ __ansibleproject_plan }}"
    step: patch
  when: "'patch' in __ansibleproject_plan.steps"

- name: Attach and detach its notifications
  belfry.core.awx_requests:
    plan: "{{ __ansibleproject_plan }}"
    step: attach
  when: "'attach' in __ansibleproject_plan.steps"

- name: Sync it, if sync_revision is new or its last sync failed
  belfry.core.awx_requests:
    plan: "{{ __ansibleproject_plan }}"
    step: sync
  when: "'sync' in __ansibleproject_plan.steps"

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleproject_plan }}"
