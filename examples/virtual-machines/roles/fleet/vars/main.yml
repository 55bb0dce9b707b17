---
fleet_name: "{{ ansible_operator_meta.name }}"
fleet_namespace: "{{ ansible_operator_meta.namespace }}"
fleet_spec: "{{ _infra_example_com_fleet.spec }}"
fleet_machine_names: "{{ fleet_spec.machines | map(attribute='name') | map('regex_replace', '^', fleet_name ~ '-') }}"
fleet_inventory_name: "{{ fleet_namespace }}/{{ fleet_name }}"
fleet_machine_jobs:
  run_template: "{{ fleet_spec.awx.configure_template_name | default('') }}"
  on_delete: "{{ fleet_spec.awx.unregister_template_name | default('') }}"
fleet_launched_annotation: infra.example.com/launched
# The annotation holds the UID, so that a copy of a Fleet's manifest gets a job of its own.
fleet_has_launched: >-
  {{ (_infra_example_com_fleet.metadata.annotations | default({})).get(fleet_launched_annotation)
     == _infra_example_com_fleet.metadata.uid }}
