# Made by `make generate` from plugins/plugin_utils/api. Do not edit.
---
argument_specs:
  main:
    short_description: Reconcile one AnsibleAuthenticator
    description: A way to sign in at the platform gateway, such as LDAP, SAML or OIDC, with the maps that
      say who gets what.
    options:
      ansibleauthenticator_resource:
        description: The AnsibleAuthenticator, as the runtime passes it. Only its identity is used; the
          rest is read again.
        type: dict
