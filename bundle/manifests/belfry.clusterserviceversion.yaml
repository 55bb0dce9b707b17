apiVersion: operators.coreos.com/v1alpha1
kind: ClusterServiceVersion
metadata:
  annotations:
    alm-examples: |-
      [
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleJob",
          "metadata": {
            "name": "hello"
          },
          "spec": {
            "connection_secret": "awx-access",
            "extra_vars": {
              "greeting": "Hello from Kubernetes"
            },
            "job_template_name": "Demo Job Template"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleWorkflow",
          "metadata": {
            "name": "release"
          },
          "spec": {
            "connection_secret": "awx-access",
            "extra_vars": {
              "version": "2.4.0"
            },
            "workflow_template_name": "Demo Workflow"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleAdHocCommand",
          "metadata": {
            "name": "ping-all"
          },
          "spec": {
            "connection_secret": "awx-access",
            "credential": "Demo Credential",
            "inventory": "Demo Inventory",
            "module_name": "ping"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleTrigger",
          "metadata": {
            "name": "nightly"
          },
          "spec": {
            "retries": 2,
            "run_template": {
              "kind": "AnsibleJob",
              "spec": {
                "connection_secret": "awx-access",
                "job_template_name": "Demo Job Template"
              }
            },
            "schedule": "30 2 * * *",
            "time_zone": "Europe/Berlin"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleSettings",
          "metadata": {
            "name": "job-limits"
          },
          "spec": {
            "connection_secret": "awx-access",
            "settings": {
              "CUSTOM_LOGIN_INFO": "This AWX is configured from Git.",
              "DEFAULT_JOB_TIMEOUT": 7200
            }
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleOrganization",
          "metadata": {
            "name": "platform"
          },
          "spec": {
            "connection_secret": "awx-access",
            "description": "The platform team's automation",
            "name": "Platform"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleCredentialType",
          "metadata": {
            "name": "api-token"
          },
          "spec": {
            "connection_secret": "awx-access",
            "injectors": {
              "env": {
                "API_TOKEN": "{{ token }}",
                "API_URL": "{{ url }}"
              }
            },
            "inputs": {
              "fields": [
                {
                  "id": "url",
                  "label": "Address",
                  "type": "string"
                },
                {
                  "id": "token",
                  "label": "Token",
                  "secret": true,
                  "type": "string"
                }
              ],
              "required": [
                "url",
                "token"
              ]
            },
            "name": "API token"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleCredential",
          "metadata": {
            "name": "web-login"
          },
          "spec": {
            "connection_secret": "awx-access",
            "credential_type": "Machine",
            "inputs": {
              "become_method": "sudo",
              "password": "ASK",
              "username": "deploy"
            },
            "name": "Web login",
            "organization": "Default"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleExecutionEnvironment",
          "metadata": {
            "name": "web-tools"
          },
          "spec": {
            "connection_secret": "awx-access",
            "image": "registry.example.com/automation/web-tools:1.4",
            "name": "Web tools",
            "pull": "missing"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleInstance",
          "metadata": {
            "name": "edge-1"
          },
          "spec": {
            "connection_secret": "awx-access",
            "hostname": "edge-1.example.com",
            "listener_port": 27199,
            "managed_by_policy": false,
            "node_type": "execution"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleInstanceGroup",
          "metadata": {
            "name": "batch-pods"
          },
          "spec": {
            "connection_secret": "awx-access",
            "is_container_group": true,
            "max_concurrent_jobs": 20,
            "pod_spec_override": {
              "apiVersion": "v1",
              "kind": "Pod",
              "metadata": {
                "namespace": "awx-jobs"
              },
              "spec": {
                "containers": [
                  {
                    "args": [
                      "ansible-runner",
                      "worker",
                      "--private-data-dir=/runner"
                    ],
                    "name": "worker"
                  }
                ]
              }
            }
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleNotificationTemplate",
          "metadata": {
            "name": "on-call"
          },
          "spec": {
            "connection_secret": "awx-access",
            "messages": {
              "error": {
                "body": "{\"text\": \"{{ job.name }} failed: {{ url }}\"}"
              }
            },
            "name": "On call",
            "notification_configuration": {
              "headers": {},
              "url": "https://alerts.example.com/awx"
            },
            "notification_type": "webhook",
            "organization": "Default"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleProject",
          "metadata": {
            "name": "web-playbooks"
          },
          "spec": {
            "connection_secret": "awx-access",
            "name": "Web playbooks",
            "organization": "Default",
            "scm_type": "git",
            "scm_update_on_launch": true,
            "scm_url": "https://github.com/ansible/ansible-tower-samples"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleInventory",
          "metadata": {
            "name": "web-servers"
          },
          "spec": {
            "connection_secret": "awx-access",
            "groups": [
              {
                "hosts": [
                  "web1.example.com",
                  "web2.example.com"
                ],
                "name": "frontend"
              }
            ],
            "hosts": [
              {
                "name": "web1.example.com",
                "variables": {
                  "http_port": 8080
                }
              },
              {
                "name": "web2.example.com"
              }
            ],
            "name": "Web servers",
            "organization": "Default",
            "variables": {
              "ntp_servers": [
                "ntp1.example.com",
                "ntp2.example.com"
              ]
            }
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "JobTemplate",
          "metadata": {
            "name": "greet"
          },
          "spec": {
            "ask_limit_on_launch": true,
            "connection_secret": "awx-access",
            "credentials": [
              "Demo Credential"
            ],
            "inventory": "Demo Inventory",
            "labels": [
              "demo"
            ],
            "name": "Greet",
            "playbook": "hello.yml",
            "project": "Demo Project",
            "questions": [
              {
                "default": "Hello",
                "question_name": "What shall it say?",
                "variable": "greeting"
              }
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "WorkflowTemplate",
          "metadata": {
            "name": "approved-rollout"
          },
          "spec": {
            "connection_secret": "awx-access",
            "name": "Approved rollout",
            "organization": "Default",
            "workflow_nodes": [
              {
                "identifier": "rehearse",
                "job_type": "check",
                "success_nodes": [
                  "approve"
                ],
                "unified_job_template": "Demo Job Template"
              },
              {
                "identifier": "approve",
                "success_nodes": [
                  "roll-out"
                ],
                "unified_job_template": {
                  "name": "Go ahead",
                  "timeout": 3600,
                  "type": "workflow_approval"
                }
              },
              {
                "identifier": "roll-out",
                "unified_job_template": "Demo Job Template"
              }
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleRoleDefinition",
          "metadata": {
            "name": "inventory-syncer"
          },
          "spec": {
            "connection_secret": "awx-access",
            "content_type": "organization",
            "description": "May see and sync every inventory of an organization",
            "name": "Inventory syncer",
            "permissions": [
              "view_organization",
              "view_inventory",
              "update_inventory"
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleSchedule",
          "metadata": {
            "name": "nightly"
          },
          "spec": {
            "connection_secret": "awx-access",
            "extra_data": {
              "greeting": "Good morning"
            },
            "name": "Nightly",
            "rrule": "DTSTART;TZID=Europe/Berlin:20260101T030000 RRULE:FREQ=DAILY;INTERVAL=1",
            "unified_job_template": "Demo Job Template"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleUser",
          "metadata": {
            "name": "ada"
          },
          "spec": {
            "connection_secret": "awx-access",
            "email": "ada@example.com",
            "first_name": "Ada",
            "password_from": {
              "key": "password",
              "name": "ada-login"
            },
            "roles": [
              {
                "organization": "Default",
                "role": "member"
              }
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleTeam",
          "metadata": {
            "name": "operators"
          },
          "spec": {
            "connection_secret": "awx-access",
            "members": [
              "admin"
            ],
            "name": "Operators",
            "organization": "Default",
            "roles": [
              {
                "job_template": "Demo Job Template",
                "role": "execute"
              },
              {
                "inventory": "Demo Inventory",
                "role": "read"
              }
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleRoleBinding",
          "metadata": {
            "name": "admin-runs-the-demo"
          },
          "spec": {
            "connection_secret": "awx-access",
            "deletion_policy": "Delete",
            "job_template": "Demo Job Template",
            "role": "execute",
            "users": [
              "admin"
            ]
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleAuthenticator",
          "metadata": {
            "name": "directory"
          },
          "spec": {
            "configuration": {
              "BIND_DN": "cn=aap,ou=services,dc=example,dc=com",
              "GROUP_SEARCH": [
                "ou=groups,dc=example,dc=com",
                "SCOPE_SUBTREE",
                "(objectClass=groupOfNames)"
              ],
              "GROUP_TYPE": "MemberDNGroupType",
              "GROUP_TYPE_PARAMS": {
                "member_attr": "member",
                "name_attr": "cn"
              },
              "SERVER_URI": [
                "ldaps://ldap.example.com"
              ],
              "USER_ATTR_MAP": {
                "email": "mail",
                "first_name": "givenName",
                "last_name": "sn"
              },
              "USER_DN_TEMPLATE": "uid=%(user)s,ou=people,dc=example,dc=com"
            },
            "configuration_from": {
              "BIND_PASSWORD": {
                "key": "password",
                "name": "ldap-bind"
              }
            },
            "connection_secret": "awx-access",
            "maps": [
              {
                "map_type": "allow",
                "name": "Only staff may sign in",
                "revoke": true,
                "triggers": {
                  "groups": {
                    "has_or": [
                      "cn=staff,ou=groups,dc=example,dc=com"
                    ]
                  }
                }
              },
              {
                "map_type": "team",
                "name": "Operators are in their team",
                "organization": "Default",
                "revoke": true,
                "role": "Team Member",
                "team": "Operators",
                "triggers": {
                  "groups": {
                    "has_or": [
                      "cn=operators,ou=groups,dc=example,dc=com"
                    ]
                  }
                }
              }
            ],
            "type": "ldap"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleModuleCall",
          "metadata": {
            "name": "sync-demo-project"
          },
          "spec": {
            "args": {
              "name": "Demo Project",
              "wait": false
            },
            "connection_secret": "awx-access",
            "module": "project_update"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleAccess",
          "metadata": {
            "name": "web-teams"
          },
          "spec": {
            "connection_secret": "awx-admin",
            "namespace_selector": {
              "team": "web"
            },
            "roles": [
              {
                "job_template": "Demo Job Template",
                "role": "execute"
              }
            ],
            "rotate_after_days": 30,
            "secret_name": "awx-access"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleSweep",
          "metadata": {
            "name": "belfry"
          },
          "spec": {}
        }
      ]
    capabilities: Seamless Upgrades
    categories: Integration & Delivery
    containerImage: belfry-operator:dev
    createdAt: "2026-12-26T13:19:01Z"
    description: Run and configure AWX from Kubernetes.
    features.operators.openshift.io/disconnected: "true"
    features.operators.openshift.io/fips-compliant: "false"
    features.operators.openshift.io/proxy-aware: "true"
    features.operators.openshift.io/tls-profiles: "false"
    features.operators.openshift.io/token-auth-aws: "false"
    features.operators.openshift.io/token-auth-azure: "false"
    features.operators.openshift.io/token-auth-gcp: "false"
    olm.skipRange: <0.1.0
    operatorframework.io/suggested-namespace: awx
    operators.operatorframework.io/builder: operator-sdk-v1.42.0
    operators.operatorframework.io/internal-objects: '["ansiblesweeps.tower.ansible.com"]'
    operators.operatorframework.io/project_layout: ansible.sdk.operatorframework.io/v1
    support: Community
  labels:
    operatorframework.io/arch.amd64: supported
    operatorframework.io/arch.arm64: supported
    operatorframework.io/os.linux: supported
  name: belfry.v0.1.0
spec:
  apiservicedefinitions: {}
  customresourcedefinitions:
    owned:
    - description: Gives each chosen namespace an AWX user of its own, and a connection
        Secret. Only in the operator's namespace.
      displayName: AnsibleAccess
      kind: AnsibleAccess
      name: ansibleaccesses.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: Chooses the watched namespaces that have all these labels.
        displayName: Namespace selector
        path: namespace_selector
      - description: Chooses these namespaces. Use this or the selector.
        displayName: Namespaces
        path: namespaces
      - description: The Secret to make in each namespace.
        displayName: Secret name
        path: secret_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The roles of each namespace's user. Any other is revoked.
        displayName: Roles
        path: roles
      - description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
        displayName: Role
        path: roles[0].role
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'In place of `role`: the name of a role definition. A global
          one takes no object.'
        displayName: Role definition
        path: roles[0].role_definition
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The job template that the role is on.
        displayName: Job template
        path: roles[0].job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template that the role is on.
        displayName: Workflow job template
        path: roles[0].workflow_job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The project that the role is on.
        displayName: Project
        path: roles[0].project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory that the role is on.
        displayName: Inventory
        path: roles[0].inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The credential that the role is on.
        displayName: Credential
        path: roles[0].credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The instance group that the role is on.
        displayName: Instance group
        path: roles[0].instance_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The notification template that the role is on.
        displayName: Notification template
        path: roles[0].notification_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The execution environment that the role is on.
        displayName: Execution environment
        path: roles[0].execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that the role is on.
        displayName: Team
        path: roles[0].team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization that the role is on, or that the other object
          is in.
        displayName: Organization
        path: roles[0].organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The age at which a token is replaced.
        displayName: Rotate after days
        path: rotate_after_days
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Passes on the user and password in the `proxy` of `connection_secret`,
          which are otherwise left out.
        displayName: Share proxy login
        path: share_proxy_login
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and a superuser's
          login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource, and so also revocation. Deleting it still
          revokes.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How many namespaces have a Secret with a live token.
        displayName: Namespace count
        path: namespaceCount
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'By username: the namespace, its Secret, the ids in AWX, and
          any failed step.'
        displayName: Users
        path: users
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: Runs one module on an inventory's hosts through AWX, once, and
        reports the result.
      displayName: AnsibleAdHocCommand
      kind: AnsibleAdHocCommand
      name: ansibleadhoccommands.tower.ansible.com
      resources:
      - kind: Job
        name: ""
        version: v1
      - kind: Pod
        name: ""
        version: v1
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The module, one of those that AWX allows for commands.
        displayName: Module name
        path: module_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The module's arguments, as on the `ansible` command line.
        displayName: Module args
        path: module_args
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory whose hosts to run on.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The machine credential that logs in to the hosts.
        displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs the module with privilege escalation.
        displayName: Become enabled
        path: become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: How much Ansible prints.
        displayName: Verbosity
        path: verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How many hosts to work on at once.
        displayName: Forks
        path: forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'A Secret with the passwords that credentials ask for at launch,
          under AWX''s names: `ssh_password`, `ssh_key_unlock`, `become_password`,
          `vault_password` or `vault_password.<vault id>`.'
        displayName: Credential passwords secret
        path: credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Picks among templates, inventories or credentials that share
          a name.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables and survey answers. They win over `extra_vars_from`.
        displayName: Extra vars
        path: extra_vars
      - description: Variables from Secrets, ConfigMaps and other runs' artifacts.
          Later ones win.
        displayName: Extra vars from
        path: extra_vars_from
      - description: A Secret to read.
        displayName: Secret ref
        path: extra_vars_from[0].secret_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].secret_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap to read.
        displayName: Config map ref
        path: extra_vars_from[0].config_map_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].config_map_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A run whose artifacts to read. This run waits for it, as with
          `depends_on`.
        displayName: Run ref
        path: extra_vars_from[0].run_ref
      - description: The run's name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].run_ref.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among runs that share a name.
        displayName: Kind
        path: extra_vars_from[0].run_ref.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: One artifact to read. Without it, each artifact becomes a variable.
        displayName: Key
        path: extra_vars_from[0].run_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The variable that gets the key's value. Without it, the key holds
          a YAML or JSON map.
        displayName: Variable
        path: extra_vars_from[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs, or resources of any of Belfry's kinds, that must be Ready
          first. If one fails, this run is not launched.
        displayName: Depends on
        path: depends_on
      - description: An object that gets a key for each artifact before the run is
          Ready. Belfry makes it, and writes no other's.
        displayName: Write artifacts to
        path: write_artifacts_to
      - description: A Secret's name. The values then stay out of status and the log.
        displayName: Secret
        path: write_artifacts_to.secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap's name.
        displayName: Config map
        path: write_artifacts_to.config_map
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Cancels the job in AWX, or keeps it from being launched.
        displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after the launch at which to stop waiting. The job goes
          on in AWX.
        displayName: Job wait timeout
        path: job_wait_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds to wait for a missing Secret or run, a declared template
          or an unreachable AWX before giving up.
        displayName: Start deadline
        path: start_deadline
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after its end at which to delete this resource. Ignored
          if an owner or a GitOps tool manages it.
        displayName: TTL after finished
        path: ttl_after_finished
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Settings for the runner pod, laid over the operator's defaults.
        displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Environment variables, as in a container. `$(NAME)` is not expanded.
        displayName: Env
        path: runner.env
      - description: Secrets and ConfigMaps to take variables from, as in a container.
        displayName: Env from
        path: runner.env_from
      - description: Volumes, as in a pod. No host paths or service-account tokens.
        displayName: Volumes
        path: runner.volumes
      - description: Where to mount `volumes`, as in a container.
        displayName: Volume mounts
        path: runner.volume_mounts
      - description: Requests and limits, as in a container.
        displayName: Resources
        path: runner.resources
      - description: Labels that the pod's node must have.
        displayName: Node selector
        path: runner.node_selector
      - description: Taints that the pod tolerates.
        displayName: Tolerations
        path: runner.tolerations
      - description: The pod's PriorityClass.
        displayName: Priority class name
        path: runner.priority_class_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Registry logins, each as `name: <Secret>`.'
        displayName: Image pull secrets
        path: runner.image_pull_secrets
      - description: Labels for the Job and its pod.
        displayName: Labels
        path: runner.labels
      - description: Annotations for the Job and its pod.
        displayName: Annotations
        path: runner.annotations
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Always
        - urn:alm:descriptor:com.tectonic.ui:select:IfNotPresent
        - urn:alm:descriptor:com.tectonic.ui:select:Never
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: waiting, starting, pending, running, successful, failed, canceled
          or error.
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:text
      - description: What was asked to run.
        displayName: Template name
        path: templateName
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How long the job ran, once it has ended.
        displayName: Duration
        path: duration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How many hosts ended ok, changed, failed, unreachable or skipped.
          Absent if that is unknown.
        displayName: Hosts
        path: hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'The first task that failed: `task`, `host` and `message`.'
        displayName: Failed task
        path: failedTask
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: What the playbooks published with `set_stats`, up to 64 KiB.
        displayName: Artifacts
        path: artifacts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The names of artifacts left out, as too large or as secret.
        displayName: Artifacts omitted
        path: artifactsOmitted
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The page of an approval that the workflow is waiting for.
        displayName: Approval URL
        path: approvalUrl
        x-descriptors:
        - urn:alm:descriptor:text
      - description: When the wait that `start_deadline` bounds began.
        displayName: Waiting since
        path: waitingSince
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How often AWX was unreachable, busy or broken when the runner
          called it.
        displayName: AWX errors
        path: awxErrors
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that keeps the run from being launched twice.
        displayName: Launch
        path: launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Digests of the spec as it was launched, which edits are compared
          with.
        displayName: Launched spec
        path: launchedSpec
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The spec's fields that were edited after the launch, and did
          not run.
        displayName: Ignored edits
        path: ignoredEdits
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Why the run did not succeed.
        displayName: Error message
        path: error_message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'The runner Job: `created`, `namespacedName`, `message` and `env`.'
        displayName: K8s job
        path: k8sJob
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: '`status` (`error` for every unsuccessful end), `awxStatus`,
          `url`, `started`, `finished`, `elapsed`, `changed` and `failed`.'
        displayName: Ansible job result
        path: ansibleJobResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: A way to sign in at the platform gateway, such as LDAP, SAML or
        OIDC, with the maps that say who gets what.
      displayName: AnsibleAuthenticator
      kind: AnsibleAuthenticator
      name: ansibleauthenticators.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Such as `ldap`, `saml` or `oidc`. It cannot be changed.
        displayName: Type
        path: type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Whether people can sign in through it.
        displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The type's settings, by the gateway's names, such as `SERVER_URI`.
        displayName: Configuration
        path: configuration
      - description: Settings to take from Secrets, such as `BIND_PASSWORD`.
        displayName: Configuration from
        path: configuration_from
      - description: Whether it may create the users, teams and organizations that
          it needs.
        displayName: Create objects
        path: create_objects
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Whether signing in takes away the memberships that no map grants.
        displayName: Remove users
        path: remove_users
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: A password is tried on the authenticators from the lowest number
          up.
        displayName: Order
        path: order
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: All of its maps, in the order in which they apply. If left out,
          those at the gateway stay as they are.
        displayName: Maps
        path: maps
      - description: Unique among this authenticator's maps.
        displayName: Name
        path: maps[0].name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'What it grants: signing in at all, being a superuser, or a role.'
        displayName: Map type
        path: maps[0].map_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:allow
        - urn:alm:descriptor:com.tectonic.ui:select:is_superuser
        - urn:alm:descriptor:com.tectonic.ui:select:role
        - urn:alm:descriptor:com.tectonic.ui:select:organization
        - urn:alm:descriptor:com.tectonic.ui:select:team
      - description: Whom it is granted to. Give exactly one.
        displayName: Triggers
        path: maps[0].triggers
      - description: '`{}`: grants it to everyone.'
        displayName: Always
        path: maps[0].triggers.always
      - description: '`{}`: takes it from everyone.'
        displayName: Never
        path: maps[0].triggers.never
      - description: Grants it by the user's groups. Give one of the three lists.
        displayName: Groups
        path: maps[0].triggers.groups
      - description: The user is in at least one of these groups.
        displayName: Has or
        path: maps[0].triggers.groups.has_or
      - description: The user is in all of them.
        displayName: Has and
        path: maps[0].triggers.groups.has_and
      - description: The user is in none of them.
        displayName: Has not
        path: maps[0].triggers.groups.has_not
      - description: 'Grants it by the user''s attributes, such as `email: {ends_with:
          example.com}`.'
        displayName: Attributes
        path: maps[0].triggers.attributes
      - description: Also takes it from everyone whom the trigger does not match.
        displayName: Revoke
        path: maps[0].revoke
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The name of a role definition, such as `Team Member`.
        displayName: Role
        path: maps[0].role
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization that the role is in, or that has the team.
        displayName: Organization
        path: maps[0].organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that the role is in.
        displayName: Team
        path: maps[0].team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: A credential of any type, with its secret inputs taken from Secrets.
      displayName: AnsibleCredential
      kind: AnsibleCredential
      name: ansiblecredentials.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Makes it this user's personal credential, outside any organization.
        displayName: User
        path: user
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that gets to administer it when it is created.
        displayName: Team
        path: team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Its type, such as `Machine` or `Source Control`.
        displayName: Credential type
        path: credential_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `credential_type`.'
        displayName: Type
        path: type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The type's inputs that are not secret.
        displayName: Inputs
        path: inputs
      - description: 'Deprecated: use `inputs`.'
        displayName: Credential inputs
        path: credential_inputs
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Inputs to take from Secrets, by the input's id.
        displayName: Inputs from
        path: inputs_from
      - description: Inputs that AWX looks up in an external secret store.
        displayName: Input sources
        path: input_sources
      - description: The input to look up.
        displayName: Input field name
        path: input_sources[0].input_field_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The credential of the secret store.
        displayName: Source credential
        path: input_sources[0].source_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Where in the store the value is; the keys depend on the store.
        displayName: Metadata
        path: input_sources[0].metadata
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: input_sources[0].description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A Secret whose `id_rsa` or `ssh-privatekey` is the input `ssh_key_data`.
        displayName: SSH secret
        path: ssh_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The input `username`.
        displayName: SSH username
        path: ssh_username
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The input `host`.
        displayName: Kubernetes api
        path: kubernetes_api
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: A Secret whose `token` is the input `bearer_token`.
        displayName: Kubernetes bearer token secret
        path: kubernetes_bearer_token_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: A Secret whose `username` is the input of that name.
        displayName: Username secret
        path: username_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: A Secret whose `password` is the input of that name.
        displayName: Password secret
        path: password_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: A Secret whose `token` is the input of that name.
        displayName: Token secret
        path: token_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'For the old operator''s readers: `changed`, and `status: error`
          when stalled.'
        displayName: Ansible credentials result
        path: AnsibleCredentialsResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: A custom credential type.
      displayName: AnsibleCredentialType
      kind: AnsibleCredentialType
      name: ansiblecredentialtypes.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The family it is listed under. A new type gets `cloud`.
        displayName: Kind
        path: kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:cloud
        - urn:alm:descriptor:com.tectonic.ui:select:net
      - description: The `fields` that its credentials have, and which are `required`.
        displayName: Inputs
        path: inputs
      - description: 'How the fields reach a job: `env`, `extra_vars` and `file`.'
        displayName: Injectors
        path: injectors
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: 'An execution environment: the container image that jobs run in.'
      displayName: AnsibleExecutionEnvironment
      kind: AnsibleExecutionEnvironment
      name: ansibleexecutionenvironments.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The only organization that may use it. Without one, all may.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The image, with its registry and its tag or digest.
        displayName: Image
        path: image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The Container Registry credential to pull with.
        displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When the image is pulled.
        displayName: Pull
        path: pull
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:always
        - urn:alm:descriptor:com.tectonic.ui:select:missing
        - urn:alm:descriptor:com.tectonic.ui:select:never
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: An instance group, or a container group that runs jobs as pods.
      displayName: AnsibleInstanceGroup
      kind: AnsibleInstanceGroup
      name: ansibleinstancegroups.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: How many jobs may run at once; 0 for any number.
        displayName: Max concurrent jobs
        path: max_concurrent_jobs
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: How many forks its jobs may have together; 0 for any number.
        displayName: Max forks
        path: max_forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Runs each job as a pod.
        displayName: Is container group
        path: is_container_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Container groups: the other cluster''s token.'
        displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:true
      - description: 'Deprecated: use `credential`.'
        displayName: Credential name
        path: credential_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Container groups: the jobs'' pod.'
        displayName: Pod spec override
        path: pod_spec_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:true
      - description: 'Deprecated: use `pod_spec_override`.'
        displayName: Policy spec override
        path: policy_spec_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The share of all instances to take in.
        displayName: Policy instance percentage
        path: policy_instance_percentage
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - description: The least number of instances to take in.
        displayName: Policy instance minimum
        path: policy_instance_minimum
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - description: Instances that are always members.
        displayName: Policy instance list
        path: policy_instance_list
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - description: 'Deprecated: use `policy_instance_list`.'
        displayName: Instance list
        path: instance_list
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Its exact members, in place of the `policy_instance` fields.
        displayName: Instances
        path: instances
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'For the old operator''s readers: `changed`, and `status: error`
          when stalled.'
        displayName: Ansible instance group result
        path: AnsibleInstanceGroupResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: An execution or hop node of AWX's mesh. Removing it from AWX deprovisions
        it.
      displayName: AnsibleInstance
      kind: AnsibleInstance
      name: ansibleinstances.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Hostname
        path: hostname
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Whether it runs jobs or only relays. Fixed once made.
        displayName: Node type
        path: node_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:execution
        - urn:alm:descriptor:com.tectonic.ui:select:hop
      - description: '`deprovisioning` is the same as `state: absent`.'
        displayName: Node state
        path: node_state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:installed
        - urn:alm:descriptor:com.tectonic.ui:select:deprovisioning
      - description: Whether it is given jobs.
        displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Whether instance groups' percentages and minimums may pick it.
        displayName: Managed by policy
        path: managed_by_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: From its lower capacity figure (0) to its higher (1).
        displayName: Capacity adjustment
        path: capacity_adjustment
      - description: The port on which it accepts mesh connections.
        displayName: Listener port
        path: listener_port
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Whether the control nodes connect to it. Needs `listener_port`.
        displayName: Peers from control nodes
        path: peers_from_control_nodes
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The receptor addresses that it connects to.
        displayName: Peers
        path: peers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Where AWX says the node is in its life, such as `installed` or
          `ready`.
        displayName: Node state
        path: nodeState
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: An inventory, with its hosts, groups and sources. Those that others
        made are left alone, unless `exclusive`.
      displayName: AnsibleInventory
      kind: AnsibleInventory
      name: ansibleinventories.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Empty for a plain inventory. Fixed once made.
        displayName: Kind
        path: kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:smart
        - urn:alm:descriptor:com.tectonic.ui:select:constructed
      - description: Variables for all its hosts.
        displayName: Variables
        path: variables
      - description: Its hosts.
        displayName: Hosts
        path: hosts
      - description: Its name, which also identifies it.
        displayName: Name
        path: hosts[0].name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: hosts[0].description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Whether jobs run on it.
        displayName: Enabled
        path: hosts[0].enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The id by which an inventory source knows it.
        displayName: Instance ID
        path: hosts[0].instance_id
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Its variables.
        displayName: Variables
        path: hosts[0].variables
      - description: The groups it is in. Those that `groups` does not list are made
          too.
        displayName: Groups
        path: hosts[0].groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Its groups.
        displayName: Groups
        path: groups
      - description: Its name, which also identifies it.
        displayName: Name
        path: groups[0].name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: groups[0].description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Its variables.
        displayName: Variables
        path: groups[0].variables
      - description: The hosts in it. Those that `hosts` does not list are made too.
        displayName: Hosts
        path: groups[0].hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The groups in it.
        displayName: Children
        path: groups[0].children
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Where AWX imports further hosts from.
        displayName: Sources
        path: sources
      - description: Its name, which also identifies it.
        displayName: Name
        path: sources[0].name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: sources[0].description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The plugin, such as `scm`, `ec2` or `openshift_virtualization`.
        displayName: Source
        path: sources[0].source
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'For `scm`: the project that holds the inventory.'
        displayName: Source project
        path: sources[0].source_project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'For `scm`: the file or folder in the project.'
        displayName: Source path
        path: sources[0].source_path
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'For `scm`: another branch, if the project allows that.'
        displayName: SCM branch
        path: sources[0].scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The plugin's configuration.
        displayName: Source vars
        path: sources[0].source_vars
      - description: The credential that the plugin logs in with.
        displayName: Credential
        path: sources[0].credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The execution environment to sync in.
        displayName: Execution environment
        path: sources[0].execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The host variable that says whether a host is enabled.
        displayName: Enabled var
        path: sources[0].enabled_var
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The value of `enabled_var` that means it is.
        displayName: Enabled value
        path: sources[0].enabled_value
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A regular expression that a host's name must match.
        displayName: Host filter
        path: sources[0].host_filter
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A host pattern that narrows what is imported.
        displayName: Limit
        path: sources[0].limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Removes the hosts and groups that the source no longer has.
        displayName: Overwrite
        path: sources[0].overwrite
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Replaces variables instead of merging them.
        displayName: Overwrite vars
        path: sources[0].overwrite_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Syncs before each job.
        displayName: Update on launch
        path: sources[0].update_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds for which a sync is recent enough for a job.
        displayName: Update cache timeout
        path: sources[0].update_cache_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which a sync is stopped; 0 for AWX's setting.
        displayName: Timeout
        path: sources[0].timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: How much a sync prints.
        displayName: Verbosity
        path: sources[0].verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Sent when a job starts.
        displayName: Notification templates started
        path: sources[0].notification_templates_started
      - description: Sent when a job succeeds.
        displayName: Notification templates success
        path: sources[0].notification_templates_success
      - description: Sent when a job fails.
        displayName: Notification templates error
        path: sources[0].notification_templates_error
      - description: Objects in this namespace to keep in AWX as hosts.
        displayName: From cluster
        path: from_cluster
      - description: What becomes a host, such as `Pod` or `VirtualMachine`.
        displayName: Kind
        path: from_cluster[0].kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The API version, for a kind that the operator does not know.
        displayName: Api version
        path: from_cluster[0].api_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Takes those with these labels.
        displayName: Selector
        path: from_cluster[0].selector
      - description: Takes those that belong to this object.
        displayName: Owner
        path: from_cluster[0].owner
      - description: The owner's kind.
        displayName: Kind
        path: from_cluster[0].owner.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The owner's name, in this namespace.
        displayName: Name
        path: from_cluster[0].owner.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Removes the hosts, groups and sources that nobody declared or
          imported.
        displayName: Exclusive
        path: exclusive
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Any value, such as a commit. A new one syncs once, and Ready
          waits for that sync.
        displayName: Sync revision
        path: sync_revision
      - description: An inventory to start from as a copy. Used only when creating.
        displayName: Copy from
        path: copy_from
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Where jobs run, most preferred first.
        displayName: Instance groups
        path: instance_groups
      - description: Keeps jobs off the organization's instance groups.
        displayName: Prevent instance group fallback
        path: prevent_instance_group_fallback
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Smart: the query that picks its hosts.'
        displayName: Host filter
        path: host_filter
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Constructed: the inventories it is built from.'
        displayName: Input inventories
        path: input_inventories
      - description: 'Constructed: the configuration of the `constructed` plugin.'
        displayName: Source vars
        path: source_vars
      - description: 'Constructed: a host pattern that narrows the result.'
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Constructed: seconds for which a build is recent enough.'
        displayName: Update cache timeout
        path: update_cache_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Constructed: how much a build prints.'
        displayName: Verbosity
        path: verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the resource is stalled.
        displayName: Error
        path: error
        x-descriptors:
        - urn:alm:descriptor:text
      - description: By source, the sync that is due, under way or has failed.
        displayName: Syncs
        path: syncs
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The id of the failed sync that the message is about.
        displayName: Sync ID
        path: syncId
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `sync_revision` last acted on. It is synced once Ready is
          true.
        displayName: Sync revision
        path: syncRevision
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'For `exclusive`: the ids of imported hosts and groups that AWX
          did not mark.'
        displayName: Imported
        path: imported
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: Launches a job template or a workflow job template in AWX, once,
        and reports the result.
      displayName: AnsibleJob
      kind: AnsibleJob
      name: ansiblejobs.tower.ansible.com
      resources:
      - kind: Job
        name: ""
        version: v1
      - kind: Pod
        name: ""
        version: v1
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The job template to launch.
        displayName: Job template name
        path: job_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template to launch. Set this or `job_template_name`.
        displayName: Workflow template name
        path: workflow_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Launches another run's job again, with the same prompts and variables.
          It needs no template's name.
        displayName: Relaunch
        path: relaunch
      - description: The run whose job to launch again, once it has ended.
        displayName: Of
        path: relaunch.of
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`failed` means the failed and unreachable hosts.'
        displayName: Hosts
        path: relaunch.hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:all
        - urn:alm:descriptor:com.tectonic.ui:select:failed
      - description: The inventory to use in place of the template's.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The branch, tag or commit of the project to run.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: AWX labels for the job. Missing ones are created in the template's
          organization.
        displayName: Labels
        path: labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Credentials to add. Each replaces the template's credential of
          its type.
        displayName: Credentials
        path: credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Instance groups to run on, most preferred first.
        displayName: Instance groups
        path: instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Splits the hosts over this many jobs.
        displayName: Job slice count
        path: job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which AWX itself stops the job.
        displayName: Timeout
        path: timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: How much Ansible prints.
        displayName: Verbosity
        path: verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How many hosts to work on at once.
        displayName: Forks
        path: forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'A Secret with the passwords that credentials ask for at launch,
          under AWX''s names: `ssh_password`, `ssh_key_unlock`, `become_password`,
          `vault_password` or `vault_password.<vault id>`.'
        displayName: Credential passwords secret
        path: credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Picks among templates, inventories or credentials that share
          a name.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables and survey answers. They win over `extra_vars_from`.
        displayName: Extra vars
        path: extra_vars
      - description: Variables from Secrets, ConfigMaps and other runs' artifacts.
          Later ones win.
        displayName: Extra vars from
        path: extra_vars_from
      - description: A Secret to read.
        displayName: Secret ref
        path: extra_vars_from[0].secret_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].secret_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap to read.
        displayName: Config map ref
        path: extra_vars_from[0].config_map_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].config_map_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A run whose artifacts to read. This run waits for it, as with
          `depends_on`.
        displayName: Run ref
        path: extra_vars_from[0].run_ref
      - description: The run's name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].run_ref.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among runs that share a name.
        displayName: Kind
        path: extra_vars_from[0].run_ref.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: One artifact to read. Without it, each artifact becomes a variable.
        displayName: Key
        path: extra_vars_from[0].run_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The variable that gets the key's value. Without it, the key holds
          a YAML or JSON map.
        displayName: Variable
        path: extra_vars_from[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs, or resources of any of Belfry's kinds, that must be Ready
          first. If one fails, this run is not launched.
        displayName: Depends on
        path: depends_on
      - description: An object that gets a key for each artifact before the run is
          Ready. Belfry makes it, and writes no other's.
        displayName: Write artifacts to
        path: write_artifacts_to
      - description: A Secret's name. The values then stay out of status and the log.
        displayName: Secret
        path: write_artifacts_to.secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap's name.
        displayName: Config map
        path: write_artifacts_to.config_map
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Cancels the job in AWX, or keeps it from being launched.
        displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after the launch at which to stop waiting. The job goes
          on in AWX.
        displayName: Job wait timeout
        path: job_wait_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds to wait for a missing Secret or run, a declared template
          or an unreachable AWX before giving up.
        displayName: Start deadline
        path: start_deadline
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after its end at which to delete this resource. Ignored
          if an owner or a GitOps tool manages it.
        displayName: TTL after finished
        path: ttl_after_finished
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Settings for the runner pod, laid over the operator's defaults.
        displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Environment variables, as in a container. `$(NAME)` is not expanded.
        displayName: Env
        path: runner.env
      - description: Secrets and ConfigMaps to take variables from, as in a container.
        displayName: Env from
        path: runner.env_from
      - description: Volumes, as in a pod. No host paths or service-account tokens.
        displayName: Volumes
        path: runner.volumes
      - description: Where to mount `volumes`, as in a container.
        displayName: Volume mounts
        path: runner.volume_mounts
      - description: Requests and limits, as in a container.
        displayName: Resources
        path: runner.resources
      - description: Labels that the pod's node must have.
        displayName: Node selector
        path: runner.node_selector
      - description: Taints that the pod tolerates.
        displayName: Tolerations
        path: runner.tolerations
      - description: The pod's PriorityClass.
        displayName: Priority class name
        path: runner.priority_class_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Registry logins, each as `name: <Secret>`.'
        displayName: Image pull secrets
        path: runner.image_pull_secrets
      - description: Labels for the Job and its pod.
        displayName: Labels
        path: runner.labels
      - description: Annotations for the Job and its pod.
        displayName: Annotations
        path: runner.annotations
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Always
        - urn:alm:descriptor:com.tectonic.ui:select:IfNotPresent
        - urn:alm:descriptor:com.tectonic.ui:select:Never
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: waiting, starting, pending, running, successful, failed, canceled
          or error.
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:text
      - description: What was asked to run.
        displayName: Template name
        path: templateName
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How long the job ran, once it has ended.
        displayName: Duration
        path: duration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How many hosts ended ok, changed, failed, unreachable or skipped.
          Absent if that is unknown.
        displayName: Hosts
        path: hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'The first task that failed: `task`, `host` and `message`.'
        displayName: Failed task
        path: failedTask
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: What the playbooks published with `set_stats`, up to 64 KiB.
        displayName: Artifacts
        path: artifacts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The names of artifacts left out, as too large or as secret.
        displayName: Artifacts omitted
        path: artifactsOmitted
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The page of an approval that the workflow is waiting for.
        displayName: Approval URL
        path: approvalUrl
        x-descriptors:
        - urn:alm:descriptor:text
      - description: When the wait that `start_deadline` bounds began.
        displayName: Waiting since
        path: waitingSince
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How often AWX was unreachable, busy or broken when the runner
          called it.
        displayName: AWX errors
        path: awxErrors
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that keeps the run from being launched twice.
        displayName: Launch
        path: launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Digests of the spec as it was launched, which edits are compared
          with.
        displayName: Launched spec
        path: launchedSpec
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The spec's fields that were edited after the launch, and did
          not run.
        displayName: Ignored edits
        path: ignoredEdits
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Why the run did not succeed.
        displayName: Error message
        path: error_message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'The runner Job: `created`, `namespacedName`, `message` and `env`.'
        displayName: K8s job
        path: k8sJob
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: '`status` (`error` for every unsuccessful end), `awxStatus`,
          `url`, `started`, `finished`, `elapsed`, `changed` and `failed`.'
        displayName: Ansible job result
        path: ansibleJobResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: Calls one awx.awx module, once for each generation of the resource.
      displayName: AnsibleModuleCall
      kind: AnsibleModuleCall
      name: ansiblemodulecalls.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The module, with or without `awx.awx.`.
        displayName: Module
        path: module
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:ad_hoc_command_cancel
        - urn:alm:descriptor:com.tectonic.ui:select:application
        - urn:alm:descriptor:com.tectonic.ui:select:bulk_host_create
        - urn:alm:descriptor:com.tectonic.ui:select:bulk_host_delete
        - urn:alm:descriptor:com.tectonic.ui:select:bulk_job_launch
        - urn:alm:descriptor:com.tectonic.ui:select:credential
        - urn:alm:descriptor:com.tectonic.ui:select:credential_input_source
        - urn:alm:descriptor:com.tectonic.ui:select:credential_type
        - urn:alm:descriptor:com.tectonic.ui:select:execution_environment
        - urn:alm:descriptor:com.tectonic.ui:select:group
        - urn:alm:descriptor:com.tectonic.ui:select:host
        - urn:alm:descriptor:com.tectonic.ui:select:instance
        - urn:alm:descriptor:com.tectonic.ui:select:instance_group
        - urn:alm:descriptor:com.tectonic.ui:select:inventory
        - urn:alm:descriptor:com.tectonic.ui:select:inventory_source
        - urn:alm:descriptor:com.tectonic.ui:select:inventory_source_update
        - urn:alm:descriptor:com.tectonic.ui:select:job_cancel
        - urn:alm:descriptor:com.tectonic.ui:select:job_list
        - urn:alm:descriptor:com.tectonic.ui:select:job_template
        - urn:alm:descriptor:com.tectonic.ui:select:label
        - urn:alm:descriptor:com.tectonic.ui:select:notification_template
        - urn:alm:descriptor:com.tectonic.ui:select:organization
        - urn:alm:descriptor:com.tectonic.ui:select:project
        - urn:alm:descriptor:com.tectonic.ui:select:project_update
        - urn:alm:descriptor:com.tectonic.ui:select:role
        - urn:alm:descriptor:com.tectonic.ui:select:role_definition
        - urn:alm:descriptor:com.tectonic.ui:select:role_team_assignment
        - urn:alm:descriptor:com.tectonic.ui:select:role_user_assignment
        - urn:alm:descriptor:com.tectonic.ui:select:schedule
        - urn:alm:descriptor:com.tectonic.ui:select:settings
        - urn:alm:descriptor:com.tectonic.ui:select:team
        - urn:alm:descriptor:com.tectonic.ui:select:user
        - urn:alm:descriptor:com.tectonic.ui:select:workflow_approval
        - urn:alm:descriptor:com.tectonic.ui:select:workflow_job_template
        - urn:alm:descriptor:com.tectonic.ui:select:workflow_job_template_node
      - description: Its arguments, without those of the connection.
        displayName: Args
        path: args
      - description: Arguments to take from Secrets. `inputs.password` sets a key
          in a map.
        displayName: Args from
        path: args_from
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: The last generation for which the module was started.
        displayName: Called generation
        path: calledGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: What the module said of `changed`, `id`, `name`, `status` and
          `count`.
        displayName: Result
        path: result
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: When a call that could not reach AWX is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: 'A notification template: where AWX reports on jobs, and in which
        words.'
      displayName: AnsibleNotificationTemplate
      kind: AnsibleNotificationTemplate
      name: ansiblenotificationtemplates.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The service to notify.
        displayName: Notification type
        path: notification_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:awssns
        - urn:alm:descriptor:com.tectonic.ui:select:email
        - urn:alm:descriptor:com.tectonic.ui:select:grafana
        - urn:alm:descriptor:com.tectonic.ui:select:irc
        - urn:alm:descriptor:com.tectonic.ui:select:mattermost
        - urn:alm:descriptor:com.tectonic.ui:select:pagerduty
        - urn:alm:descriptor:com.tectonic.ui:select:rocketchat
        - urn:alm:descriptor:com.tectonic.ui:select:slack
        - urn:alm:descriptor:com.tectonic.ui:select:twilio
        - urn:alm:descriptor:com.tectonic.ui:select:webhook
      - description: The type's settings.
        displayName: Notification configuration
        path: notification_configuration
      - description: Settings to take from Secrets.
        displayName: Notification configuration from
        path: notification_configuration_from
      - description: 'Webhooks: HTTP headers to take from Secrets.'
        displayName: Headers from
        path: headers_from
      - description: Texts in place of AWX's own.
        displayName: Messages
        path: messages
      - description: When a job starts.
        displayName: Started
        path: messages.started
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.started.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.started.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When it succeeds.
        displayName: Success
        path: messages.success
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.success.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.success.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When it fails.
        displayName: Error
        path: messages.error
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.error.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.error.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: For a workflow's approvals.
        displayName: Workflow approval
        path: messages.workflow_approval
      - description: When an approval is asked for.
        displayName: Running
        path: messages.workflow_approval.running
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.workflow_approval.running.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.workflow_approval.running.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When it is given.
        displayName: Approved
        path: messages.workflow_approval.approved
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.workflow_approval.approved.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.workflow_approval.approved.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When it is denied.
        displayName: Denied
        path: messages.workflow_approval.denied
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.workflow_approval.denied.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.workflow_approval.denied.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: When nobody answered in time.
        displayName: Timed out
        path: messages.workflow_approval.timed_out
      - description: The subject, or the one line of a chat message. AWX fills in
          its Jinja.
        displayName: Message
        path: messages.workflow_approval.timed_out.message
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The body, for the types that have one.
        displayName: Body
        path: messages.workflow_approval.timed_out.body
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: An organization. It is deleted from AWX only when it is empty.
      displayName: AnsibleOrganization
      kind: AnsibleOrganization
      name: ansibleorganizations.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: How many hosts it may manage; 0 for any number.
        displayName: Max hosts
        path: max_hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment of jobs that name none.
        displayName: Default environment
        path: default_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The Galaxy servers to install from, in order.
        displayName: Galaxy credentials
        path: galaxy_credentials
      - description: Where jobs run, most preferred first.
        displayName: Instance groups
        path: instance_groups
      - description: Sent when a job starts.
        displayName: Notification templates started
        path: notification_templates_started
      - description: Sent when a job succeeds.
        displayName: Notification templates success
        path: notification_templates_success
      - description: Sent when a job fails.
        displayName: Notification templates error
        path: notification_templates_error
      - description: Sent when an approval is asked for or answered.
        displayName: Notification templates approvals
        path: notification_templates_approvals
      - description: '`Report` lists in status what is in it that no resource declares.'
        displayName: Unmanaged
        path: unmanaged
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Ignore
        - urn:alm:descriptor:com.tectonic.ui:select:Report
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The first 200 objects that nobody declares.
        displayName: Unmanaged
        path: unmanaged
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: How many objects in it no resource declares.
        displayName: Unmanaged count
        path: unmanagedCount
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: 'A project: a source of playbooks. It is Ready once AWX has synced
        it.'
      displayName: AnsibleProject
      kind: AnsibleProject
      name: ansibleprojects.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Where the content comes from. With `scm_url` and no type, it
          is `git`.
        displayName: SCM type
        path: scm_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:git
        - urn:alm:descriptor:com.tectonic.ui:select:svn
        - urn:alm:descriptor:com.tectonic.ui:select:archive
        - urn:alm:descriptor:com.tectonic.ui:select:insights
        - urn:alm:descriptor:com.tectonic.ui:select:manual
      - description: The address of the repository or archive.
        displayName: SCM URL
        path: scm_url
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `scm_url`.'
        displayName: Repo
        path: repo
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The branch, tag or commit to check out.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `scm_branch`.'
        displayName: Branch
        path: branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Further Git refs to fetch.
        displayName: SCM refspec
        path: scm_refspec
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The Source Control credential.
        displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `credential`.'
        displayName: SCM credential
        path: scm_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Manual projects: the folder in AWX''s project root.'
        displayName: Local path
        path: local_path
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Any value, such as a commit. A new one syncs once, and Ready
          waits for that sync.
        displayName: Sync revision
        path: sync_revision
      - description: Discards local changes before each sync.
        displayName: SCM clean
        path: scm_clean
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Starts each sync from an empty folder.
        displayName: SCM delete on update
        path: scm_delete_on_update
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Moves submodules to the tip of their branch.
        displayName: SCM track submodules
        path: scm_track_submodules
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Syncs before each job. On by default when the address is spelt
          `repo`.
        displayName: SCM update on launch
        path: scm_update_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds for which a sync is recent enough for a job.
        displayName: SCM update cache timeout
        path: scm_update_cache_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Lets job templates choose another branch.
        displayName: Allow override
        path: allow_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after which a sync is stopped; 0 for AWX's setting.
        displayName: Timeout
        path: timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment of its templates' jobs.
        displayName: Default environment
        path: default_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The GPG key that the content must be signed with.
        displayName: Signature validation credential
        path: signature_validation_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Sent when a job starts.
        displayName: Notification templates started
        path: notification_templates_started
      - description: Sent when a job succeeds.
        displayName: Notification templates success
        path: notification_templates_success
      - description: Sent when a job fails.
        displayName: Notification templates error
        path: notification_templates_error
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The revision that AWX last synced.
        displayName: Revision
        path: revision
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id of the last sync, if it failed.
        displayName: Sync ID
        path: syncId
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `sync_revision` last acted on. It is synced once Ready is
          true.
        displayName: Sync revision
        path: syncRevision
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'Until `syncRevision` is synced: only a sync with a higher id
          counts.'
        displayName: Sync after
        path: syncAfter
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'For the old operator''s readers: `changed`, and `status: error`
          when stalled.'
        displayName: Ansible project result
        path: AnsibleProjectResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: One role for users and teams that no resource need own, such as
        those from LDAP. It revokes only what it granted.
      displayName: AnsibleRoleBinding
      kind: AnsibleRoleBinding
      name: ansiblerolebindings.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The users who get the role. One that AWX does not have yet is
          waited for.
        displayName: Users
        path: users
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The teams that get the role. Write `Ops++Web` for team Ops of
          organization Web.
        displayName: Teams
        path: teams
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
        displayName: Role
        path: role
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'In place of `role`: the name of a role definition. A global
          one takes no object.'
        displayName: Role definition
        path: role_definition
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The job template that the role is on.
        displayName: Job template
        path: job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template that the role is on.
        displayName: Workflow job template
        path: workflow_job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The project that the role is on.
        displayName: Project
        path: project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory that the role is on.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The credential that the role is on.
        displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The instance group that the role is on.
        displayName: Instance group
        path: instance_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The notification template that the role is on.
        displayName: Notification template
        path: notification_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The execution environment that the role is on.
        displayName: Execution environment
        path: execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that the role is on.
        displayName: Team
        path: team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization that the role is on, or that the other object
          is in.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'By user or team, the roles that it declares: true for those
          that it granted.'
        displayName: Grants
        path: grants
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Set if its login is a superuser's. Other namespaces' exclusive
          lists then heed it.
        displayName: By superuser
        path: bySuperuser
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: 'A custom role: a named set of permissions, which users and teams
        can be granted on one sort of object.'
      displayName: AnsibleRoleDefinition
      kind: AnsibleRoleDefinition
      name: ansibleroledefinitions.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: What it is granted on, such as `inventory` or `organization`.
          It cannot be changed. Left out, the role is global, which AWX 24.6.1 refuses.
        displayName: Content type
        path: content_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Such as `view_inventory` and `update_inventory`.
        displayName: Permissions
        path: permissions
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: A schedule. Its template and its name together identify it.
      displayName: AnsibleSchedule
      kind: AnsibleSchedule
      name: ansibleschedules.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'The template, project or inventory source to run: a name, or
          a map with `name` and `type`.'
        displayName: Unified job template
        path: unified_job_template
      - description: Picks among templates that share a name.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'When it runs: an iCalendar DTSTART, and an RRULE with an INTERVAL.'
        displayName: Rrule
        path: rrule
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Whether it runs at all.
        displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Variables and survey answers.
        displayName: Extra data
        path: extra_data
      - description: Answers to take from Secrets. AWX hides only survey passwords.
        displayName: Extra data from
        path: extra_data_from
      - description: The inventory to use.
        displayName: Inventory
        path: inventory
      - description: Credentials to add to the template's.
        displayName: Credentials
        path: credentials
      - description: The branch, tag or commit to run.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How much Ansible prints.
        displayName: Verbosity
        path: verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: execution_environment
      - description: How many hosts to work on at once.
        displayName: Forks
        path: forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: How many jobs to split the hosts over.
        displayName: Job slice count
        path: job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which the job is stopped.
        displayName: Timeout
        path: timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Labels for it and its jobs. Missing ones are created.
        displayName: Labels
        path: labels
      - description: Where jobs run, most preferred first.
        displayName: Instance groups
        path: instance_groups
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: When AWX runs it next. A disabled or ended schedule has none.
        displayName: Next run time
        path: nextRunTime
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The newest job that it launched.
        displayName: Last run
        path: lastRun
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'For the old operator''s readers: `changed`, and `status: error`
          when stalled.'
        displayName: Ansible schedule result
        path: AnsibleScheduleResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: Some of the system settings of AWX or of the platform gateway.
        Several resources may each hold different ones.
      displayName: AnsibleSettings
      kind: AnsibleSettings
      name: ansiblesettings.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: Values by the names that `/api/v2/settings/all/` shows, such
          as `DEFAULT_JOB_TIMEOUT`.
        displayName: Settings
        path: settings
      - description: Settings to take from Secrets. A map, list or number is given
          as JSON.
        displayName: Settings from
        path: settings_from
      - description: The platform gateway's own settings, by the names that `/api/gateway/v1/settings/all/`
          shows.
        displayName: Gateway settings
        path: gateway_settings
      - description: The gateway's settings to take from Secrets.
        displayName: Gateway settings from
        path: gateway_settings_from
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: The operator makes one of these for itself. Change any annotation
        on it to start a sweep at once.
      displayName: AnsibleSweep
      kind: AnsibleSweep
      name: ansiblesweeps.tower.ansible.com
      resources:
      - kind: Job
        name: ""
        version: v1
      - kind: Pod
        name: ""
        version: v1
      - kind: Secret
        name: ""
        version: v1
      version: v1alpha1
    - description: A team, with its members and the roles that they get through it.
      displayName: AnsibleTeam
      kind: AnsibleTeam
      name: ansibleteams.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: All its members, by username. Any other leaves, unless an AnsibleRoleBinding
          has it.
        displayName: Members
        path: members
      - description: All its roles. Any other is revoked, unless an AnsibleRoleBinding
          has it.
        displayName: Roles
        path: roles
      - description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
        displayName: Role
        path: roles[0].role
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'In place of `role`: the name of a role definition. A global
          one takes no object.'
        displayName: Role definition
        path: roles[0].role_definition
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The job template that the role is on.
        displayName: Job template
        path: roles[0].job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template that the role is on.
        displayName: Workflow job template
        path: roles[0].workflow_job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The project that the role is on.
        displayName: Project
        path: roles[0].project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory that the role is on.
        displayName: Inventory
        path: roles[0].inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The credential that the role is on.
        displayName: Credential
        path: roles[0].credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The instance group that the role is on.
        displayName: Instance group
        path: roles[0].instance_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The notification template that the role is on.
        displayName: Notification template
        path: roles[0].notification_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The execution environment that the role is on.
        displayName: Execution environment
        path: roles[0].execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that the role is on.
        displayName: Team
        path: roles[0].team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization that the role is on, or that the other object
          is in.
        displayName: Organization
        path: roles[0].organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: 'Makes runs: on a change, on a schedule, for each matching object,
        on a deletion, and on request.'
      displayName: AnsibleTrigger
      kind: AnsibleTrigger
      name: ansibletriggers.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The run to make for each cause.
        displayName: Run template
        path: run_template
      - description: The kind of the runs.
        displayName: Kind
        path: run_template.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: '`labels` and `annotations` for the runs.'
        displayName: Metadata
        path: run_template.metadata
      - description: The runs' spec, with the fields that their kind has.
        displayName: Spec
        path: run_template.spec
      - description: The job template to launch.
        displayName: Job template name
        path: run_template.spec.job_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template to launch. Set this or `job_template_name`.
        displayName: Workflow template name
        path: run_template.spec.workflow_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Launches another run's job again, with the same prompts and variables.
          It needs no template's name.
        displayName: Relaunch
        path: run_template.spec.relaunch
      - description: The run whose job to launch again, once it has ended.
        displayName: Of
        path: run_template.spec.relaunch.of
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`failed` means the failed and unreachable hosts.'
        displayName: Hosts
        path: run_template.spec.relaunch.hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:all
        - urn:alm:descriptor:com.tectonic.ui:select:failed
      - description: The inventory to use in place of the template's.
        displayName: Inventory
        path: run_template.spec.inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: run_template.spec.job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: run_template.spec.skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The branch, tag or commit of the project to run.
        displayName: SCM branch
        path: run_template.spec.scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: AWX labels for the job. Missing ones are created in the template's
          organization.
        displayName: Labels
        path: run_template.spec.labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Credentials to add. Each replaces the template's credential of
          its type.
        displayName: Credentials
        path: run_template.spec.credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Instance groups to run on, most preferred first.
        displayName: Instance groups
        path: run_template.spec.instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Splits the hosts over this many jobs.
        displayName: Job slice count
        path: run_template.spec.job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which AWX itself stops the job.
        displayName: Timeout
        path: run_template.spec.timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: run_template.spec.job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: How much Ansible prints.
        displayName: Verbosity
        path: run_template.spec.verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: run_template.spec.diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How many hosts to work on at once.
        displayName: Forks
        path: run_template.spec.forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: run_template.spec.execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'A Secret with the passwords that credentials ask for at launch,
          under AWX''s names: `ssh_password`, `ssh_key_unlock`, `become_password`,
          `vault_password` or `vault_password.<vault id>`.'
        displayName: Credential passwords secret
        path: run_template.spec.credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Picks among templates, inventories or credentials that share
          a name.
        displayName: Organization
        path: run_template.spec.organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables and survey answers. They win over `extra_vars_from`.
        displayName: Extra vars
        path: run_template.spec.extra_vars
      - description: Variables from Secrets, ConfigMaps and other runs' artifacts.
          Later ones win.
        displayName: Extra vars from
        path: run_template.spec.extra_vars_from
      - description: A Secret to read.
        displayName: Secret ref
        path: run_template.spec.extra_vars_from[0].secret_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: run_template.spec.extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: run_template.spec.extra_vars_from[0].secret_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap to read.
        displayName: Config map ref
        path: run_template.spec.extra_vars_from[0].config_map_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: run_template.spec.extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: run_template.spec.extra_vars_from[0].config_map_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A run whose artifacts to read. This run waits for it, as with
          `depends_on`.
        displayName: Run ref
        path: run_template.spec.extra_vars_from[0].run_ref
      - description: The run's name, in this namespace.
        displayName: Name
        path: run_template.spec.extra_vars_from[0].run_ref.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among runs that share a name.
        displayName: Kind
        path: run_template.spec.extra_vars_from[0].run_ref.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: One artifact to read. Without it, each artifact becomes a variable.
        displayName: Key
        path: run_template.spec.extra_vars_from[0].run_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The variable that gets the key's value. Without it, the key holds
          a YAML or JSON map.
        displayName: Variable
        path: run_template.spec.extra_vars_from[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs, or resources of any of Belfry's kinds, that must be Ready
          first. If one fails, this run is not launched.
        displayName: Depends on
        path: run_template.spec.depends_on
      - description: An object that gets a key for each artifact before the run is
          Ready. Belfry makes it, and writes no other's.
        displayName: Write artifacts to
        path: run_template.spec.write_artifacts_to
      - description: A Secret's name. The values then stay out of status and the log.
        displayName: Secret
        path: run_template.spec.write_artifacts_to.secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap's name.
        displayName: Config map
        path: run_template.spec.write_artifacts_to.config_map
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: run_template.spec.limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Cancels the job in AWX, or keeps it from being launched.
        displayName: Cancel
        path: run_template.spec.cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after the launch at which to stop waiting. The job goes
          on in AWX.
        displayName: Job wait timeout
        path: run_template.spec.job_wait_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds to wait for a missing Secret or run, a declared template
          or an unreachable AWX before giving up.
        displayName: Start deadline
        path: run_template.spec.start_deadline
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after its end at which to delete this resource. Ignored
          if an owner or a GitOps tool manages it.
        displayName: TTL after finished
        path: run_template.spec.ttl_after_finished
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Settings for the runner pod, laid over the operator's defaults.
        displayName: Runner
        path: run_template.spec.runner
      - description: Environment variables, as in a container. `$(NAME)` is not expanded.
        displayName: Env
        path: run_template.spec.runner.env
      - description: Secrets and ConfigMaps to take variables from, as in a container.
        displayName: Env from
        path: run_template.spec.runner.env_from
      - description: Volumes, as in a pod. No host paths or service-account tokens.
        displayName: Volumes
        path: run_template.spec.runner.volumes
      - description: Where to mount `volumes`, as in a container.
        displayName: Volume mounts
        path: run_template.spec.runner.volume_mounts
      - description: Requests and limits, as in a container.
        displayName: Resources
        path: run_template.spec.runner.resources
      - description: Labels that the pod's node must have.
        displayName: Node selector
        path: run_template.spec.runner.node_selector
      - description: Taints that the pod tolerates.
        displayName: Tolerations
        path: run_template.spec.runner.tolerations
      - description: The pod's PriorityClass.
        displayName: Priority class name
        path: run_template.spec.runner.priority_class_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Registry logins, each as `name: <Secret>`.'
        displayName: Image pull secrets
        path: run_template.spec.runner.image_pull_secrets
      - description: Labels for the Job and its pod.
        displayName: Labels
        path: run_template.spec.runner.labels
      - description: Annotations for the Job and its pod.
        displayName: Annotations
        path: run_template.spec.runner.annotations
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: run_template.spec.connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: run_template.spec.tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: run_template.spec.request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: run_template.spec.suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: run_template.spec.deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: run_template.spec.runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: run_template.spec.runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: run_template.spec.runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Always
        - urn:alm:descriptor:com.tectonic.ui:select:IfNotPresent
        - urn:alm:descriptor:com.tectonic.ui:select:Never
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: run_template.spec.job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: run_template.spec.backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The module, one of those that AWX allows for commands.
        displayName: Module name
        path: run_template.spec.module_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The module's arguments, as on the `ansible` command line.
        displayName: Module args
        path: run_template.spec.module_args
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The machine credential that logs in to the hosts.
        displayName: Credential
        path: run_template.spec.credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs the module with privilege escalation.
        displayName: Become enabled
        path: run_template.spec.become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Ignored, so that a whole run can be pasted here.
        displayName: Api version
        path: run_template.apiVersion
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Ignored, so that a whole run can be pasted here.
        displayName: Status
        path: run_template.status
      - description: A run now, and one whenever `run_template` or the data in its
          `extra_vars_from` changes. It is on by default, unless there is a `schedule`.
        displayName: Run on change
        path: run_on_change
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'When to run, as a CronJob''s schedule: five fields, or a word
          such as `@daily`.'
        displayName: Schedule
        path: schedule
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The zone that `schedule` is read in, such as Europe/Berlin.
        displayName: Time zone
        path: time_zone
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Up to 2500 objects in this namespace. Each gets runs of its own
          once it is ready, with the variable `belfry_object`.
        displayName: For each
        path: for_each
      - description: Pod, VirtualMachine, or a kind that the operator's `BELFRY_TRIGGER_KINDS`
          allows.
        displayName: Kind
        path: for_each.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Chooses among kinds that share a name.
        displayName: Api version
        path: for_each.api_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A map of labels, `matchLabels` and `matchExpressions`, or text
          as for `kubectl -l`.
        displayName: Selector
        path: for_each.selector
      - description: The run to make when an object of `for_each` has been deleted.
          Without `for_each` it is made when the trigger is deleted, which waits for
          it for up to 600 s.
        displayName: On delete
        path: on_delete
      - description: The kind of the runs.
        displayName: Kind
        path: on_delete.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: '`labels` and `annotations` for the runs.'
        displayName: Metadata
        path: on_delete.metadata
      - description: The runs' spec, with the fields that their kind has.
        displayName: Spec
        path: on_delete.spec
      - description: The job template to launch.
        displayName: Job template name
        path: on_delete.spec.job_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template to launch. Set this or `job_template_name`.
        displayName: Workflow template name
        path: on_delete.spec.workflow_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Launches another run's job again, with the same prompts and variables.
          It needs no template's name.
        displayName: Relaunch
        path: on_delete.spec.relaunch
      - description: The run whose job to launch again, once it has ended.
        displayName: Of
        path: on_delete.spec.relaunch.of
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`failed` means the failed and unreachable hosts.'
        displayName: Hosts
        path: on_delete.spec.relaunch.hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:all
        - urn:alm:descriptor:com.tectonic.ui:select:failed
      - description: The inventory to use in place of the template's.
        displayName: Inventory
        path: on_delete.spec.inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: on_delete.spec.job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: on_delete.spec.skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The branch, tag or commit of the project to run.
        displayName: SCM branch
        path: on_delete.spec.scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: AWX labels for the job. Missing ones are created in the template's
          organization.
        displayName: Labels
        path: on_delete.spec.labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Credentials to add. Each replaces the template's credential of
          its type.
        displayName: Credentials
        path: on_delete.spec.credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Instance groups to run on, most preferred first.
        displayName: Instance groups
        path: on_delete.spec.instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Splits the hosts over this many jobs.
        displayName: Job slice count
        path: on_delete.spec.job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which AWX itself stops the job.
        displayName: Timeout
        path: on_delete.spec.timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: on_delete.spec.job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: How much Ansible prints.
        displayName: Verbosity
        path: on_delete.spec.verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: on_delete.spec.diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How many hosts to work on at once.
        displayName: Forks
        path: on_delete.spec.forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: on_delete.spec.execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'A Secret with the passwords that credentials ask for at launch,
          under AWX''s names: `ssh_password`, `ssh_key_unlock`, `become_password`,
          `vault_password` or `vault_password.<vault id>`.'
        displayName: Credential passwords secret
        path: on_delete.spec.credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: Picks among templates, inventories or credentials that share
          a name.
        displayName: Organization
        path: on_delete.spec.organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables and survey answers. They win over `extra_vars_from`.
        displayName: Extra vars
        path: on_delete.spec.extra_vars
      - description: Variables from Secrets, ConfigMaps and other runs' artifacts.
          Later ones win.
        displayName: Extra vars from
        path: on_delete.spec.extra_vars_from
      - description: A Secret to read.
        displayName: Secret ref
        path: on_delete.spec.extra_vars_from[0].secret_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: on_delete.spec.extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: on_delete.spec.extra_vars_from[0].secret_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap to read.
        displayName: Config map ref
        path: on_delete.spec.extra_vars_from[0].config_map_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: on_delete.spec.extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: on_delete.spec.extra_vars_from[0].config_map_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A run whose artifacts to read. This run waits for it, as with
          `depends_on`.
        displayName: Run ref
        path: on_delete.spec.extra_vars_from[0].run_ref
      - description: The run's name, in this namespace.
        displayName: Name
        path: on_delete.spec.extra_vars_from[0].run_ref.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among runs that share a name.
        displayName: Kind
        path: on_delete.spec.extra_vars_from[0].run_ref.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: One artifact to read. Without it, each artifact becomes a variable.
        displayName: Key
        path: on_delete.spec.extra_vars_from[0].run_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The variable that gets the key's value. Without it, the key holds
          a YAML or JSON map.
        displayName: Variable
        path: on_delete.spec.extra_vars_from[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs, or resources of any of Belfry's kinds, that must be Ready
          first. If one fails, this run is not launched.
        displayName: Depends on
        path: on_delete.spec.depends_on
      - description: An object that gets a key for each artifact before the run is
          Ready. Belfry makes it, and writes no other's.
        displayName: Write artifacts to
        path: on_delete.spec.write_artifacts_to
      - description: A Secret's name. The values then stay out of status and the log.
        displayName: Secret
        path: on_delete.spec.write_artifacts_to.secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap's name.
        displayName: Config map
        path: on_delete.spec.write_artifacts_to.config_map
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: on_delete.spec.limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Cancels the job in AWX, or keeps it from being launched.
        displayName: Cancel
        path: on_delete.spec.cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after the launch at which to stop waiting. The job goes
          on in AWX.
        displayName: Job wait timeout
        path: on_delete.spec.job_wait_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds to wait for a missing Secret or run, a declared template
          or an unreachable AWX before giving up.
        displayName: Start deadline
        path: on_delete.spec.start_deadline
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after its end at which to delete this resource. Ignored
          if an owner or a GitOps tool manages it.
        displayName: TTL after finished
        path: on_delete.spec.ttl_after_finished
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Settings for the runner pod, laid over the operator's defaults.
        displayName: Runner
        path: on_delete.spec.runner
      - description: Environment variables, as in a container. `$(NAME)` is not expanded.
        displayName: Env
        path: on_delete.spec.runner.env
      - description: Secrets and ConfigMaps to take variables from, as in a container.
        displayName: Env from
        path: on_delete.spec.runner.env_from
      - description: Volumes, as in a pod. No host paths or service-account tokens.
        displayName: Volumes
        path: on_delete.spec.runner.volumes
      - description: Where to mount `volumes`, as in a container.
        displayName: Volume mounts
        path: on_delete.spec.runner.volume_mounts
      - description: Requests and limits, as in a container.
        displayName: Resources
        path: on_delete.spec.runner.resources
      - description: Labels that the pod's node must have.
        displayName: Node selector
        path: on_delete.spec.runner.node_selector
      - description: Taints that the pod tolerates.
        displayName: Tolerations
        path: on_delete.spec.runner.tolerations
      - description: The pod's PriorityClass.
        displayName: Priority class name
        path: on_delete.spec.runner.priority_class_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Registry logins, each as `name: <Secret>`.'
        displayName: Image pull secrets
        path: on_delete.spec.runner.image_pull_secrets
      - description: Labels for the Job and its pod.
        displayName: Labels
        path: on_delete.spec.runner.labels
      - description: Annotations for the Job and its pod.
        displayName: Annotations
        path: on_delete.spec.runner.annotations
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: on_delete.spec.connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: on_delete.spec.tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: on_delete.spec.request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: on_delete.spec.suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: on_delete.spec.deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: on_delete.spec.runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: on_delete.spec.runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: on_delete.spec.runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Always
        - urn:alm:descriptor:com.tectonic.ui:select:IfNotPresent
        - urn:alm:descriptor:com.tectonic.ui:select:Never
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: on_delete.spec.job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: on_delete.spec.backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The module, one of those that AWX allows for commands.
        displayName: Module name
        path: on_delete.spec.module_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The module's arguments, as on the `ansible` command line.
        displayName: Module args
        path: on_delete.spec.module_args
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The machine credential that logs in to the hosts.
        displayName: Credential
        path: on_delete.spec.credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs the module with privilege escalation.
        displayName: Become enabled
        path: on_delete.spec.become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Ignored, so that a whole run can be pasted here.
        displayName: Api version
        path: on_delete.apiVersion
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Ignored, so that a whole run can be pasted here.
        displayName: Status
        path: on_delete.status
      - description: 'What a cause does while a run has not ended: wait, be skipped,
          cancel that run, or run beside it.'
        displayName: Concurrency policy
        path: concurrency_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Queue
        - urn:alm:descriptor:com.tectonic.ui:select:Forbid
        - urn:alm:descriptor:com.tectonic.ui:select:Replace
        - urn:alm:descriptor:com.tectonic.ui:select:Allow
      - description: Further runs after a job that failed in AWX, with backoff.
        displayName: Retries
        path: retries
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Finished runs to keep, over all objects.
        displayName: History limit
        path: history_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Makes no more runs. Those that exist go on, and causes wait.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'The newest run: `kind`, `name`, `cause`, `created`, `state`,
          `message`, `url`.'
        displayName: Last run
        path: lastRun
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: When a run last succeeded.
        displayName: Last successful time
        path: lastSuccessfulTime
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The schedule's next time.
        displayName: Next run time
        path: nextRunTime
        x-descriptors:
        - urn:alm:descriptor:text
      - description: When a time of the schedule was last found late, or left without
          a run.
        displayName: Last missed time
        path: lastMissedTime
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How many objects of `for_each` are in each state.
        displayName: Objects
        path: objects
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The newest cause, and what the next is recognised by.
        displayName: Cause
        path: cause
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: What has run for the trigger or each of its objects, as compressed
          JSON.
        displayName: Targets
        path: targets
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: A user account, with the roles that it is granted directly.
      displayName: AnsibleUser
      kind: AnsibleUser
      name: ansibleusers.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Username
        path: username
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The given name.
        displayName: First name
        path: first_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The family name.
        displayName: Last name
        path: last_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The email address.
        displayName: Email
        path: email
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Takes the password from a Secret. A new user needs a password.
        displayName: Password from
        path: password_from
      - description: A Secret in this namespace.
        displayName: Name
        path: password_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: The key that holds the value.
        displayName: Key
        path: password_from.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The password in clear, for all who can read the resource to see.
        displayName: Password
        path: password
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: May do anything in AWX.
        displayName: Is superuser
        path: is_superuser
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: May see everything in AWX.
        displayName: Is system auditor
        path: is_system_auditor
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The organization that a new user is created in, as a member.
          Its admins need no other right for that.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Roles to grant. Those that the user got in other ways stay, unless
          `exclusive`.
        displayName: Roles
        path: roles
      - description: Such as `admin`, `execute`, `use`, `update`, `read` or `project_admin`.
        displayName: Role
        path: roles[0].role
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'In place of `role`: the name of a role definition. A global
          one takes no object.'
        displayName: Role definition
        path: roles[0].role_definition
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The job template that the role is on.
        displayName: Job template
        path: roles[0].job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The workflow job template that the role is on.
        displayName: Workflow job template
        path: roles[0].workflow_job_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The project that the role is on.
        displayName: Project
        path: roles[0].project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory that the role is on.
        displayName: Inventory
        path: roles[0].inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The credential that the role is on.
        displayName: Credential
        path: roles[0].credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The instance group that the role is on.
        displayName: Instance group
        path: roles[0].instance_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The notification template that the role is on.
        displayName: Notification template
        path: roles[0].notification_template
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The execution environment that the role is on.
        displayName: Execution environment
        path: roles[0].execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The team that the role is on.
        displayName: Team
        path: roles[0].team
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization that the role is on, or that the other object
          is in.
        displayName: Organization
        path: roles[0].organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Also revokes the roles that no resource declares. The user keeps
          its personal credentials.
        displayName: Exclusive
        path: exclusive
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
    - description: Launches a workflow job template in AWX, once, and reports the
        result.
      displayName: AnsibleWorkflow
      kind: AnsibleWorkflow
      name: ansibleworkflows.tower.ansible.com
      resources:
      - kind: Job
        name: ""
        version: v1
      - kind: Pod
        name: ""
        version: v1
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: The workflow job template to launch.
        displayName: Workflow template name
        path: workflow_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The inventory to use in place of the template's.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The branch, tag or commit of the project to run.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: AWX labels for the job. Missing ones are created in the template's
          organization.
        displayName: Labels
        path: labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among templates, inventories or credentials that share
          a name.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables and survey answers. They win over `extra_vars_from`.
        displayName: Extra vars
        path: extra_vars
      - description: Variables from Secrets, ConfigMaps and other runs' artifacts.
          Later ones win.
        displayName: Extra vars from
        path: extra_vars_from
      - description: A Secret to read.
        displayName: Secret ref
        path: extra_vars_from[0].secret_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].secret_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap to read.
        displayName: Config map ref
        path: extra_vars_from[0].config_map_ref
      - description: Its name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - description: One key to read. Without it, each key becomes a text variable.
        displayName: Key
        path: extra_vars_from[0].config_map_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A run whose artifacts to read. This run waits for it, as with
          `depends_on`.
        displayName: Run ref
        path: extra_vars_from[0].run_ref
      - description: The run's name, in this namespace.
        displayName: Name
        path: extra_vars_from[0].run_ref.name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among runs that share a name.
        displayName: Kind
        path: extra_vars_from[0].run_ref.kind
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleJob
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleWorkflow
        - urn:alm:descriptor:com.tectonic.ui:select:AnsibleAdHocCommand
      - description: One artifact to read. Without it, each artifact becomes a variable.
        displayName: Key
        path: extra_vars_from[0].run_ref.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The variable that gets the key's value. Without it, the key holds
          a YAML or JSON map.
        displayName: Variable
        path: extra_vars_from[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Runs, or resources of any of Belfry's kinds, that must be Ready
          first. If one fails, this run is not launched.
        displayName: Depends on
        path: depends_on
      - description: An object that gets a key for each artifact before the run is
          Ready. Belfry makes it, and writes no other's.
        displayName: Write artifacts to
        path: write_artifacts_to
      - description: A Secret's name. The values then stay out of status and the log.
        displayName: Secret
        path: write_artifacts_to.secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A ConfigMap's name.
        displayName: Config map
        path: write_artifacts_to.config_map
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Cancels the job in AWX, or keeps it from being launched.
        displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Seconds after the launch at which to stop waiting. The job goes
          on in AWX.
        displayName: Job wait timeout
        path: job_wait_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds to wait for a missing Secret or run, a declared template
          or an unreachable AWX before giving up.
        displayName: Start deadline
        path: start_deadline
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after its end at which to delete this resource. Ignored
          if an owner or a GitOps tool manages it.
        displayName: TTL after finished
        path: ttl_after_finished
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Settings for the runner pod, laid over the operator's defaults.
        displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Environment variables, as in a container. `$(NAME)` is not expanded.
        displayName: Env
        path: runner.env
      - description: Secrets and ConfigMaps to take variables from, as in a container.
        displayName: Env from
        path: runner.env_from
      - description: Volumes, as in a pod. No host paths or service-account tokens.
        displayName: Volumes
        path: runner.volumes
      - description: Where to mount `volumes`, as in a container.
        displayName: Volume mounts
        path: runner.volume_mounts
      - description: Requests and limits, as in a container.
        displayName: Resources
        path: runner.resources
      - description: Labels that the pod's node must have.
        displayName: Node selector
        path: runner.node_selector
      - description: Taints that the pod tolerates.
        displayName: Tolerations
        path: runner.tolerations
      - description: The pod's PriorityClass.
        displayName: Priority class name
        path: runner.priority_class_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Registry logins, each as `name: <Secret>`.'
        displayName: Image pull secrets
        path: runner.image_pull_secrets
      - description: Labels for the Job and its pod.
        displayName: Labels
        path: runner.labels
      - description: Annotations for the Job and its pod.
        displayName: Annotations
        path: runner.annotations
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Always
        - urn:alm:descriptor:com.tectonic.ui:select:IfNotPresent
        - urn:alm:descriptor:com.tectonic.ui:select:Never
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: waiting, starting, pending, running, successful, failed, canceled
          or error.
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:text
      - description: What was asked to run.
        displayName: Template name
        path: templateName
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How long the job ran, once it has ended.
        displayName: Duration
        path: duration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How many hosts ended ok, changed, failed, unreachable or skipped.
          Absent if that is unknown.
        displayName: Hosts
        path: hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'The first task that failed: `task`, `host` and `message`.'
        displayName: Failed task
        path: failedTask
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: What the playbooks published with `set_stats`, up to 64 KiB.
        displayName: Artifacts
        path: artifacts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The names of artifacts left out, as too large or as secret.
        displayName: Artifacts omitted
        path: artifactsOmitted
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The page of an approval that the workflow is waiting for.
        displayName: Approval URL
        path: approvalUrl
        x-descriptors:
        - urn:alm:descriptor:text
      - description: When the wait that `start_deadline` bounds began.
        displayName: Waiting since
        path: waitingSince
        x-descriptors:
        - urn:alm:descriptor:text
      - description: How often AWX was unreachable, busy or broken when the runner
          called it.
        displayName: AWX errors
        path: awxErrors
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that keeps the run from being launched twice.
        displayName: Launch
        path: launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Digests of the spec as it was launched, which edits are compared
          with.
        displayName: Launched spec
        path: launchedSpec
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The spec's fields that were edited after the launch, and did
          not run.
        displayName: Ignored edits
        path: ignoredEdits
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Why the run did not succeed.
        displayName: Error message
        path: error_message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: 'The runner Job: `created`, `namespacedName`, `message` and `env`.'
        displayName: K8s job
        path: k8sJob
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: '`status` (`error` for every unsuccessful end), `awxStatus`,
          `url`, `started`, `finished`, `elapsed`, `changed` and `failed`.'
        displayName: Ansible workflow result
        path: ansibleWorkflowResult
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: A job template. It launches nothing; an AnsibleJob does.
      displayName: JobTemplate
      kind: JobTemplate
      name: jobtemplates.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `name`.'
        displayName: Job template name
        path: job_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Picks among projects that share a name. The template is in its
          project's.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `organization`.'
        displayName: Job template organization
        path: job_template_organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The project that holds the playbook.
        displayName: Project
        path: project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `project`.'
        displayName: Job template project
        path: job_template_project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The playbook's path in the project.
        displayName: Playbook
        path: playbook
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `playbook`.'
        displayName: Job template playbook
        path: job_template_playbook
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The hosts to run on. Optional with `ask_inventory_on_launch`.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `inventory`.'
        displayName: Job template inventory
        path: job_template_inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The credentials that its jobs get.
        displayName: Credentials
        path: credentials
      - description: 'Deprecated: use `credentials`.'
        displayName: Job template credentials
        path: job_template_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Added to `credentials`.
        displayName: Vault credentials
        path: vault_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Deprecated: use `vault_credentials`.'
        displayName: Job template vault credentials
        path: job_template_vault_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Variables for the playbook.
        displayName: Extra vars
        path: extra_vars
      - description: 'Deprecated: use `extra_vars`.'
        displayName: Job template extra vars
        path: job_template_extra_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `limit`.'
        displayName: Job template limit
        path: job_template_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `job_tags`.'
        displayName: Job template job tags
        path: job_template_job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `skip_tags`.'
        displayName: Job template skip tags
        path: job_template_skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Another branch, if the project allows that.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `scm_branch`.'
        displayName: Job template SCM branch
        path: job_template_scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The name of the task to begin with.
        displayName: Start at task
        path: start_at_task
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `start_at_task`.'
        displayName: Job template start at task
        path: job_template_start_at_task
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: How many hosts to work on at once; 0 for Ansible's default.
        displayName: Forks
        path: forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Deprecated: use `forks`.'
        displayName: Job template forks
        path: job_template_forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: How much Ansible prints, from 0 to 5.
        displayName: Verbosity
        path: verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Deprecated: use `verbosity`.'
        displayName: Job template verbosity
        path: job_template_verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: How many jobs to split the hosts over.
        displayName: Job slice count
        path: job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: 'Deprecated: use `job_slice_count`.'
        displayName: Job template job slice count
        path: job_template_job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Runs the playbook with privilege escalation.
        displayName: Become enabled
        path: become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `become_enabled`.'
        displayName: Job template become enabled
        path: job_template_become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets several of its jobs run at once.
        displayName: Allow simultaneous
        path: allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `allow_simultaneous`.'
        displayName: Job template allow simultaneous
        path: job_template_allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Runs notified handlers even on hosts that failed.
        displayName: Force handlers
        path: force_handlers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `force_handlers`.'
        displayName: Job template force handlers
        path: job_template_force_handlers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keeps gathered facts in AWX between jobs.
        displayName: Use fact cache
        path: use_fact_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `use_fact_cache`.'
        displayName: Use fast cache
        path: use_fast_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Deprecated: use `use_fact_cache`.'
        displayName: Job template use fast cache
        path: job_template_use_fast_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Where jobs run, most preferred first.
        displayName: Instance groups
        path: instance_groups
      - description: 'Deprecated: use `instance_groups`.'
        displayName: Job template instance groups
        path: job_template_instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The key with which a host may ask for a job on itself.
        displayName: Host config key
        path: host_config_key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `host_config_key`.'
        displayName: Job template host config key
        path: job_template_host_config_key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The service whose webhooks launch it.
        displayName: Webhook service
        path: webhook_service
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:github
        - urn:alm:descriptor:com.tectonic.ui:select:gitlab
        - urn:alm:descriptor:com.tectonic.ui:select:bitbucket_dc
      - description: 'Deprecated: use `webhook_service`.'
        displayName: Job template webhook service
        path: job_template_webhook_service
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The token with which AWX reports back to that service.
        displayName: Webhook credential
        path: webhook_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'Deprecated: use `webhook_credential`.'
        displayName: Job template webhook credential
        path: job_template_webhook_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Takes `host_config_key` from a Secret.
        displayName: Host config key from
        path: host_config_key_from
      - description: A Secret in this namespace.
        displayName: Name
        path: host_config_key_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: The key that holds the value.
        displayName: Key
        path: host_config_key_from.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: 'Deprecated: use `job_type`.'
        displayName: Job template type
        path: job_template_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The execution environment to run in.
        displayName: Execution environment
        path: execution_environment
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Seconds after which a job is stopped; 0 for AWX's setting.
        displayName: Timeout
        path: timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Keeps jobs off the inventory's and the organization's groups.
        displayName: Prevent instance group fallback
        path: prevent_instance_group_fallback
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Labels for it and its jobs. Missing ones are created.
        displayName: Labels
        path: labels
      - description: The survey as a plain list. Turns `survey_enabled` on by default.
        displayName: Questions
        path: questions
      - description: The variable that gets the answer.
        displayName: Variable
        path: questions[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The question; the variable's name if left out.
        displayName: Question name
        path: questions[0].question_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Help for whoever answers.
        displayName: Question description
        path: questions[0].question_description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The kind of answer; `text`, or `multiplechoice` if there are
          `choices`.
        displayName: Type
        path: questions[0].type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:text
        - urn:alm:descriptor:com.tectonic.ui:select:textarea
        - urn:alm:descriptor:com.tectonic.ui:select:password
        - urn:alm:descriptor:com.tectonic.ui:select:integer
        - urn:alm:descriptor:com.tectonic.ui:select:float
        - urn:alm:descriptor:com.tectonic.ui:select:multiplechoice
        - urn:alm:descriptor:com.tectonic.ui:select:multiselect
      - description: Whether a launch must answer it.
        displayName: Required
        path: questions[0].required
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The answer offered. For `multiselect` a list, which a run uses
          only if `required`.
        displayName: Default
        path: questions[0].default
      - description: Takes the answer offered from a Secret.
        displayName: Default from
        path: questions[0].default_from
      - description: A Secret in this namespace.
        displayName: Name
        path: questions[0].default_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: The key that holds the value.
        displayName: Key
        path: questions[0].default_from.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The answers to choose from.
        displayName: Choices
        path: questions[0].choices
      - description: The least value, or the least length of a text.
        displayName: Min
        path: questions[0].min
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The greatest value, or the greatest length of a text.
        displayName: Max
        path: questions[0].max
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The survey in AWX's own format, in place of `questions`.
        displayName: Survey spec
        path: survey_spec
      - description: Whether a launch asks the survey.
        displayName: Survey enabled
        path: survey_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Sent when a job starts.
        displayName: Notification templates started
        path: notification_templates_started
      - description: Sent when a job succeeds.
        displayName: Notification templates success
        path: notification_templates_success
      - description: Sent when a job fails.
        displayName: Notification templates error
        path: notification_templates_error
      - description: Lets a launch set the variables.
        displayName: Ask variables on launch
        path: ask_variables_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_variables_on_launch`.'
        displayName: Job template ask vars
        path: job_template_ask_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Deprecated: use `ask_variables_on_launch`.'
        displayName: Job tempate ask vars
        path: job_tempate_ask_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the scm branch.
        displayName: Ask SCM branch on launch
        path: ask_scm_branch_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_scm_branch_on_launch`.'
        displayName: Job template ask SCM
        path: job_template_ask_scm
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the inventory.
        displayName: Ask inventory on launch
        path: ask_inventory_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_inventory_on_launch`.'
        displayName: Job template ask inventory
        path: job_template_ask_inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the credential.
        displayName: Ask credential on launch
        path: ask_credential_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_credential_on_launch`.'
        displayName: Job template ask credential
        path: job_template_ask_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the job type.
        displayName: Ask job type on launch
        path: ask_job_type_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_job_type_on_launch`.'
        displayName: Job template ask job type
        path: job_template_ask_job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the limit.
        displayName: Ask limit on launch
        path: ask_limit_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_limit_on_launch`.'
        displayName: Job template ask limit
        path: job_template_ask_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the tags.
        displayName: Ask tags on launch
        path: ask_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_tags_on_launch`.'
        displayName: Job template ask tags
        path: job_template_ask_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the skip tags.
        displayName: Ask skip tags on launch
        path: ask_skip_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_skip_tags_on_launch`.'
        displayName: Job template ask skip tags
        path: job_template_ask_skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the verbosity.
        displayName: Ask verbosity on launch
        path: ask_verbosity_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: 'Deprecated: use `ask_verbosity_on_launch`.'
        displayName: Job template ask verbosity
        path: job_template_ask_verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Lets a launch set the diff mode.
        displayName: Ask diff mode on launch
        path: ask_diff_mode_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the execution environment.
        displayName: Ask execution environment on launch
        path: ask_execution_environment_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the labels.
        displayName: Ask labels on launch
        path: ask_labels_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the forks.
        displayName: Ask forks on launch
        path: ask_forks_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the job slice count.
        displayName: Ask job slice count on launch
        path: ask_job_slice_count_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the timeout.
        displayName: Ask timeout on launch
        path: ask_timeout_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the instance groups.
        displayName: Ask instance groups on launch
        path: ask_instance_groups_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Ignored. Use `execution_environment`.
        displayName: Job template venv
        path: job_template_venv
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: 'Deprecated: use `state`.'
        displayName: Tower resource state
        path: tower_resource_state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the resource is stalled.
        displayName: Error
        path: error
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The sync of the project that was started to find the playbook.
        displayName: Project sync
        path: projectSync
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      version: v1alpha1
    - description: A workflow template, with its nodes, edges and approvals.
      displayName: WorkflowTemplate
      kind: WorkflowTemplate
      name: workflowtemplates.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - description: What AWX calls it; the resource's own name if left out. Changing
          it renames the object.
        displayName: Name
        path: name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: A note for the people who see it in AWX.
        displayName: Description
        path: description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The organization it belongs to. Optional while AWX has only one.
        displayName: Organization
        path: organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The whole graph. Any other node or edge is removed.
        displayName: Workflow nodes
        path: workflow_nodes
      - description: The node's name within the workflow.
        displayName: Identifier
        path: workflow_nodes[0].identifier
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: 'What it runs: a name, or a map with `name` and `type` (`job_template`,
          `workflow_job_template`, `project`, `inventory_source`, `system_job_template`).
          Type `workflow_approval` also takes `description` and `timeout`.'
        displayName: Unified job template
        path: workflow_nodes[0].unified_job_template
      - description: The nodes that follow if this one succeeds.
        displayName: Success nodes
        path: workflow_nodes[0].success_nodes
      - description: The nodes that follow if it fails.
        displayName: Failure nodes
        path: workflow_nodes[0].failure_nodes
      - description: The nodes that follow either way.
        displayName: Always nodes
        path: workflow_nodes[0].always_nodes
      - description: Waits until every node that leads here has ended as its edge
          asks.
        displayName: All parents must converge
        path: workflow_nodes[0].all_parents_must_converge
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Variables and survey answers.
        displayName: Extra data
        path: workflow_nodes[0].extra_data
      - description: Answers to take from Secrets. AWX hides only survey passwords.
        displayName: Extra data from
        path: workflow_nodes[0].extra_data_from
      - description: The inventory to use.
        displayName: Inventory
        path: workflow_nodes[0].inventory
      - description: Credentials to add to the template's.
        displayName: Credentials
        path: workflow_nodes[0].credentials
      - description: The branch, tag or commit to run.
        displayName: SCM branch
        path: workflow_nodes[0].scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: '`check` makes it a dry run.'
        displayName: Job type
        path: workflow_nodes[0].job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:run
        - urn:alm:descriptor:com.tectonic.ui:select:check
      - description: Run only the tasks with these tags.
        displayName: Job tags
        path: workflow_nodes[0].job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Leave out the tasks with these tags.
        displayName: Skip tags
        path: workflow_nodes[0].skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Host patterns that narrow the inventory.
        displayName: Limit
        path: workflow_nodes[0].limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Shows what tasks change in files.
        displayName: Diff mode
        path: workflow_nodes[0].diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: How much Ansible prints.
        displayName: Verbosity
        path: workflow_nodes[0].verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The execution environment to run in.
        displayName: Execution environment
        path: workflow_nodes[0].execution_environment
      - description: How many hosts to work on at once.
        displayName: Forks
        path: workflow_nodes[0].forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: How many jobs to split the hosts over.
        displayName: Job slice count
        path: workflow_nodes[0].job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Seconds after which the job is stopped.
        displayName: Timeout
        path: workflow_nodes[0].timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: Labels for it and its jobs. Missing ones are created.
        displayName: Labels
        path: workflow_nodes[0].labels
      - description: Where jobs run, most preferred first.
        displayName: Instance groups
        path: workflow_nodes[0].instance_groups
      - description: The edges and lists, where awx.awx.workflow_job_template has
          them.
        displayName: Related
        path: workflow_nodes[0].related
      - description: The nodes that follow if this one succeeds.
        displayName: Success nodes
        path: workflow_nodes[0].related.success_nodes
      - description: The nodes that follow if it fails.
        displayName: Failure nodes
        path: workflow_nodes[0].related.failure_nodes
      - description: The nodes that follow either way.
        displayName: Always nodes
        path: workflow_nodes[0].related.always_nodes
      - description: The node's `credentials`.
        displayName: Credentials
        path: workflow_nodes[0].related.credentials
      - description: The node's `labels`.
        displayName: Labels
        path: workflow_nodes[0].related.labels
      - description: The node's `instance_groups`.
        displayName: Instance groups
        path: workflow_nodes[0].related.instance_groups
      - description: '`absent` is the same as leaving the node out.'
        displayName: State
        path: workflow_nodes[0].state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
      - description: The inventory for the nodes whose template prompts for one.
        displayName: Inventory
        path: inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Variables for every node.
        displayName: Extra vars
        path: extra_vars
      - description: Host patterns for the nodes whose template prompts for them.
        displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Tags to run, likewise.
        displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Tags to leave out, likewise.
        displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The branch to run, likewise.
        displayName: SCM branch
        path: scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Lets several of its jobs run at once.
        displayName: Allow simultaneous
        path: allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The service whose webhooks launch it.
        displayName: Webhook service
        path: webhook_service
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:github
        - urn:alm:descriptor:com.tectonic.ui:select:gitlab
        - urn:alm:descriptor:com.tectonic.ui:select:bitbucket_dc
      - description: The token with which AWX reports back to that service.
        displayName: Webhook credential
        path: webhook_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Labels for it and its jobs. Missing ones are created.
        displayName: Labels
        path: labels
      - description: The survey as a plain list. Turns `survey_enabled` on by default.
        displayName: Questions
        path: questions
      - description: The variable that gets the answer.
        displayName: Variable
        path: questions[0].variable
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The question; the variable's name if left out.
        displayName: Question name
        path: questions[0].question_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: Help for whoever answers.
        displayName: Question description
        path: questions[0].question_description
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The kind of answer; `text`, or `multiplechoice` if there are
          `choices`.
        displayName: Type
        path: questions[0].type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:text
        - urn:alm:descriptor:com.tectonic.ui:select:textarea
        - urn:alm:descriptor:com.tectonic.ui:select:password
        - urn:alm:descriptor:com.tectonic.ui:select:integer
        - urn:alm:descriptor:com.tectonic.ui:select:float
        - urn:alm:descriptor:com.tectonic.ui:select:multiplechoice
        - urn:alm:descriptor:com.tectonic.ui:select:multiselect
      - description: Whether a launch must answer it.
        displayName: Required
        path: questions[0].required
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The answer offered. For `multiselect` a list, which a run uses
          only if `required`.
        displayName: Default
        path: questions[0].default
      - description: Takes the answer offered from a Secret.
        displayName: Default from
        path: questions[0].default_from
      - description: A Secret in this namespace.
        displayName: Name
        path: questions[0].default_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: The key that holds the value.
        displayName: Key
        path: questions[0].default_from.key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - description: The answers to choose from.
        displayName: Choices
        path: questions[0].choices
      - description: The least value, or the least length of a text.
        displayName: Min
        path: questions[0].min
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The greatest value, or the greatest length of a text.
        displayName: Max
        path: questions[0].max
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
      - description: The survey in AWX's own format, in place of `questions`.
        displayName: Survey spec
        path: survey_spec
      - description: Whether a launch asks the survey.
        displayName: Survey enabled
        path: survey_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Sent when a job starts.
        displayName: Notification templates started
        path: notification_templates_started
      - description: Sent when a job succeeds.
        displayName: Notification templates success
        path: notification_templates_success
      - description: Sent when a job fails.
        displayName: Notification templates error
        path: notification_templates_error
      - description: Sent when an approval is asked for or answered.
        displayName: Notification templates approvals
        path: notification_templates_approvals
      - description: Lets a launch set the variables.
        displayName: Ask variables on launch
        path: ask_variables_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the inventory.
        displayName: Ask inventory on launch
        path: ask_inventory_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the limit.
        displayName: Ask limit on launch
        path: ask_limit_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the scm branch.
        displayName: Ask SCM branch on launch
        path: ask_scm_branch_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the labels.
        displayName: Ask labels on launch
        path: ask_labels_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the tags.
        displayName: Ask tags on launch
        path: ask_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: Lets a launch set the skip tags.
        displayName: Ask skip tags on launch
        path: ask_skip_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: '`absent` keeps the object out of AWX. `exists` waits for someone
          else to make it, and writes nothing.'
        displayName: State
        path: state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:present
        - urn:alm:descriptor:com.tectonic.ui:select:absent
        - urn:alm:descriptor:com.tectonic.ui:select:exists
      - description: Reports how AWX differs from the spec, and writes nothing.
        displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - description: The Secret in this namespace that holds AWX's address and login.
        displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - description: 'Deprecated: use `connection_secret`.'
        displayName: Tower auth secret
        path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Seconds to wait for each reply from AWX.
        displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:number
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: Pauses the resource. A run that has launched is still followed
          to its end.
        displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'What deleting the resource does in AWX: Orphan does nothing,
          Delete removes the object or cancels the run.'
        displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:select:Orphan
        - urn:alm:descriptor:com.tectonic.ui:select:Delete
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - description: 'Runs only: another image for the runner pod, from the operator''s
          allow-list.'
        displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the tag of `runner_image`.'
        displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: the runner''s image pull policy.'
        displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: seconds to keep the ended runner Job and its log.'
        displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'Runs only: how often Kubernetes replaces a crashed runner pod.
          A new pod never launches again.'
        displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - description: The generation that this status describes, or -1 until the operator
          has first reported.
        displayName: Observed generation
        path: observedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Ready, Reconciling and Stalled, and Successful, Running and Failure.
        displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - description: The present state in words, with the cure if something is wrong.
        displayName: Message
        path: message
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the operator is done with the resource as it stands.
        displayName: Is finished
        path: isFinished
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The id in AWX.
        displayName: ID
        path: id
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The page in AWX.
        displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - description: When AWX created the object. With `id`, it tells this object
          from any later one.
        displayName: Created
        path: created
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Set while this resource owns the object. Two resources for one
          object would share it.
        displayName: Claim
        path: claim
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The record that AWX was asked to create, until its id is known.
        displayName: Creating
        path: creating
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The fields that this resource has set, and will reset if they
          leave the spec.
        displayName: Managed
        path: managed
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: Keyed digests that tell when a secret value has to be sent again.
        displayName: Secrets
        path: secrets
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last write that failed, and when it is tried again.
        displayName: Retry
        path: retry
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: 'With the reason `Differs`: the first 50 values that differ.
          A secret one shows as `(secret)`.'
        displayName: Differences
        path: differences
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - description: The last generation that AWX matched.
        displayName: Applied generation
        path: appliedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The generation at which the old operator left the resource.
        displayName: Inherited generation
        path: inheritedGeneration
        x-descriptors:
        - urn:alm:descriptor:text
      - description: The `tower.ansible.com/reconcile` annotation last acted on.
        displayName: Last handled reconcile
        path: lastHandledReconcile
        x-descriptors:
        - urn:alm:descriptor:text
      - description: Whether the resource is stalled.
        displayName: Error
        path: error
        x-descriptors:
        - urn:alm:descriptor:text
      version: v1alpha1
  description: |
    Belfry launches AWX jobs, workflows and ad hoc commands from Kubernetes resources, and keeps AWX's templates,
    projects, inventories, credentials and other objects as resources declare them. It does not install AWX.

    ## Before the first resource

    Create a Secret in the resource's namespace, and name it in `connection_secret`:

    ```
    kubectl create secret generic awx-access --from-literal=host=https://awx.example.com --from-literal=token=...
    ```

    For a private CA, add the key `ca.crt`. Whoever may create one of these resources can read the Secrets of its
    namespace.

    ## Other operators

    Belfry serves the API group `tower.ansible.com`, as the AWX Resource Operator and the Ansible Automation Platform
    operator do. Only one of them may watch a namespace, and all of them share the cluster's CRDs.
  displayName: Belfry Resource Operator
  icon:
  - base64data: PHN2ZyB4bWxucz0iaHR0cDovL3d3dy53My5vcmcvMjAwMC9zdmciIHZpZXdCb3g9IjAgMCAxMjggMTI4IiB3aWR0aD0iMTI4IiBoZWlnaHQ9IjEyOCI+CiAgPHRpdGxlPkJlbGZyeTwvdGl0bGU+CiAgPHJlY3Qgd2lkdGg9IjEyOCIgaGVpZ2h0PSIxMjgiIHJ4PSIyNCIgZmlsbD0iIzFkMzU1NyIvPgogIDxwYXRoIGQ9Ik02NCAxMCAxMDIgNDJIMjZ6IiBmaWxsPSIjZTA3YTVmIi8+CiAgPHBhdGggZD0iTTM0IDQyaDYwdjc2SDM0eiIgZmlsbD0iI2Y0ZjFkZSIvPgogIDxwYXRoIGQ9Ik00MyAxMDRWNzJhMjEgMjEgMCAwIDEgNDIgMHYzMnoiIGZpbGw9IiMxZDM1NTciLz4KICA8cGF0aCBkPSJNNjIgNTJoNHYxMWM3IDEgOSA3IDkgMTQgMCA2IDIgOSA1IDEySDQ4YzMtMyA1LTYgNS0xMiAwLTcgMi0xMyA5LTE0eiIgZmlsbD0iI2YyYjEzNCIvPgogIDxjaXJjbGUgY3g9IjY0IiBjeT0iOTQiIHI9IjQiIGZpbGw9IiNmMmIxMzQiLz4KPC9zdmc+Cg==
    mediatype: image/svg+xml
  install:
    spec:
      clusterPermissions:
      - rules:
        - apiGroups:
          - authentication.k8s.io
          resources:
          - tokenreviews
          verbs:
          - create
        - apiGroups:
          - authorization.k8s.io
          resources:
          - subjectaccessreviews
          verbs:
          - create
        - apiGroups:
          - ""
          resources:
          - namespaces
          verbs:
          - get
        serviceAccountName: resource-operator-controller-manager
      deployments:
      - label:
          app.kubernetes.io/name: belfry
          control-plane: controller-manager
        name: resource-operator-controller-manager
        spec:
          replicas: 1
          selector:
            matchLabels:
              control-plane: controller-manager
          strategy: {}
          template:
            metadata:
              annotations:
                kubectl.kubernetes.io/default-container: awx-resource-manager
              labels:
                app.kubernetes.io/name: belfry
                control-plane: controller-manager
            spec:
              containers:
              - args:
                - --leader-elect
                - --leader-election-id=awx-resource-operator
                - --metrics-bind-address=:8443
                - --metrics-secure
                - --metrics-require-rbac
                - --health-probe-bind-address=:6789
                env:
                - name: WATCH_NAMESPACE
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.annotations['olm.targetNamespaces']
                - name: BELFRY_NAMESPACE
                  valueFrom:
                    fieldRef:
                      fieldPath: metadata.namespace
                - name: BELFRY_POD_IPS
                  valueFrom:
                    fieldRef:
                      fieldPath: status.podIPs
                - name: RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE
                  value: belfry-runner:dev
                image: belfry-operator:dev
                imagePullPolicy: IfNotPresent
                lifecycle:
                  preStop:
                    exec:
                      command:
                      - /opt/belfry/ansible_collections/belfry/core/bin/release-own-namespace
                livenessProbe:
                  httpGet:
                    path: /healthz
                    port: 6789
                  periodSeconds: 20
                  timeoutSeconds: 10
                name: awx-resource-manager
                ports:
                - containerPort: 8443
                  name: https
                - containerPort: 8080
                  name: belfry-metrics
                readinessProbe:
                  httpGet:
                    path: /readyz
                    port: 6789
                  periodSeconds: 10
                  timeoutSeconds: 10
                resources:
                  limits:
                    memory: 1Gi
                  requests:
                    cpu: 60m
                    memory: 384Mi
                securityContext:
                  allowPrivilegeEscalation: false
                  capabilities:
                    drop:
                    - ALL
                  readOnlyRootFilesystem: true
                startupProbe:
                  failureThreshold: 180
                  httpGet:
                    path: /healthz
                    port: 6789
                  periodSeconds: 1
                volumeMounts:
                - mountPath: /tmp
                  name: tmp
                - mountPath: /etc/belfry/trusted-ca
                  name: trusted-ca
                  readOnly: true
              priorityClassName: resource-operator-priority
              securityContext:
                runAsNonRoot: true
                seccompProfile:
                  type: RuntimeDefault
              serviceAccountName: resource-operator-controller-manager
              terminationGracePeriodSeconds: 60
              volumes:
              - emptyDir: {}
                name: tmp
              - configMap:
                  name: resource-operator-trusted-ca
                  optional: true
                name: trusted-ca
      permissions:
      - rules:
        - apiGroups:
          - tower.ansible.com
          resources:
          - '*'
          verbs:
          - get
          - list
          - watch
          - patch
          - update
        - apiGroups:
          - tower.ansible.com
          resources:
          - ansiblesweeps
          verbs:
          - create
        - apiGroups:
          - tower.ansible.com
          resources:
          - ansiblejobs
          - ansibleworkflows
          - ansibleadhoccommands
          verbs:
          - create
          - delete
        - apiGroups:
          - ""
          resources:
          - secrets
          - configmaps
          verbs:
          - get
        - apiGroups:
          - ""
          resources:
          - secrets
          - configmaps
          verbs:
          - create
          - patch
        - apiGroups:
          - ""
          resources:
          - secrets
          verbs:
          - delete
        - apiGroups:
          - ""
          resources:
          - namespaces
          verbs:
          - get
          - list
        - apiGroups:
          - ""
          resources:
          - events
          verbs:
          - list
          - create
          - patch
        - apiGroups:
          - ""
          resources:
          - pods
          verbs:
          - get
          - list
        - apiGroups:
          - batch
          resources:
          - jobs
          verbs:
          - get
          - list
          - create
          - patch
          - delete
        - apiGroups:
          - ""
          resources:
          - services
          - replicationcontrollers
          verbs:
          - list
        - apiGroups:
          - apps
          resources:
          - deployments
          - replicasets
          - statefulsets
          - daemonsets
          verbs:
          - list
        - apiGroups:
          - batch
          resources:
          - '*'
          verbs:
          - list
        - apiGroups:
          - apps.openshift.io
          resources:
          - deploymentconfigs
          verbs:
          - list
        - apiGroups:
          - kubevirt.io
          resources:
          - virtualmachines
          - virtualmachineinstances
          verbs:
          - list
        - apiGroups:
          - ""
          resourceNames:
          - resource-operator-runner
          resources:
          - serviceaccounts
          - configmaps
          verbs:
          - get
          - create
          - patch
        - apiGroups:
          - rbac.authorization.k8s.io
          resourceNames:
          - resource-operator-runner
          resources:
          - roles
          - rolebindings
          verbs:
          - get
          - create
          - patch
        - apiGroups:
          - ""
          resourceNames:
          - resource-operator-controller-manager-job
          resources:
          - serviceaccounts
          verbs:
          - delete
        - apiGroups:
          - rbac.authorization.k8s.io
          resourceNames:
          - resource-operator-controller-manager-job
          resources:
          - roles
          - rolebindings
          verbs:
          - list
          - delete
        - apiGroups:
          - coordination.k8s.io
          resources:
          - leases
          verbs:
          - get
          - create
          - update
        - apiGroups:
          - ""
          resources:
          - events
          verbs:
          - create
          - patch
        serviceAccountName: resource-operator-controller-manager
    strategy: deployment
  installModes:
  - supported: true
    type: OwnNamespace
  - supported: true
    type: SingleNamespace
  - supported: true
    type: MultiNamespace
  - supported: true
    type: AllNamespaces
  keywords:
  - awx
  - ansible
  - automation
  - gitops
  maturity: alpha
  minKubeVersion: 1.30.0
  provider:
    name: Belfry
  relatedImages:
  - image: belfry-operator:dev
    name: operator
  - image: belfry-runner:dev
    name: ansible-job-runner-image
  version: 0.1.0
