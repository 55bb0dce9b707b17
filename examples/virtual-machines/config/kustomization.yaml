---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - crd.yaml
  - role.yaml
  - operator.yaml
images:
  - name: fleet-operator
    newName: fleet-operator
    newTag: dev
