---
# A new machine may not be in AWX's inventory yet, so the play takes its address from the trigger.
- name: Find the machine
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Add it to this job's inventory
      ansible.builtin.add_host:
        name: "{{ belfry_object.name }}"
        ansible_host: "{{ belfry_object.address }}"
        groups: machine

- name: Configure it
  hosts: machine
  gather_facts: false
  tasks:
    - name: Wait until cloud-init has let us in
      ansible.builtin.wait_for_connection:

    - name: Write its greeting
      ansible.builtin.copy:
        content: "{{ greeting | default('Hello') }}\n"
        dest: /etc/motd
        mode: "0644"
      become: true
