---
# Each step acts on the namespaces that need it. Trouble with one namespace does not stop the others.
- name: Find out what each namespace needs, and report if that is nothing
  belfry.core.plan_access:
    resource: "{{ ansibleaccess_resource }}"
  register: __ansibleaccess_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleaccess_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Take access away, and then give it
  belfry.core.write_access:
    plan: "{{ __ansibleaccess_plan }}"
    steps:
      # Delete the users of the namespaces that are no longer chosen. Revoking the token would not do: whoever held it
      # may have made other tokens, or set a password.
      delete_users: awx.awx.user
      # Delete their Secrets.
      delete_secrets: api
      # Save a user for each chosen namespace.
      save_users: awx.awx.user
      # Grant the listed roles, and revoke any other.
      set_roles: api
      # Revoke the tokens that were replaced a while ago, or never reached a Secret.
      revoke_tokens: api
      # Set a new password, log in with it to make a token, and put the token into the Secret. It uses neither
      # awx.awx.token nor kubernetes.core.k8s, because the runtime logs what passes between tasks.
      issue_tokens: api
      # Bring the host, CA and proxy in the other Secrets up to date.
      update_secrets: api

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
