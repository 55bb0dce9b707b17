---
- name: Compare the resource with AWX, and report if nothing has to be written
  belfry.core.review_object:
    resource: "{{ common_resource }}"
  register: __common_review

- name: Write the difference, or hold the finalizer while a deletion waits
  ansible.builtin.include_tasks: object_write.yml
  when: __common_review.needs_writing | default(false) or __common_review.wait_seconds | default(0) > 0
