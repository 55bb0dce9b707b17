---
- name: Run real modules in the resource's pods
  hosts: "{{ ansible_operator_meta.namespace }}__{{ ansible_operator_meta.name }}__pods"
  gather_facts: true
  gather_subset: [min]
  tasks:
    - name: Record what this host was told
      ansible.builtin.copy:
        dest: /tmp/told.json
        mode: "0644"
        content: "{{ told | to_json }}"
      vars:
        told:
          container: "{{ ansible_facts.env.CONTAINER }}"
          python: "{{ ansible_facts.python.executable }}"
          colour: "{{ colour }}"
          motto: "{{ motto }}"

- name: Run a module in one container
  hosts: cr_helper__containers
  gather_facts: false
  tasks:
    - name: Leave a mark
      ansible.builtin.file:
        path: /tmp/addressed
        state: touch
        mode: "0644"

- name: Keep the groups for the test
  hosts: localhost
  gather_facts: false
  tasks:
    - name: Write the groups
      ansible.builtin.copy:
        dest: /tmp/groups-of-{{ ansible_operator_meta.name }}.json
        mode: "0644"
        content: "{{ groups | to_json }}"
