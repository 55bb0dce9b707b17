---
- name: Deploy Nextcloud
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Make the data and the server
      ansible.builtin.import_role:
        name: nextcloud

    - name: Find the pods that have started since this run began
      ansible.builtin.meta: refresh_inventory

    - name: Check that there is a pod to configure
      ansible.builtin.assert:
        that: groups.cr_pods | length > 0
        fail_msg: No Nextcloud pod is running. See `kubectl describe deployment {{ ansible_operator_meta.name }}`.
        quiet: true

- name: Configure Nextcloud from inside its pods
  hosts: "{{ ansible_operator_meta.namespace }}__{{ ansible_operator_meta.name }}__pods"
  gather_facts: false
  tasks:
    - name: Run occ
      ansible.builtin.import_role:
        name: nextcloud
        tasks_from: configure
