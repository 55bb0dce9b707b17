# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
apiVersion: rbac.authorization.k8s.io/v1
kind: ClusterRole
metadata:
  name: viewer-role
  labels:
    rbac.authorization.k8s.io/aggregate-to-view: 'true'
rules:
  - apiGroups:
      - tower.ansible.com
    resources:
      - ansiblejobs
      - ansibleworkflows
      - ansibleadhoccommands
      - ansibletriggers
      - ansibleapprovals
      - ansiblesettings
      - ansibleorganizations
      - ansiblecredentialtypes
      - ansiblecredentials
      - ansibleexecutionenvironments
      - ansibleinstances
      - ansibleinstancegroups
      - ansiblenotificationtemplates
      - ansibleprojects
      - ansibleinventories
      - jobtemplates
      - workflowtemplates
      - ansibleroledefinitions
      - ansibleschedules
      - ansibleusers
      - ansibleedacredentials
      - ansibleedaprojects
      - ansibledecisionenvironments
      - ansibleeventstreams
      - ansiblerulebookactivations
      - ansibleteams
      - ansibleapplications
      - ansiblerolebindings
      - ansibleauthenticators
      - ansiblemodulecalls
      - ansibleaccesses
      - ansiblesweeps
    verbs:
      - get
      - list
      - watch
