---
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: fleet-operator
rules:
  - apiGroups: [infra.example.com]
    resources: [fleets, fleets/status, fleets/finalizers]
    verbs: [get, list, watch, patch, update]
  - apiGroups: [kubevirt.io]
    resources: [virtualmachines]
    verbs: [get, list, create, patch, delete]
  - apiGroups: [tower.ansible.com]
    resources: [ansibleinventories, ansiblejobs, ansibletriggers]
    verbs: [get, create, patch]
  # The inventory finds the machines' addresses in these.
  - apiGroups: [kubevirt.io]
    resources: [virtualmachineinstances]
    verbs: [list]
  - apiGroups: [""]
    resources: [services]
    verbs: [list]
