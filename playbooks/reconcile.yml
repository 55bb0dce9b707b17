---
- name: Reconcile a resource
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Run the role that watches.yaml names for its kind
      ansible.builtin.include_role:
        name: belfry.core.{{ belfry_role }}
