---
- name: Have the working tree running in the rig
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Build the images, and deploy the operator
      ansible.builtin.command:
        argv: [.venv/bin/python, -m, tests.rig, ensure]
        chdir: "{{ playbook_dir }}/.."
      register: __rig_ensure
      changed_when: __rig_ensure.stderr is search('Starting|Loading')
      timeout: 3600
