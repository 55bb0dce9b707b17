---
- name: Wait
  hosts: all
  gather_facts: false
  tasks:
    - name: Sleep
      ansible.builtin.command: sleep {{ seconds | default(5) | int }}
      changed_when: false
