---
- name: Compare the credential with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansiblecredential_resource }}"
  register: __ansiblecredential_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansiblecredential_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the credential, or delete it
  belfry.core.write_object:
    plan: "{{ __ansiblecredential_plan }}"
    steps:
      delete: awx.awx.credential
      # A new one that takes more writes gets a working name, so that nobody uses it before it is whole.
      save: awx.awx.credential
      # Save an edit that clears a field, which the module would leave out.
      patch: api
      # Remove the input sources that have left the spec.
      prune: api
      # Save its input sources.
      input_sources: api
      # Give a new one its own name.
      name: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansiblecredential_plan }}"
