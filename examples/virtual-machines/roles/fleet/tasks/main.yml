---
# First, so that no machine waits for a slower one.
- name: Have Belfry configure each machine when it is ready, and unregister it when it has gone
  kubernetes.core.k8s:
    namespace: "{{ fleet_namespace }}"
    template: trigger.yaml.j2
  when: fleet_machine_jobs.run_template | length > 0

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

- name: Launch the job on the whole fleet
  ansible.builtin.import_tasks: launch.yml
  when: fleet_spec.awx.job_template_name is defined and not fleet_has_launched
