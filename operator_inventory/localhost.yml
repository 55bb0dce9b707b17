---
# ansible-operator writes this host itself only when ANSIBLE_INVENTORY is unset.
ungrouped:
  hosts:
    localhost:
      ansible_connection: local
      ansible_python_interpreter: "{{ ansible_playbook_python }}"
