---
- name: Take the run one step further
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: run
  vars:
    common_resource: "{{ _tower_ansible_com_ansibleworkflow }}"
