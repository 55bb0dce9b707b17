---
- name: Write to AWX through the kind's awx.awx module, and report
  belfry.core.apply_object:
    resource: "{{ common_resource }}"
  register: __common_apply
  when: __common_review.needs_writing

# The runtime keeps the finalizer of a reconcile that asks for another. The sweep brings that forward when it can.
- name: Come back when the deletion has waited long enough
  ansible.builtin.include_tasks: requeue.yml
  vars:
    common_requeue_seconds: "{{ __common_apply.wait_seconds | default(__common_review.wait_seconds) }}"
  when: common_requeue_seconds | int > 0
