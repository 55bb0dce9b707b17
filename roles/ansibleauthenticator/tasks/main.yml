---
# The awx.awx modules know only the controller, so each step is a request to the gateway.
- name: Compare the authenticator with the gateway, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleauthenticator_resource }}"
  register: __ansibleauthenticator_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleauthenticator_plan.done | default(true)

- name: Delete the authenticator with its maps
  belfry.core.awx_requests:
    plan: "{{ __ansibleauthenticator_plan }}"
    step: delete
  when: "'delete' in __ansibleauthenticator_plan.steps"

- name: Save the authenticator, disabled if nobody may sign in before its maps are in place
  belfry.core.awx_requests:
    plan: "{{ __ansibleauthenticator_plan }}"
    step: save
  when: "'save' in __ansibleauthenticator_plan.steps"

- name: Add its new maps, and then remove the old ones
  belfry.core.awx_requests:
    plan: "{{ __ansibleauthenticator_plan }}"
    step: maps
  when: "'maps' in __ansibleauthenticator_plan.steps"

- name: Enable it
  belfry.core.awx_requests:
    plan: "{{ __ansibleauthenticator_plan }}"
    step: enable
  when: "'enable' in __ansibleauthenticator_plan.steps"

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleauthenticator_plan }}"
