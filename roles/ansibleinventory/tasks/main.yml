---
- name: Compare the inventory with AWX, and report if there is nothing to write
  belfry.core.plan_object:
    resource: "{{ ansibleinventory_resource }}"
  register: __ansibleinventory_plan

- name: Stop if that was all
  ansible.builtin.meta: end_role
  when: __ansibleinventory_plan.done | default(true)

- name: Delete the inventory
  belfry.core.awx_module:
    plan: "{{ __ansibleinventory_plan }}"
    name: inventory
    step: delete
  when: "'delete' in __ansibleinventory_plan.steps"

- name: Sync a source's project once, if the source's own sync has failed
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: sync_project
  when: "'sync_project' in __ansibleinventory_plan.steps"

# Another reconcile follows, which edits the copy.
- name: Copy the inventory that a new one starts from
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: copy
  when: "'copy' in __ansibleinventory_plan.steps"

# A new one that takes more writes gets a working name, so that nobody uses it before it is whole.
- name: Save the inventory
  belfry.core.awx_module:
    plan: "{{ __ansibleinventory_plan }}"
    name: inventory
    step: save
  when: "'save' in __ansibleinventory_plan.steps"

# The module cannot clear a field, or keep the comments in variables.
- name: Save what the module cannot
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: patch
  when: "'patch' in __ansibleinventory_plan.steps"

- name: Save a constructed inventory's configuration and limit
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: construct
  when: "'construct' in __ansibleinventory_plan.steps"

- name: Attach and detach its instance groups and input inventories
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: attach
  when: "'attach' in __ansibleinventory_plan.steps"

- name: Remove the hosts, groups, members and sources that have left the spec, or that exclusive does not allow
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: prune
  when: "'prune' in __ansibleinventory_plan.steps"

# The modules for these take a call for each entry, and cannot empty a group.
- name: Save its groups
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: groups
  when: "'groups' in __ansibleinventory_plan.steps"

- name: Save its hosts
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: hosts
  when: "'hosts' in __ansibleinventory_plan.steps"

- name: Put hosts and groups into their groups
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: members
  when: "'members' in __ansibleinventory_plan.steps"

- name: Save its sources
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: sources
  when: "'sources' in __ansibleinventory_plan.steps"

- name: Enable new hosts, now that they are in their groups
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: enable
  when: "'enable' in __ansibleinventory_plan.steps"

- name: Give a new one its own name
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: name
  when: "'name' in __ansibleinventory_plan.steps"

- name: Sync the sources that are new or have changed, or all for a new sync_revision
  belfry.core.awx_requests:
    plan: "{{ __ansibleinventory_plan }}"
    step: sync
  when: "'sync' in __ansibleinventory_plan.steps"

- name: Check the result, and report it
  ansible.builtin.import_role:
    name: belfry.core.common
    tasks_from: report
    rolespec_validate: false
  vars:
    common_plan: "{{ __ansibleinventory_plan }}"
