---
- name: Publish
  hosts: all
  gather_facts: false
  tasks:
    - name: Publish artifacts
      ansible.builtin.set_stats:
        data:
          answer: 42
          endpoint: db.example.invalid
        aggregate: false
