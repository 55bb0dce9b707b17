---
# The awx.awx modules know only the controller, so each step is a request to the gateway.
- name: Compare the authenticator with the gateway, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleauthenticator_resource }}"
  register: __ansibleauthenticator_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleauthenticator_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the authenticator, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleauthenticator_plan }}"
    steps:
      # Delete the authenticator with its maps.
      delete: api
      # Save the authenticator, disabled if nobody may sign in before its maps are in place.
      save: api
      # Add its new maps, and then remove the old ones.
      maps: api
      # Enable it.
      enable: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleauthenticator_plan }}"
