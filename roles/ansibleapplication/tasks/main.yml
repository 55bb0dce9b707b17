---
# Each step is a request to the API. The awx.awx module knows only the controller, and puts the secret in its result.
- name: Compare the application with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleapplication_resource }}"
  register: __ansibleapplication_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleapplication_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the application, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleapplication_plan }}"
    steps:
      # Delete the application with its tokens. Its Secret stays.
      delete: api
      # Save it. Only the reply to its creation has the client secret, so the Secret of `write_client_to` is made
      # just before that request, and filled from the reply.
      save: api
      # Write a public application's client id into the Secret again.
      write_secret: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleapplication_plan }}"
