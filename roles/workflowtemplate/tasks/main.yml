---
- name: Compare the workflow with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ workflowtemplate_resource }}"
  register: __workflowtemplate_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __workflowtemplate_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the workflow, or delete it
  belfry.core.write_object:
    plan: "{{ __workflowtemplate_plan }}"
    steps:
      delete: awx.awx.workflow_job_template
      # A new one that takes more writes gets a working name, so that nobody uses it before it is whole.
      save: awx.awx.workflow_job_template
      # Save or remove its survey.
      survey: api
      # Save an edit that the module cannot: it clears no field, and drops the comments in variables. An edit that
      # comes with a new survey is saved here too, so that nothing has changed if AWX refuses the survey.
      patch: api
      # Attach and detach its labels and notifications.
      attach: api
      # Switch the old graph off, write the nodes and edges, and switch the new graph on. The module makes nodes before
      # their edges, and AWX starts a node without edges at once, outside any approval.
      workflow_nodes: api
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
    common_plan: "{{ __workflowtemplate_plan }}"
