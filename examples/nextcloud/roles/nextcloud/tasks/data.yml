---
# Server-side apply gets no owner reference from the runtime, so these can outlive the resource.
- name: Look for the passwords
  kubernetes.core.k8s_info:
    kind: Secret
    namespace: "{{ nextcloud_namespace }}"
    name: "{{ nextcloud_name }}-passwords"
  register: __nextcloud_passwords
  no_log: true

- name: Generate the passwords, once
  kubernetes.core.k8s:
    namespace: "{{ nextcloud_namespace }}"
    template: passwords.yaml.j2
    apply: true
    server_side_apply:
      field_manager: nextcloud-operator
  when: not __nextcloud_passwords.resources
  no_log: true

- name: Make the volume and the database
  kubernetes.core.k8s:
    namespace: "{{ nextcloud_namespace }}"
    template: data.yaml.j2
    apply: true
    server_side_apply:
      field_manager: nextcloud-operator
