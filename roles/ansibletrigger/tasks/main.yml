---
# One cause gives one run because of this order: a run is created suspended, recorded, and only then released.
# After a crash, a run that was not recorded has not launched, and a run that was recorded is never made again.
- name: Create the runs that are due, suspended
  belfry.core.create_due_runs:
    resource: "{{ ansibletrigger_resource }}"
  register: __ansibletrigger_creation

- name: Record the causes, the new runs, the results of earlier ones and what would hinder the next in status
  belfry.core.record_trigger:
    resource: "{{ ansibletrigger_resource }}"
    refusal: "{{ __ansibletrigger_creation.refusal | default({}) }}"
  register: __ansibletrigger_record

- name: Cancel, release and delete runs, in that order
  belfry.core.change_runs:
    resource: "{{ ansibletrigger_resource }}"
    # Those that a new cause replaces.
    cancel: "{{ __ansibletrigger_record.cancel }}"
    # The recorded ones, which then launch.
    release: "{{ __ansibletrigger_record.release }}"
    # The finished ones beyond history_limit.
    delete: "{{ __ansibletrigger_record.delete }}"
  register: __ansibletrigger_changes
  when: >-
    (__ansibletrigger_record.cancel | default([]) + __ansibletrigger_record.release | default([])
     + __ansibletrigger_record.delete | default([])) | length > 0

# The runtime would also react to the next task's being skipped.
- name: Stop unless the trigger has to come back before the sweep would bring it
  ansible.builtin.meta: end_role
  when: not (__ansibletrigger_record.wait_seconds | default(0) or __ansibletrigger_changes.again | default(false))

# The runtime keeps the finalizer of a reconcile that asks for another, which is how a deletion waits for on_delete.
- name: Come back at the schedule's next time, for a retry, or to see how a run has ended
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: requeue
    rolespec_validate: false
  vars:
    common_requeue_seconds: >-
      {{ 10 if __ansibletrigger_changes.again | default(false) else __ansibletrigger_record.wait_seconds }}
