---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleInstanceGroup
metadata:
  name: batch-pods
spec:
  connection_secret: awx-access
  is_container_group: true
  max_concurrent_jobs: 20
  pod_spec_override:
    apiVersion: v1
    kind: Pod
    metadata:
      namespace: awx-jobs
    spec:
      containers:
        - name: worker
          args: [ansible-runner, worker, --private-data-dir=/runner]
