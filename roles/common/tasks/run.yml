---
- name: Work out what the run needs
  belfry.core.plan_run:
    resource: "{{ common_resource }}"
    pods: "{{ groups['cr_all_pods'] | default([]) }}"
  register: __common_plan

- name: Start the runner Job, or report why not
  belfry.core.advance_run:
    resource: "{{ common_resource }}"
    plan: "{{ __common_plan }}"
  register: __common_advance
  when: __common_plan.step is defined

- name: Cancel the job in AWX
  belfry.core.cancel_run:
    resource: "{{ common_resource }}"
  register: __common_cancel
  when: __common_plan.cancel | default(false)

# An include, because the runtime would also react to this task's being skipped.
- name: Come back if the run changed meanwhile, or AWX did not answer
  ansible.builtin.include_tasks: requeue.yml
  vars:
    common_requeue_seconds: "{{ 10 if __common_cancel.again | default(false) else 1 }}"
  when: __common_advance.again | default(false) or __common_cancel.again | default(false)
