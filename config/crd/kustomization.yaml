# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bases/tower.ansible.com_ansiblejobs.yaml
  - bases/tower.ansible.com_ansibleworkflows.yaml
  - bases/tower.ansible.com_ansibleadhoccommands.yaml
  - bases/tower.ansible.com_ansiblesweeps.yaml
