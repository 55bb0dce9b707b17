---
- name: Make the passwords, the volume and the database
  ansible.builtin.import_tasks: data.yml

- name: Make the Deployment, the Service and the Ingress
  kubernetes.core.k8s:
    namespace: "{{ nextcloud_namespace }}"
    template: server.yaml.j2
    apply: true
    wait: true
    wait_sleep: 2
    wait_timeout: 600
