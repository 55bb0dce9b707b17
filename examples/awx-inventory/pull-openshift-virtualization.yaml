---
# AWX's built-in source, which runs kubevirt.core's plugin. It needs no project and no image of your own.
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: machines-by-kubevirt-core
spec:
  connection_secret: awx-access
  organization: Default
  sources:
    - name: cluster
      source: openshift_virtualization
      credential: cluster-reader
      source_vars:
        # Without this it lists all namespaces, which the account may not.
        namespaces: [awx]
      overwrite: true
      overwrite_vars: true
      update_on_launch: true
