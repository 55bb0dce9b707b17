---
# The runner, in the Job's pod, launches the job in AWX once, follows it, and writes the result. No task waits for that.
- name: Work out what the run needs
  belfry.core.plan_run:
    resource: "{{ ansiblejob_resource }}"
    pods: "{{ groups['cr_all_pods'] | default([]) }}"
  register: __ansiblejob_plan

- name: Give the namespace the runners' account, role and CA bundle, from runner_access.yaml.j2
  kubernetes.core.k8s:
    definition: "{{ __ansiblejob_plan.outdated_access }}"
    apply: true
    server_side_apply:
      field_manager: belfry
      force_conflicts: true
  # Past the runtime's proxy, which would need the right to watch these kinds. Empty means the pod's own account.
  environment:
    K8S_AUTH_KUBECONFIG: "{{ lookup('ansible.builtin.env', 'BELFRY_KUBECONFIG') }}"
    KUBECONFIG: "{{ lookup('ansible.builtin.env', 'BELFRY_KUBECONFIG') }}"
  register: __ansiblejob_access
  when: __ansiblejob_plan.outdated_access | default([]) | length > 0
  # The next task reports a failure in status. The runtime would retry a failed task at once, over and over.
  failed_when: false

- name: Start the runner Job from runner_job.yaml.j2, or report why the run waits or has ended
  belfry.core.advance_run:
    resource: "{{ ansiblejob_resource }}"
    plan: "{{ __ansiblejob_plan }}"
    access: "{{ __ansiblejob_access }}"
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
