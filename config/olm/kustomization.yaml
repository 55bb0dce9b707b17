---
# What a bundle cannot hold. After an installation by OLM: kubectl apply -k config/olm
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namePrefix: resource-operator-
labels:
  - pairs:
      app.kubernetes.io/name: belfry
resources:
  - ../approvals
