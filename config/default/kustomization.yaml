---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: awx
# The names are the old operator's, so that a deployment replaces it in place.
namePrefix: resource-operator-
labels:
  - pairs:
      app.kubernetes.io/name: belfry
resources:
  - ../crd
  - ../cluster
  - ../approvals
  - ../rbac
  - ../manager
