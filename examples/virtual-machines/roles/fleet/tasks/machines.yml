---
- name: Make the machines
  kubevirt.core.kubevirt_vm:
    namespace: "{{ fleet_namespace }}"
    name: "{{ fleet_name }}-{{ item.name }}"
    labels:
      infra.example.com/fleet: "{{ fleet_name }}"
      kubevirt.io/domain: "{{ fleet_name }}-{{ item.name }}"
    run_strategy: Always
    instancetype: "{{ {'name': item.instance_type} if 'instance_type' in item else omit }}"
    preference: "{{ {'name': item.preference} if 'preference' in item else omit }}"
    data_volume_templates: "{{ lookup('ansible.builtin.template', 'disks.yaml.j2') | from_yaml }}"
    spec: "{{ lookup('ansible.builtin.template', 'machine.yaml.j2') | from_yaml }}"
  loop: "{{ fleet_spec.machines }}"
  loop_control:
    label: "{{ item.name }}"

- name: Delete the machines that have left the spec
  kubevirt.core.kubevirt_vm:
    state: absent
    namespace: "{{ fleet_namespace }}"
    name: "{{ item }}"
  loop: "{{ groups.cr_vms | map('extract', hostvars, 'k8s_name') | difference(fleet_machine_names) }}"

# Only now, so that they boot side by side.
- name: Wait for each machine's Ready condition
  kubevirt.core.kubevirt_vm_info:
    namespace: "{{ fleet_namespace }}"
    name: "{{ item }}"
    wait: true
    wait_sleep: 2
    wait_timeout: 900
  loop: "{{ fleet_machine_names }}"

- name: Look at the machines again
  ansible.builtin.meta: refresh_inventory

# A failure makes the runtime try again.
- name: Check that each machine has an address
  ansible.builtin.assert:
    that: not fleet_unreachable
    fail_msg: "No address yet for {{ fleet_unreachable | join(', ') }}. See `kubectl get virtualmachineinstances`."
    quiet: true
  vars:
    fleet_unreachable: >-
      {{ fleet_machine_names | difference(groups.cr_running_vms | map('extract', hostvars, 'k8s_name')) }}
