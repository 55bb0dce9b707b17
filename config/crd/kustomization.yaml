# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - bases/tower.ansible.com_ansiblejobs.yaml
  - bases/tower.ansible.com_ansibleworkflows.yaml
  - bases/tower.ansible.com_ansibleadhoccommands.yaml
  - bases/tower.ansible.com_ansibletriggers.yaml
  - bases/tower.ansible.com_ansibleapprovals.yaml
  - bases/tower.ansible.com_ansiblesettings.yaml
  - bases/tower.ansible.com_ansibleorganizations.yaml
  - bases/tower.ansible.com_ansiblecredentialtypes.yaml
  - bases/tower.ansible.com_ansiblecredentials.yaml
  - bases/tower.ansible.com_ansibleexecutionenvironments.yaml
  - bases/tower.ansible.com_ansibleinstances.yaml
  - bases/tower.ansible.com_ansibleinstancegroups.yaml
  - bases/tower.ansible.com_ansiblenotificationtemplates.yaml
  - bases/tower.ansible.com_ansibleprojects.yaml
  - bases/tower.ansible.com_ansibleinventories.yaml
  - bases/tower.ansible.com_jobtemplates.yaml
  - bases/tower.ansible.com_workflowtemplates.yaml
  - bases/tower.ansible.com_ansibleroledefinitions.yaml
  - bases/tower.ansible.com_ansibleschedules.yaml
  - bases/tower.ansible.com_ansibleusers.yaml
  - bases/tower.ansible.com_ansibleedacredentials.yaml
  - bases/tower.ansible.com_ansibleedaprojects.yaml
  - bases/tower.ansible.com_ansibledecisionenvironments.yaml
  - bases/tower.ansible.com_ansibleeventstreams.yaml
  - bases/tower.ansible.com_ansiblerulebookactivations.yaml
  - bases/tower.ansible.com_ansibleteams.yaml
  - bases/tower.ansible.com_ansibleapplications.yaml
  - bases/tower.ansible.com_ansiblerolebindings.yaml
  - bases/tower.ansible.com_ansibleauthenticators.yaml
  - bases/tower.ansible.com_ansiblemodulecalls.yaml
  - bases/tower.ansible.com_ansibleaccesses.yaml
  - bases/tower.ansible.com_ansiblesweeps.yaml
