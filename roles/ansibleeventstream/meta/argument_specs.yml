# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleEventStream
    description: 'An event stream: an address at which Event-Driven Ansible takes webhooks, and passes
      them to activations.'
    options:
      ansibleeventstream_resource:
        description: The AnsibleEventStream, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
