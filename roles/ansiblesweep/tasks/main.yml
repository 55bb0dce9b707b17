---
# Several operators' anchors can be in sight of one that watches the whole cluster.
- name: Stop unless this is the operator's own anchor
  ansible.builtin.meta: end_play
  when: >-
    ansible_operator_meta.namespace ~ '/' ~ ansible_operator_meta.name
    != lookup('ansible.builtin.env', 'BELFRY_ANCHOR')

- name: Find the runs that need a reconcile
  belfry.core.sweep_runs:
  register: __ansiblesweep_runs

- name: Find the triggers that need a reconcile
  belfry.core.sweep_triggers:
  register: __ansiblesweep_triggers

- name: Find the objects that need a reconcile
  belfry.core.sweep_objects:
  register: __ansiblesweep_objects

- name: Clear the runtime's leftover folders
  belfry.core.sweep_runtime:
  register: __ansiblesweep_runtime

# The runtime logs the result of a task whose action is spelt `debug`, and of no other task that succeeds.
- name: Log what the sweep did, and what cut it short  # noqa: fqcn[action-core] The runtime knows only the short name.
  debug:
    msg: "{{ __ansiblesweep_notes }}"
  vars:
    __ansiblesweep_notes: >-
      {{ __ansiblesweep_runs.done + __ansiblesweep_triggers.done + __ansiblesweep_objects.done
         + __ansiblesweep_runtime.done }}
  when: __ansiblesweep_notes | length > 0
