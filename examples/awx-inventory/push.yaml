---
# For an AWX that cannot reach the cluster's API: the operator sends the hosts.
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: machines-by-push
spec:
  connection_secret: awx-access
  organization: Default
  from_cluster:
    - kind: VirtualMachine
      selector: env=prod
    - kind: Pod
      owner: {kind: Deployment, name: web}
