---
# The runner, in the Job's pod, launches the job in AWX once, follows it, and writes the result. No task waits for that.
- name: Work out what the run needs
  belfry.core.plan_run:
    resource: "{{ ansiblejob_resource }}"
    pods: "{{ groups['cr_all_pods'] | default([]) }}"
  register: __ansiblejob_plan
  changed_when: __ansiblejob_plan.outdated_access | default([]) | length > 0
  notify: Update the runners' access

# It is seldom needed, and unlike a skipped task, a handler that is not notified costs no process.
- name: Give the namespace the runners' account, if the plan asks for it
  ansible.builtin.meta: flush_handlers

- name: Start the runner Job from runner_job.yaml.j2, or report why the run waits or has ended
  belfry.core.advance_run:
    resource: "{{ ansiblejob_resource }}"
    plan: "{{ __ansiblejob_plan }}"
    access: "{{ __ansiblejob_access | default({}) }}"
  register: __ansiblejob_advance
  when: __ansiblejob_plan.step is defined

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when:
    - not __ansiblejob_plan.cancel | default(false)
    - __ansiblejob_plan.step | default('') != 'write'
    - not __ansiblejob_advance.again | default(false)

- name: Write the artifacts to their Secret or ConfigMap, and report the run's end
  belfry.core.write_artifacts:
    resource: "{{ ansiblejob_resource }}"
  register: __ansiblejob_artifacts
  when: __ansiblejob_plan.step == 'write'

- name: Cancel the job in AWX
  belfry.core.cancel_run:
    resource: "{{ ansiblejob_resource }}"
  register: __ansiblejob_cancel
  when: __ansiblejob_plan.cancel

# An include, because the runtime would also react to this task's being skipped.
- name: Come back if the run changed meanwhile, or AWX did not answer
  ansible.builtin.include_role:
    name: belfry.core.common
    tasks_from: requeue
  vars:
    common_requeue_seconds: "{{ 10 if __ansiblejob_cancel.again | default(false) else 1 }}"
  when: >-
    __ansiblejob_advance.again | default(false)
    or __ansiblejob_artifacts.again | default(false)
    or __ansiblejob_cancel.again | default(false)
