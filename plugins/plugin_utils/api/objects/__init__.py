"""The kinds that keep an object in AWX. Each is declared in a file of its own, so that a reconcile loads just one."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from .kind import ObjectKind

# In an order in which each kind needs only those before it, as far as AWX has one.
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
    "AnsibleSchedule": "schedules",
    "AnsibleUser": "users",
    "AnsibleTeam": "teams",
}
KIND_NAMES = {endpoint: kind for kind, endpoint in ENDPOINTS.items()}
_NAME_FIELDS = {"users": "username", "instances": "hostname"}


def object_kind(name: str) -> "ObjectKind":
    kind: ObjectKind = import_module(f"{__name__}.{ENDPOINTS[name]}").KIND
    return kind


def name_field(endpoint: str) -> str:
    return _NAME_FIELDS.get(endpoint, "name")
