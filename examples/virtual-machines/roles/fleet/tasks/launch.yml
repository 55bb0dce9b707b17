---
# Belfry launches an AnsibleJob once, however often it is applied.
- name: Make the AnsibleJob
  kubernetes.core.k8s:
    namespace: "{{ fleet_namespace }}"
    template: job.yaml.j2

# Without this, deleting the AnsibleJob would bring a new one.
- name: Note the launch on the Fleet
  kubernetes.core.k8s:
    state: patched
    api_version: infra.example.com/v1alpha1
    kind: Fleet
    namespace: "{{ fleet_namespace }}"
    name: "{{ fleet_name }}"
    merge_type: [merge]
    definition:
      metadata:
        annotations: "{{ {fleet_launched_annotation: _infra_example_com_fleet.metadata.uid} }}"
