# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ansiblejob.yaml
  - ansibleworkflow.yaml
  - ansibleadhoccommand.yaml
