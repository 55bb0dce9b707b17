---
- name: Respond to an alert
  hosts: all
  gather_facts: false
  tasks:
    - name: Say which disks are full
      ansible.builtin.debug:
        msg: "{{ ansible_eda.event.payload.alerts | map(attribute='labels') }}"
