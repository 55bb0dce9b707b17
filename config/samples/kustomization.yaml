# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
resources:
  - ansiblejob.yaml
  - ansibleworkflow.yaml
  - ansibleadhoccommand.yaml
  - ansibletrigger.yaml
  - ansibleapproval.yaml
  - ansiblesettings.yaml
  - ansibleorganization.yaml
  - ansiblecredentialtype.yaml
  - ansiblecredential.yaml
  - ansibleexecutionenvironment.yaml
  - ansibleinstance.yaml
  - ansibleinstancegroup.yaml
  - ansiblenotificationtemplate.yaml
  - ansibleproject.yaml
  - ansibleinventory.yaml
  - jobtemplate.yaml
  - workflowtemplate.yaml
  - ansibleroledefinition.yaml
  - ansibleschedule.yaml
  - ansibleuser.yaml
  - ansibleedacredential.yaml
  - ansibleedaproject.yaml
  - ansibledecisionenvironment.yaml
  - ansibleeventstream.yaml
  - ansiblerulebookactivation.yaml
  - ansibleteam.yaml
  - ansibleapplication.yaml
  - ansiblerolebinding.yaml
  - ansibleauthenticator.yaml
  - ansiblemodulecall.yaml
  - ansibleaccess.yaml
