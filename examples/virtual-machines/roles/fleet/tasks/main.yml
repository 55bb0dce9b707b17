---
- name: Provision the machines
  ansible.builtin.import_tasks: machines.yml

- name: Keep them in an AWX inventory
  kubernetes.core.k8s:
    namespace: "{{ fleet_namespace }}"
    template: inventory.yaml.j2
    wait: true
    wait_condition: {type: Ready}
    wait_sleep: 2
    wait_timeout: 300

- name: Launch the job on them
  ansible.builtin.import_tasks: launch.yml
  when: not fleet_has_launched
