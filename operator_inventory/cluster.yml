---
# Name this folder in an operator's ANSIBLE_INVENTORY, and each reconcile has its resource's pods in the group cr_pods.
plugin: belfry.core.cluster
