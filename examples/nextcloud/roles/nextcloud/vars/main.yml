---
nextcloud_name: "{{ ansible_operator_meta.name }}"
nextcloud_namespace: "{{ ansible_operator_meta.namespace }}"
nextcloud_spec: "{{ _apps_example_com_nextcloud.spec }}"
nextcloud_labels:
  app.kubernetes.io/name: nextcloud
  app.kubernetes.io/instance: "{{ nextcloud_name }}"
nextcloud_uses_mysql: "{{ nextcloud_spec.database == 'mysql' }}"
nextcloud_scheme: "{{ 'https' if 'tls_secret' in nextcloud_spec else 'http' }}"
nextcloud_occ: php /var/www/html/occ --no-interaction --no-warnings
# Nextcloud's installer reads the host only once, so a later change has to go through occ.
nextcloud_address_settings:
  trusted_domains 1: "{{ nextcloud_spec.host }}"
  overwrite.cli.url: "{{ nextcloud_scheme }}://{{ nextcloud_spec.host }}"
  overwriteprotocol: "{{ nextcloud_scheme }}"
