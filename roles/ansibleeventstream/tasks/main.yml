---
# The awx.awx modules know only the controller, so each step is a request to Event-Driven Ansible.
- name: Compare the event stream with the server, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleeventstream_resource }}"
  register: __ansibleeventstream_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleeventstream_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the event stream, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleeventstream_plan }}"
    steps:
      # Delete it, once nothing uses it.
      delete: api
      save: api
      # Write its address into the Secret of `write_url_to`.
      write_secret: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleeventstream_plan }}"
