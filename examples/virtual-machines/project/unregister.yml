---
# The machine has gone, so this play cannot log in to it.
- name: Unregister a machine
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Say what to take out of DNS, monitoring or a subscription
      ansible.builtin.debug:
        msg: "{{ belfry_object.name }} had the address {{ belfry_object.address }}."
