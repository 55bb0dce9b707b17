---
# `raw`, because Nextcloud's image has no Python.
- name: Read the settings
  ansible.builtin.raw: "{{ nextcloud_occ }} config:system:get -- {{ item.key.split() | map('quote') | join(' ') }}"
  loop: "{{ nextcloud_address_settings | combine(nextcloud_spec.settings) | dict2items }}"
  register: __nextcloud_settings
  changed_when: false
  # occ answers 1, and says nothing, for a setting that has no value.
  failed_when: __nextcloud_settings.rc != 0 and (__nextcloud_settings.rc != 1 or __nextcloud_settings.stdout != '')

- name: Change the settings that differ
  ansible.builtin.raw: >-
    {{ nextcloud_occ }} config:system:set {{ ('--value=' ~ item.item.value) | quote }}
    -- {{ item.item.key.split() | map('quote') | join(' ') }}
  loop: "{{ __nextcloud_settings.results }}"
  loop_control:
    label: "{{ item.item.key }}"
  when: item.rc != 0 or item.stdout | trim != item.item.value | trim
  changed_when: true

- name: List the apps
  ansible.builtin.raw: "{{ nextcloud_occ }} app:list --output=json"
  register: __nextcloud_apps
  changed_when: false

- name: Enable the apps that are off
  ansible.builtin.raw: "{{ nextcloud_occ }} app:enable {{ item | quote }}"
  loop: "{{ nextcloud_spec.apps }}"
  when: item not in (__nextcloud_apps.stdout | from_json).enabled
  changed_when: true
