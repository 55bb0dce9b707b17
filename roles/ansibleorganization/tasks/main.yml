---
- name: Compare the organization with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleorganization_resource }}"
  register: __ansibleorganization_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleorganization_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the organization or delete it, and prune what no resource declares
  belfry.core.write_object:
    plan: "{{ __ansibleorganization_plan }}"
    steps:
      delete: awx.awx.organization
      save: awx.awx.organization
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Attach and detach the objects in its lists.
      attach: api
      # With `unmanaged: Delete`, say in an undeclared object's description when it will go, or take that back.
      notice: api
      # Once that time has come, save the object's manifest in a Secret.
      back_up: api
      # Delete the object. If a backup has failed, this step is not reached.
      delete_unmanaged: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleorganization_plan }}"
