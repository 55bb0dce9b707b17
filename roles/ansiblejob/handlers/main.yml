---
- name: Give the namespace the runners' account, role and CA bundle, from runner_access.yaml.j2
  kubernetes.core.k8s:
    definition: "{{ __ansiblejob_plan.outdated_access }}"
    apply: true
    server_side_apply:
      field_manager: belfry
      force_conflicts: true
  # Past the runtime's proxy, which would need the right to watch these kinds. Empty means the pod's own account.
  environment:
    K8S_AUTH_KUBECONFIG: "{{ lookup('ansible.builtin.env', 'BELFRY_KUBECONFIG') }}"
    KUBECONFIG: "{{ lookup('ansible.builtin.env', 'BELFRY_KUBECONFIG') }}"
  listen: Update the runners' access
  register: __ansiblejob_access
  # advance_run reports a failure in status. The runtime would retry a failed task at once, over and over.
  failed_when: false
