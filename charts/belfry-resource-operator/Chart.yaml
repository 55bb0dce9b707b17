---
apiVersion: v2
name: belfry-resource-operator
description: Belfry Resource Operator runs and configures AWX and Ansible Automation Platform from Kubernetes
type: application
version: 0.1.0
appVersion: 0.1.0
# The suffix admits the versions of managed clusters, such as 1.30.4-eks-a737599.
kubeVersion: ">=1.30.0-0"
keywords: [ansible, awx, gitops, operator]
