---
- name: Clean up
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Stop the rig, if Molecule started it
      ansible.builtin.command:
        argv: [.venv/bin/python, -m, tests.rig, destroy]
        chdir: "{{ playbook_dir }}/.."
        removes: .venv/installed
      register: __rig_destroy
      changed_when: __rig_destroy.stderr is search('Stopping')
