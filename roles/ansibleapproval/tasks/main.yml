---
# An AnsibleApproval is dealt with once. Each task reports a refusal in status, and a refusal is final.
- name: Check that the admission policy vouches for the signer, and that the run has this approval
  belfry.core.review_approval:
    resource: "{{ ansibleapproval_resource }}"
  register: __ansibleapproval_review

- name: Send the decision, if AWX shows that the approval is the run's and still open, and report what became of it
  belfry.core.decide_approval:
    resource: "{{ ansibleapproval_resource }}"
  register: __ansibleapproval_decision
  when: __ansibleapproval_review.goes_to_awx | default(false)

# The runtime would also react to the next task's being skipped.
- name: Stop unless AWX or Kubernetes did not answer
  ansible.builtin.meta: end_role
  when: not (__ansibleapproval_review.wait_seconds | default(0) or __ansibleapproval_decision.wait_seconds | default(0))

- name: Come back to try again
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: requeue
    rolespec_validate: false
  vars:
    common_requeue_seconds: "{{ __ansibleapproval_review.wait_seconds or __ansibleapproval_decision.wait_seconds }}"
