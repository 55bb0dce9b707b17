---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleRoleDefinition
metadata:
  name: inventory-syncer
spec:
  connection_secret: awx-access
  name: Inventory syncer
  description: May see and sync every inventory of an organization
  content_type: organization
  permissions: [view_organization, view_inventory, update_inventory]
