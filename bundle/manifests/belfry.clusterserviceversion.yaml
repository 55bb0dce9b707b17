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
          "kind": "AnsibleApproval",
          "metadata": {
            "name": "release-42-go"
          },
          "spec": {
            "approval": 118,
            "by": "alice@example.com",
            "comment": "Change 7731",
            "decision": "Approve",
            "run": "release-42"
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
          "kind": "AnsibleEdaCredential",
          "metadata": {
            "name": "alert-sender"
          },
          "spec": {
            "connection_secret": "awx-access",
            "credential_type": "Token Event Stream",
            "inputs_from": {
              "token": {
                "key": "token",
                "name": "alert-token"
              }
            },
            "organization": "Default"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleEdaProject",
          "metadata": {
            "name": "rulebooks"
          },
          "spec": {
            "connection_secret": "awx-access",
            "organization": "Default",
            "scm_branch": "main",
            "url": "https://git.example.com/platform/rulebooks.git"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleDecisionEnvironment",
          "metadata": {
            "name": "rulebook-runner"
          },
          "spec": {
            "connection_secret": "awx-access",
            "image_url": "registry.example.com/ansible-rulebook:1.3",
            "organization": "Default"
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleEventStream",
          "metadata": {
            "name": "alerts"
          },
          "spec": {
            "connection_secret": "awx-access",
            "credential": "alert-sender",
            "organization": "Default",
            "write_url_to": {
              "secret": "alert-stream"
            }
          }
        },
        {
          "apiVersion": "tower.ansible.com/v1alpha1",
          "kind": "AnsibleRulebookActivation",
          "metadata": {
            "name": "log-alerts"
          },
          "spec": {
            "connection_secret": "awx-access",
            "decision_environment": "rulebook-runner",
            "event_streams": [
              {
                "event_stream": "alerts",
                "source_name": "webhook"
              }
            ],
            "organization": "Default",
            "project": "rulebooks",
            "restart_on_change": true,
            "rulebook": "listen.yml"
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
          "kind": "AnsibleApplication",
          "metadata": {
            "name": "portal"
          },
          "spec": {
            "authorization_grant_type": "authorization-code",
            "client_type": "confidential",
            "connection_secret": "awx-access",
            "organization": "Default",
            "redirect_uris": [
              "https://portal.example.com/oauth/callback"
            ],
            "write_client_to": {
              "secret": "portal-oauth"
            }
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
    createdAt: "2026-12-31T18:09:53Z"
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
      - displayName: Namespace selector
        path: namespace_selector
      - displayName: Namespaces
        path: namespaces
      - displayName: Secret name
        path: secret_name
      - displayName: Roles
        path: roles
      - displayName: Approvals
        path: approvals
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Rotate after days
        path: rotate_after_days
      - displayName: Share proxy login
        path: share_proxy_login
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: Namespace count
        path: namespaceCount
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Module name
        path: module_name
      - displayName: Module args
        path: module_args
      - displayName: Inventory
        path: inventory
      - displayName: Credential
        path: credential
      - displayName: Become enabled
        path: become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Job type
        path: job_type
      - displayName: Verbosity
        path: verbosity
      - displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Forks
        path: forks
      - displayName: Execution environment
        path: execution_environment
      - displayName: Credential passwords secret
        path: credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Organization
        path: organization
      - displayName: Extra vars
        path: extra_vars
      - displayName: Extra vars from
        path: extra_vars_from
      - displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - displayName: Depends on
        path: depends_on
      - displayName: Write artifacts to
        path: write_artifacts_to
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Allow no hosts
        path: allow_no_hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Job wait timeout
        path: job_wait_timeout
      - displayName: Start deadline
        path: start_deadline
      - displayName: TTL after finished
        path: ttl_after_finished
      - displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: State
        path: state
      - displayName: Template name
        path: templateName
      - displayName: Duration
        path: duration
      - displayName: Approval URL
        path: approvalUrl
      - displayName: Waiting since
        path: waitingSince
      - displayName: AWX errors
        path: awxErrors
      - displayName: Error message
        path: error_message
      version: v1alpha1
    - description: An OAuth application, through which another program gets tokens.
        Its client id and secret go into a Secret.
      displayName: AnsibleApplication
      kind: AnsibleApplication
      name: ansibleapplications.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Authorization grant type
        path: authorization_grant_type
      - displayName: Client type
        path: client_type
      - displayName: Redirect uris
        path: redirect_uris
      - displayName: Skip authorization
        path: skip_authorization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Write client to
        path: write_client_to
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      version: v1alpha1
    - description: Approves or denies one approval that a run's workflow waits for,
        in the name of the user who creates it.
      displayName: AnsibleApproval
      kind: AnsibleApproval
      name: ansibleapprovals.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Run
        path: run
      - displayName: Approval
        path: approval
      - displayName: Decision
        path: decision
      - displayName: By
        path: by
      - displayName: Comment
        path: comment
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: Run uid
        path: runUid
      - displayName: Sent at
        path: sentAt
      - displayName: AWX user
        path: awxUser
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Type
        path: type
      - displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Configuration
        path: configuration
      - displayName: Configuration from
        path: configuration_from
      - displayName: Create objects
        path: create_objects
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Remove users
        path: remove_users
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Order
        path: order
      - displayName: Maps
        path: maps
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: User
        path: user
      - displayName: Team
        path: team
      - displayName: Credential type
        path: credential_type
      - path: type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Inputs
        path: inputs
      - path: credential_inputs
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Inputs from
        path: inputs_from
      - displayName: Input sources
        path: input_sources
      - path: ssh_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: ssh_username
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: kubernetes_api
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: kubernetes_bearer_token_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: username_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: password_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: token_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Kind
        path: kind
      - displayName: Inputs
        path: inputs
      - displayName: Injectors
        path: injectors
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      version: v1alpha1
    - description: 'A decision environment: the image in which Event-Driven Ansible
        runs a rulebook.'
      displayName: AnsibleDecisionEnvironment
      kind: AnsibleDecisionEnvironment
      name: ansibledecisionenvironments.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Image URL
        path: image_url
      - displayName: Credential
        path: credential
      - displayName: Pull policy
        path: pull_policy
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      version: v1alpha1
    - description: A credential of Event-Driven Ansible, with its secret inputs taken
        from Secrets.
      displayName: AnsibleEdaCredential
      kind: AnsibleEdaCredential
      name: ansibleedacredentials.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Credential type
        path: credential_type
      - displayName: Inputs
        path: inputs
      - displayName: Inputs from
        path: inputs_from
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      version: v1alpha1
    - description: 'A project of Event-Driven Ansible: a Git repository with rulebooks.
        It is Ready once it has been synced.'
      displayName: AnsibleEdaProject
      kind: AnsibleEdaProject
      name: ansibleedaprojects.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: URL
        path: url
      - displayName: SCM branch
        path: scm_branch
      - displayName: SCM refspec
        path: scm_refspec
      - displayName: Credential
        path: credential
      - displayName: Signature validation credential
        path: signature_validation_credential
      - displayName: Verify SSL
        path: verify_ssl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Proxy
        path: proxy
      - displayName: Proxy from
        path: proxy_from
      - displayName: Name
        path: proxy_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Sync revision
        path: sync_revision
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Revision
        path: revision
      version: v1alpha1
    - description: 'An event stream: an address at which Event-Driven Ansible takes
        webhooks, and passes them to activations.'
      displayName: AnsibleEventStream
      kind: AnsibleEventStream
      name: ansibleeventstreams.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Organization
        path: organization
      - displayName: Credential
        path: credential
      - displayName: Additional data headers
        path: additional_data_headers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Test mode
        path: test_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Uuid
        path: uuid
      - displayName: Write URL to
        path: write_url_to
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Stream URL
        path: streamUrl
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Image
        path: image
      - displayName: Credential
        path: credential
      - displayName: Pull
        path: pull
      - path: new_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: validate_certs
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Error
        path: error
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Max concurrent jobs
        path: max_concurrent_jobs
      - displayName: Max forks
        path: max_forks
      - displayName: Is container group
        path: is_container_group
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Credential
        path: credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:true
      - path: credential_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Pod spec override
        path: pod_spec_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:true
      - path: policy_spec_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Policy instance percentage
        path: policy_instance_percentage
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - displayName: Policy instance minimum
        path: policy_instance_minimum
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - displayName: Policy instance list
        path: policy_instance_list
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - path: instance_list
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Instances
        path: instances
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:fieldDependency:is_container_group:false
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Hostname
        path: hostname
      - displayName: Previous names
        path: previous_names
      - displayName: Node type
        path: node_type
      - displayName: Node state
        path: node_state
      - displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Managed by policy
        path: managed_by_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Capacity adjustment
        path: capacity_adjustment
      - displayName: Listener port
        path: listener_port
      - displayName: Peers from control nodes
        path: peers_from_control_nodes
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Peers
        path: peers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Node state
        path: nodeState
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Kind
        path: kind
      - displayName: Variables
        path: variables
      - displayName: Hosts
        path: hosts
      - displayName: Groups
        path: hosts[0].groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Groups
        path: groups
      - displayName: Hosts
        path: groups[0].hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Children
        path: groups[0].children
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Sources
        path: sources
      - displayName: From cluster
        path: from_cluster
      - displayName: Exclusive
        path: exclusive
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Sync revision
        path: sync_revision
      - displayName: Copy from
        path: copy_from
      - displayName: Instance groups
        path: instance_groups
      - displayName: Prevent instance group fallback
        path: prevent_instance_group_fallback
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Opa query path
        path: opa_query_path
      - displayName: Host filter
        path: host_filter
      - displayName: Input inventories
        path: input_inventories
      - displayName: Source vars
        path: source_vars
      - displayName: Limit
        path: limit
      - displayName: Update cache timeout
        path: update_cache_timeout
      - displayName: Verbosity
        path: verbosity
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Error
        path: error
      - displayName: Sync ID
        path: syncId
      - displayName: Sync revision
        path: syncRevision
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
      - displayName: Job template name
        path: job_template_name
      - displayName: Workflow template name
        path: workflow_template_name
      - displayName: Relaunch
        path: relaunch
      - displayName: Inventory
        path: inventory
      - displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: SCM branch
        path: scm_branch
      - displayName: Labels
        path: labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Allow partial prompts
        path: allow_partial_prompts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Credentials
        path: credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Instance groups
        path: instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Job slice count
        path: job_slice_count
      - displayName: Timeout
        path: timeout
      - displayName: Job type
        path: job_type
      - displayName: Verbosity
        path: verbosity
      - displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Forks
        path: forks
      - displayName: Execution environment
        path: execution_environment
      - displayName: Credential passwords secret
        path: credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Organization
        path: organization
      - displayName: Extra vars
        path: extra_vars
      - displayName: Extra vars from
        path: extra_vars_from
      - displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - displayName: Depends on
        path: depends_on
      - displayName: Write artifacts to
        path: write_artifacts_to
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Allow no hosts
        path: allow_no_hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Job wait timeout
        path: job_wait_timeout
      - displayName: Start deadline
        path: start_deadline
      - displayName: TTL after finished
        path: ttl_after_finished
      - displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: State
        path: state
      - displayName: Template name
        path: templateName
      - displayName: Duration
        path: duration
      - displayName: Approval URL
        path: approvalUrl
      - displayName: Waiting since
        path: waitingSince
      - displayName: AWX errors
        path: awxErrors
      - displayName: Error message
        path: error_message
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
      - displayName: Module
        path: module
      - displayName: Args
        path: args
      - displayName: Args from
        path: args_from
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Called generation
        path: calledGeneration
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Notification type
        path: notification_type
      - displayName: Notification configuration
        path: notification_configuration
      - displayName: Notification configuration from
        path: notification_configuration_from
      - displayName: Headers from
        path: headers_from
      - displayName: Messages
        path: messages
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Max hosts
        path: max_hosts
      - displayName: Default environment
        path: default_environment
      - displayName: Galaxy credentials
        path: galaxy_credentials
      - displayName: Instance groups
        path: instance_groups
      - displayName: Opa query path
        path: opa_query_path
      - displayName: Notification templates started
        path: notification_templates_started
      - displayName: Notification templates success
        path: notification_templates_success
      - displayName: Notification templates error
        path: notification_templates_error
      - displayName: Notification templates approvals
        path: notification_templates_approvals
      - displayName: Unmanaged
        path: unmanaged
      - displayName: Prune
        path: prune
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Unmanaged count
        path: unmanagedCount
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: SCM type
        path: scm_type
      - displayName: SCM URL
        path: scm_url
      - path: repo
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: SCM branch
        path: scm_branch
      - path: branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: SCM refspec
        path: scm_refspec
      - displayName: Credential
        path: credential
      - path: scm_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Local path
        path: local_path
      - displayName: Sync revision
        path: sync_revision
      - displayName: SCM clean
        path: scm_clean
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: SCM delete on update
        path: scm_delete_on_update
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: SCM track submodules
        path: scm_track_submodules
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: SCM update on launch
        path: scm_update_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: SCM update cache timeout
        path: scm_update_cache_timeout
      - displayName: Allow override
        path: allow_override
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Timeout
        path: timeout
      - displayName: Default environment
        path: default_environment
      - displayName: Signature validation credential
        path: signature_validation_credential
      - displayName: Webhook service
        path: webhook_service
      - displayName: Webhook ref filter
        path: webhook_ref_filter
      - displayName: Notification templates started
        path: notification_templates_started
      - displayName: Notification templates success
        path: notification_templates_success
      - displayName: Notification templates error
        path: notification_templates_error
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Revision
        path: revision
      - displayName: Sync ID
        path: syncId
      - displayName: Sync revision
        path: syncRevision
      - displayName: Sync after
        path: syncAfter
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
      - displayName: Users
        path: users
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Teams
        path: teams
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Role
        path: role
      - displayName: Role definition
        path: role_definition
      - displayName: Job template
        path: job_template
      - displayName: Workflow job template
        path: workflow_job_template
      - displayName: Project
        path: project
      - displayName: Inventory
        path: inventory
      - displayName: Credential
        path: credential
      - displayName: Instance group
        path: instance_group
      - displayName: Notification template
        path: notification_template
      - displayName: Execution environment
        path: execution_environment
      - displayName: Rulebook activation
        path: rulebook_activation
      - displayName: Event stream
        path: event_stream
      - displayName: Decision environment
        path: decision_environment
      - displayName: Eda project
        path: eda_project
      - displayName: Eda credential
        path: eda_credential
      - displayName: Team
        path: team
      - displayName: Organization
        path: organization
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: By superuser
        path: bySuperuser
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Content type
        path: content_type
      - displayName: Permissions
        path: permissions
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      version: v1alpha1
    - description: A rulebook that Event-Driven Ansible keeps running. It is Ready
        while it runs, or is stopped as asked.
      displayName: AnsibleRulebookActivation
      kind: AnsibleRulebookActivation
      name: ansiblerulebookactivations.tower.ansible.com
      resources:
      - kind: Secret
        name: ""
        version: v1
      specDescriptors:
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Project
        path: project
      - displayName: Rulebook
        path: rulebook
      - displayName: Decision environment
        path: decision_environment
      - displayName: Credentials
        path: credentials
      - displayName: Event streams
        path: event_streams
      - displayName: Extra vars
        path: extra_vars
      - displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Restart on change
        path: restart_on_change
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Restart policy
        path: restart_policy
      - displayName: Log level
        path: log_level
      - displayName: Skip audit events
        path: skip_audit_events
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: K8s service name
        path: k8s_service_name
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: State
        path: state
      - displayName: Stopped for edit
        path: stoppedForEdit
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Unified job template
        path: unified_job_template
      - displayName: Organization
        path: organization
      - displayName: Rrule
        path: rrule
      - displayName: Enabled
        path: enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Create disabled
        path: create_disabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Extra data
        path: extra_data
      - displayName: Extra data from
        path: extra_data_from
      - displayName: Inventory
        path: inventory
      - displayName: Credentials
        path: credentials
      - displayName: SCM branch
        path: scm_branch
      - displayName: Job type
        path: job_type
      - displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Verbosity
        path: verbosity
      - displayName: Execution environment
        path: execution_environment
      - displayName: Forks
        path: forks
      - displayName: Job slice count
        path: job_slice_count
      - displayName: Timeout
        path: timeout
      - displayName: Labels
        path: labels
      - displayName: Instance groups
        path: instance_groups
      - displayName: Allow partial prompts
        path: allow_partial_prompts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Next run time
        path: nextRunTime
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
      - displayName: Settings
        path: settings
      - displayName: Settings from
        path: settings_from
      - displayName: Gateway settings
        path: gateway_settings
      - displayName: Gateway settings from
        path: gateway_settings_from
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: Members
        path: members
      - displayName: Roles
        path: roles
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Run template
        path: run_template
      - displayName: Job tags
        path: run_template.spec.job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: run_template.spec.skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Labels
        path: run_template.spec.labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Credentials
        path: run_template.spec.credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Instance groups
        path: run_template.spec.instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Credential passwords secret
        path: run_template.spec.credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: run_template.spec.extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: run_template.spec.extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - displayName: Limit
        path: run_template.spec.limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Connection secret
        path: run_template.spec.connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: run_template.spec.tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Run on change
        path: run_on_change
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Schedule
        path: schedule
      - displayName: Time zone
        path: time_zone
      - displayName: For each
        path: for_each
      - displayName: On delete
        path: on_delete
      - displayName: Job tags
        path: on_delete.spec.job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: on_delete.spec.skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Labels
        path: on_delete.spec.labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Credentials
        path: on_delete.spec.credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Instance groups
        path: on_delete.spec.instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Credential passwords secret
        path: on_delete.spec.credential_passwords_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: on_delete.spec.extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: on_delete.spec.extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - displayName: Limit
        path: on_delete.spec.limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Connection secret
        path: on_delete.spec.connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: on_delete.spec.tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Concurrency policy
        path: concurrency_policy
      - displayName: Retries
        path: retries
      - displayName: History limit
        path: history_limit
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: Last successful time
        path: lastSuccessfulTime
      - displayName: Next run time
        path: nextRunTime
      - displayName: Last missed time
        path: lastMissedTime
      - displayName: Progress
        path: progress
      - displayName: Targets
        path: targets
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
      - displayName: Username
        path: username
      - displayName: Previous names
        path: previous_names
      - displayName: First name
        path: first_name
      - displayName: Last name
        path: last_name
      - displayName: Email
        path: email
      - displayName: Preferred language
        path: preferred_language
      - displayName: Password from
        path: password_from
      - displayName: Name
        path: password_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Password
        path: password
      - displayName: Is superuser
        path: is_superuser
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Is system auditor
        path: is_system_auditor
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Organization
        path: organization
      - displayName: Roles
        path: roles
      - displayName: Exclusive
        path: exclusive
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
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
      - displayName: Workflow template name
        path: workflow_template_name
      - displayName: Inventory
        path: inventory
      - displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: SCM branch
        path: scm_branch
      - displayName: Labels
        path: labels
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Allow partial prompts
        path: allow_partial_prompts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Organization
        path: organization
      - displayName: Extra vars
        path: extra_vars
      - displayName: Extra vars from
        path: extra_vars_from
      - displayName: Name
        path: extra_vars_from[0].secret_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Name
        path: extra_vars_from[0].config_map_ref.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:ConfigMap
      - displayName: Depends on
        path: depends_on
      - displayName: Write artifacts to
        path: write_artifacts_to
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Allow no hosts
        path: allow_no_hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Cancel
        path: cancel
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Job wait timeout
        path: job_wait_timeout
      - displayName: Start deadline
        path: start_deadline
      - displayName: TTL after finished
        path: ttl_after_finished
      - displayName: Runner
        path: runner
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner image
        path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner version
        path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Runner pull policy
        path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Job TTL
        path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Backoff limit
        path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: State
        path: state
      - displayName: Template name
        path: templateName
      - displayName: Duration
        path: duration
      - displayName: Approval URL
        path: approvalUrl
      - displayName: Waiting since
        path: waitingSince
      - displayName: AWX errors
        path: awxErrors
      - displayName: Error message
        path: error_message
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
      - displayName: Name
        path: name
      - path: job_template_name
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - path: job_template_organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Project
        path: project
      - path: job_template_project
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Playbook
        path: playbook
      - path: job_template_playbook
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Inventory
        path: inventory
      - path: job_template_inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Credentials
        path: credentials
      - path: job_template_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: vault_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_template_vault_credentials
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Extra vars
        path: extra_vars
      - path: job_template_extra_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - path: job_template_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - path: job_template_job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - path: job_template_skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: SCM branch
        path: scm_branch
      - path: job_template_scm_branch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Start at task
        path: start_at_task
      - path: job_template_start_at_task
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Forks
        path: forks
      - path: job_template_forks
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Verbosity
        path: verbosity
      - path: job_template_verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Job slice count
        path: job_slice_count
      - path: job_template_job_slice_count
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Become enabled
        path: become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_become_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Allow simultaneous
        path: allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Force handlers
        path: force_handlers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_force_handlers
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Use fact cache
        path: use_fact_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: use_fast_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_template_use_fast_cache
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Instance groups
        path: instance_groups
      - path: job_template_instance_groups
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Host config key
        path: host_config_key
      - path: job_template_host_config_key
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Webhook service
        path: webhook_service
      - path: job_template_webhook_service
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Webhook credential
        path: webhook_credential
      - path: job_template_webhook_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Host config key from
        path: host_config_key_from
      - displayName: Name
        path: host_config_key_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Job type
        path: job_type
      - path: job_template_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Execution environment
        path: execution_environment
      - displayName: Timeout
        path: timeout
      - displayName: Diff mode
        path: diff_mode
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Prevent instance group fallback
        path: prevent_instance_group_fallback
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Job slice pinned hosts
        path: job_slice_pinned_hosts
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Opa query path
        path: opa_query_path
      - displayName: Labels
        path: labels
      - displayName: Write webhook to
        path: write_webhook_to
      - displayName: Questions
        path: questions
      - displayName: Name
        path: questions[0].default_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Survey spec
        path: survey_spec
      - displayName: Survey enabled
        path: survey_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Notification templates started
        path: notification_templates_started
      - displayName: Notification templates success
        path: notification_templates_success
      - displayName: Notification templates error
        path: notification_templates_error
      - displayName: Ask variables on launch
        path: ask_variables_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_tempate_ask_vars
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask SCM branch on launch
        path: ask_scm_branch_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_scm
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask inventory on launch
        path: ask_inventory_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_inventory
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask credential on launch
        path: ask_credential_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_credential
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask job type on launch
        path: ask_job_type_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_job_type
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask limit on launch
        path: ask_limit_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask tags on launch
        path: ask_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask skip tags on launch
        path: ask_skip_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask verbosity on launch
        path: ask_verbosity_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_ask_verbosity
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Ask diff mode on launch
        path: ask_diff_mode_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask execution environment on launch
        path: ask_execution_environment_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask labels on launch
        path: ask_labels_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask forks on launch
        path: ask_forks_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask job slice count on launch
        path: ask_job_slice_count_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask timeout on launch
        path: ask_timeout_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask instance groups on launch
        path: ask_instance_groups_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - path: job_template_venv
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: State
        path: state
      - path: tower_resource_state
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Error
        path: error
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
      - displayName: Name
        path: name
      - displayName: Previous names
        path: previous_names
      - displayName: Description
        path: description
      - displayName: Organization
        path: organization
      - displayName: No organization
        path: no_organization
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Workflow nodes
        path: workflow_nodes
      - displayName: Job tags
        path: workflow_nodes[0].job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: workflow_nodes[0].skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Limit
        path: workflow_nodes[0].limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Inventory
        path: inventory
      - displayName: Extra vars
        path: extra_vars
      - displayName: Limit
        path: limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Job tags
        path: job_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: Skip tags
        path: skip_tags
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:text
      - displayName: SCM branch
        path: scm_branch
      - displayName: Allow simultaneous
        path: allow_simultaneous
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Webhook service
        path: webhook_service
      - displayName: Webhook credential
        path: webhook_credential
      - displayName: Write webhook to
        path: write_webhook_to
      - displayName: Labels
        path: labels
      - displayName: Questions
        path: questions
      - displayName: Name
        path: questions[0].default_from.name
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - displayName: Survey spec
        path: survey_spec
      - displayName: Survey enabled
        path: survey_enabled
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Notification templates started
        path: notification_templates_started
      - displayName: Notification templates success
        path: notification_templates_success
      - displayName: Notification templates error
        path: notification_templates_error
      - displayName: Notification templates approvals
        path: notification_templates_approvals
      - displayName: Ask variables on launch
        path: ask_variables_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask inventory on launch
        path: ask_inventory_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask limit on launch
        path: ask_limit_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask SCM branch on launch
        path: ask_scm_branch_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask labels on launch
        path: ask_labels_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask tags on launch
        path: ask_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Ask skip tags on launch
        path: ask_skip_tags_on_launch
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: State
        path: state
      - displayName: Observe only
        path: observe_only
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
      - displayName: Connection secret
        path: connection_secret
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes:Secret
      - path: tower_auth_secret
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - displayName: Request timeout
        path: request_timeout
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Suspend
        path: suspend
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:booleanSwitch
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - displayName: Deletion policy
        path: deletion_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:advanced
      - path: runner_image
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_version
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: runner_pull_policy
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: job_ttl
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      - path: backoff_limit
        x-descriptors:
        - urn:alm:descriptor:com.tectonic.ui:hidden
      statusDescriptors:
      - displayName: Observed generation
        path: observedGeneration
      - displayName: Conditions
        path: conditions
        x-descriptors:
        - urn:alm:descriptor:io.kubernetes.conditions
      - displayName: Message
        path: message
      - displayName: Is finished
        path: isFinished
      - displayName: ID
        path: id
      - displayName: URL
        path: url
        x-descriptors:
        - urn:alm:descriptor:org.w3:link
      - displayName: Created
        path: created
      - displayName: Last handled reconcile
        path: lastHandledReconcile
      - displayName: Error
        path: error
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
        - apiGroups:
          - admissionregistration.k8s.io
          resourceNames:
          - resource-operator-approvals
          - resource-operator-approvals-under-olm
          resources:
          - validatingadmissionpolicies
          - validatingadmissionpolicybindings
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
