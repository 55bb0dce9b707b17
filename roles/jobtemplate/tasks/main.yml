---
- name: Compare the template with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ jobtemplate_resource }}"
  register: __jobtemplate_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __jobtemplate_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the template, or delete it
  belfry.core.write_object:
    plan: "{{ __jobtemplate_plan }}"
    steps:
      delete: awx.awx.job_template
      # Sync the project once, if it lacks the playbook.
      sync_project: api
      # A new one that takes more writes gets a working name, so that nobody uses it before it is whole.
      save: awx.awx.job_template
      # Save or remove its survey.
      survey: api
      # Save an edit that the module cannot: it clears no field, and drops the comments in variables. An edit that
      # comes with a new survey is saved here too, so that nothing has changed if AWX refuses the survey.
      patch: api
      # Attach and detach its credentials, labels, instance groups and notifications.
      attach: api
      # Give a new one its own name.
      name: api
      # Read its webhook's key, and put that and the address into the Secret of `write_webhook_to`.
      write_secret: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __jobtemplate_plan }}"
