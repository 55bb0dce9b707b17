---
- name: Compare the object with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ common_resource }}"
  register: __common_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __common_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the object, or delete it
  belfry.core.write_object:
    plan: "{{ __common_plan }}"
    steps:
      delete: awx.awx.{{ common_module }}
      save: awx.awx.{{ common_module }}
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Attach and detach the objects in its lists.
      attach: api

- name: Check the result, and report it
  ansible.builtin.import_tasks: report.yml
  vars:
    common_plan: "{{ __common_plan }}"
