---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleExecutionEnvironment
metadata:
  name: belfry
spec:
  connection_secret: awx-access
  # Built from execution-environment.yml.
  image: registry.example.com/belfry-ee:0.1.0
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleProject
metadata:
  name: cluster-inventories
spec:
  connection_secret: awx-access
  organization: Default
  # A repository that holds project/cluster.yml at its root.
  scm_url: https://git.example.com/cluster-inventories.git
---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInventory
metadata:
  name: machines-by-belfry
spec:
  connection_secret: awx-access
  organization: Default
  sources:
    - name: cluster
      source: scm
      source_project: cluster-inventories
      source_path: cluster.yml
      credential: cluster-reader
      execution_environment: belfry
      overwrite: true
      overwrite_vars: true
      update_on_launch: true
