---
- name: Have the working tree running in the rig
  hosts: localhost
  connection: local
  gather_facts: false
  tasks:
    - name: Start the rig if need be, and deploy the operator
      ansible.builtin.command:
        argv: ["{{ ansible_playbook_python }}", -m, tests.rig, ensure]
        chdir: "{{ playbook_dir }}/.."
      register: __rig_ensure
      changed_when: __rig_ensure.stderr is search('Starting|Loading')
      # The first start builds ansible-operator.
      timeout: 3600
