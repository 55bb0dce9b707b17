---
# Each step acts on the namespaces that need it. Trouble with one namespace does not stop the others.
- name: Find out what each namespace needs, and report if that is nothing
  belfry.core.plan_access:
    resource: "{{ ansibleaccess_resource }}"
  register: __ansibleaccess_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleaccess_plan.done | default(true)

# Revoking the token would not do: whoever held it may have made other tokens, or set a password.
- name: Delete the users of the namespaces that are no longer chosen
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: delete_users
    module: user
  when: "'delete_users' in __ansibleaccess_plan.steps"

- name: Delete their Secrets
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: delete_secrets
  when: "'delete_secrets' in __ansibleaccess_plan.steps"

- name: Save a user for each chosen namespace
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: save_users
    module: user
  when: "'save_users' in __ansibleaccess_plan.steps"

- name: Grant the listed roles, and revoke any other
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: set_roles
  when: "'set_roles' in __ansibleaccess_plan.steps"

- name: Revoke the tokens that were replaced a while ago, or never reached a Secret
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: revoke_tokens
  when: "'revoke_tokens' in __ansibleaccess_plan.steps"

# This is one task, and uses neither awx.awx.token nor kubernetes.core.k8s, because the runtime logs what passes
# between tasks.
- name: Set a new password, log in with it to make a token, and put the token into the Secret
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: issue_tokens
  when: "'issue_tokens' in __ansibleaccess_plan.steps"

- name: Bring the host, CA and proxy in the other Secrets up to date
  belfry.core.access_step:
    plan: "{{ __ansibleaccess_plan }}"
    step: update_secrets
  when: "'update_secrets' in __ansibleaccess_plan.steps"

- name: Check the result, and report it
  belfry.core.report_access:
    plan: "{{ __ansibleaccess_plan }}"
  register: __ansibleaccess_report

# The runtime would also react to the next task's being skipped.
- name: Stop unless another reconcile is needed
  ansible.builtin.meta: end_role
  when: __ansibleaccess_report.wait_seconds | default(0) == 0

# The runtime keeps the finalizer of a reconcile that asks for another.
- name: Come back for what is left
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: requeue
    rolespec_validate: false
  vars:
    common_requeue_seconds: "{{ __ansibleaccess_report.wait_seconds }}"
