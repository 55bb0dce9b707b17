---
# Kubernetes itself removes the Deployment, the Service and the Ingress, which the resource owns.
- name: Delete the data
  when: not nextcloud_spec.keep_data
  block:
    - name: Delete the volume and the passwords
      kubernetes.core.k8s:
        state: absent
        namespace: "{{ nextcloud_namespace }}"
        kind: "{{ item.kind }}"
        name: "{{ item.name }}"
      loop:
        - {kind: PersistentVolumeClaim, name: "{{ nextcloud_name }}"}
        - {kind: Secret, name: "{{ nextcloud_name }}-passwords"}
      # The result of a deletion repeats the object.
      no_log: true

    - name: Delete the database
      when: nextcloud_uses_mysql
      block:
        # Unlike a deletion, this does not fail in a cluster that lacks the kind, which would block the finalizer.
        - name: Look for the MysqlCluster
          kubernetes.core.k8s_info:
            api_version: mysql.presslabs.org/v1alpha1
            kind: MysqlCluster
            namespace: "{{ nextcloud_namespace }}"
            name: "{{ nextcloud_name }}-db"
          register: __nextcloud_database

        - name: Delete the MysqlCluster
          kubernetes.core.k8s:
            state: absent
            definition: "{{ item }}"
          loop: "{{ __nextcloud_database.resources }}"
