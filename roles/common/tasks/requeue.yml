---
- name: Ask for another reconcile  # noqa: fqcn[action] The runtime knows only the short name.
  requeue_after:
    seconds: "{{ common_requeue_seconds }}"
