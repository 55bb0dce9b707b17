---
- name: Clean up after a deleted Nextcloud
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Remove the data, unless it is to be kept
      ansible.builtin.import_role:
        name: nextcloud
        tasks_from: remove
