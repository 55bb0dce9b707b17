---
- name: Compare the inventory with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleinventory_resource }}"
  register: __ansibleinventory_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleinventory_plan.done | default(true)

# Only the steps that the plan needs are taken, in the plan's order.
- name: Save the inventory, or delete it
  belfry.core.write_object:
    plan: "{{ __ansibleinventory_plan }}"
    steps:
      delete: awx.awx.inventory
      # Sync a source's project once, if the source's own sync has failed.
      sync_project: api
      # Copy the inventory that a new one starts from. Another reconcile follows, which edits the copy.
      copy: api
      # A new one that takes more writes gets a working name, so that nobody uses it before it is whole.
      save: awx.awx.inventory
      # Save an edit that the module cannot: it clears no field, and drops the comments in variables.
      patch: api
      # Save a constructed inventory's configuration and limit.
      construct: api
      # Attach and detach its instance groups and input inventories.
      attach: api
      # Remove the hosts, groups, members and sources that have left the spec, or that exclusive does not allow.
      prune: api
      # Save its groups. The modules for these take a call for each entry, and cannot empty a group.
      groups: api
      # Save its hosts.
      hosts: api
      # Put hosts and groups into their groups.
      members: api
      # Save its sources.
      sources: api
      # Enable new hosts, now that they are in their groups.
      enable: api
      # Give a new one its own name.
      name: api
      # Sync the sources that are new or have changed, or all for a new sync_revision.
      sync: api

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleinventory_plan }}"
