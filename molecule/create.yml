---
- name: Have a cluster and an AWX
  hosts: localhost
  connection: local
  gather_facts: false
  module_defaults:
    ansible.builtin.command:
      chdir: "{{ playbook_dir }}/.."
  tasks:
    - name: Install the pinned tools and collections
      ansible.builtin.command:
        argv: [make, collections]
      register: __rig_tools
      changed_when: __rig_tools.stderr is search('Installing|Preparing')

    - name: Start the rig, unless it is running
      ansible.builtin.command:
        argv: [.venv/bin/python, -m, tests.rig, create]
      register: __rig_create
      changed_when: __rig_create.stderr is search('Starting')
      # The first start builds ansible-operator.
      timeout: 3600
