---
- name: Reconcile a Fleet
  hosts: localhost
  gather_facts: false
  roles:
    - fleet
