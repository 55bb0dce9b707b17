# Made by `make generate` from the declarations in this folder. Do not edit.

ENDPOINTS = {
    "AnsibleSettings": "settings",
    "AnsibleOrganization": "organizations",
    "AnsibleCredentialType": "credential_types",
    "AnsibleCredential": "credentials",
    "AnsibleExecutionEnvironment": "execution_environments",
    "AnsibleInstance": "instances",
    "AnsibleInstanceGroup": "instance_groups",
    "AnsibleNotificationTemplate": "notification_templates",
    "AnsibleProject": "projects",
    "AnsibleInventory": "inventories",
    "JobTemplate": "job_templates",
    "WorkflowTemplate": "workflow_job_templates",
    "AnsibleRoleDefinition": "role_definitions",
    "AnsibleSchedule": "schedules",
    "AnsibleUser": "users",
    "AnsibleEdaCredential": "eda/credentials",
    "AnsibleEdaProject": "eda/projects",
    "AnsibleDecisionEnvironment": "eda/decision_environments",
    "AnsibleEventStream": "eda/event_streams",
    "AnsibleRulebookActivation": "eda/activations",
    "AnsibleTeam": "teams",
    "AnsibleApplication": "applications",
    "AnsibleRoleBinding": "role_bindings",
    "AnsibleAuthenticator": "authenticators",
}

NAME_FIELDS = {
    "instances": "hostname",
    "users": "username",
}
