---
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleAuthenticator
metadata:
  name: directory
spec:
  connection_secret: awx-access
  type: ldap
  configuration:
    SERVER_URI: ["ldaps://ldap.example.com"]
    BIND_DN: cn=aap,ou=services,dc=example,dc=com
    USER_DN_TEMPLATE: uid=%(user)s,ou=people,dc=example,dc=com
    USER_ATTR_MAP: {email: mail, first_name: givenName, last_name: sn}
    GROUP_SEARCH: ["ou=groups,dc=example,dc=com", SCOPE_SUBTREE, (objectClass=groupOfNames)]
    GROUP_TYPE: MemberDNGroupType
    GROUP_TYPE_PARAMS: {member_attr: member, name_attr: cn}
  configuration_from:
    BIND_PASSWORD: {name: ldap-bind, key: password}
  maps:
    - name: Only staff may sign in
      map_type: allow
      revoke: true
      triggers:
        groups:
          has_or: ["cn=staff,ou=groups,dc=example,dc=com"]
    - name: Operators are in their team
      map_type: team
      role: Team Member
      organization: Default
      team: Operators
      revoke: true
      triggers:
        groups:
          has_or: ["cn=operators,ou=groups,dc=example,dc=com"]
