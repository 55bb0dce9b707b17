---
- name: Keep the instance group in AWX as declared
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: object
  vars:
    common_resource: "{{ _tower_ansible_com_ansibleinstancegroup }}"
