---
- name: Compare the role definition with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleroledefinition_resource }}"
  register: __ansibleroledefinition_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleroledefinition_plan.done | default(true)

# The module awx.awx.role_definition cannot rename, clears a description that is left out, and knows no gateway.
- name: Delete the role definition
  belfry.core.awx_requests:
    plan: "{{ __ansibleroledefinition_plan }}"
    step: delete
  when: "'delete' in __ansibleroledefinition_plan.steps"

- name: Save the role definition
  belfry.core.awx_requests:
    plan: "{{ __ansibleroledefinition_plan }}"
    step: save
  when: "'save' in __ansibleroledefinition_plan.steps"

- name: Save an edit that clears a field
  belfry.core.awx_requests:
    plan: "{{ __ansibleroledefinition_plan }}"
    step: patch
  when: "'patch' in __ansibleroledefinition_plan.steps"

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleroledefinition_plan }}"
