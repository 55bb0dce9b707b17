"""What some servers have beyond AWX 24.6.1. A field that needs one says so with `feature=`."""

from typing import NamedTuple


class Feature(NamedTuple):
    """A server has it if it describes the records at `endpoint` as having `field`. `servers` are known to."""

    endpoint: str
    field: str
    servers: str


_ASCENDER = "Ascender 25.5 and later"
_NODES = "workflow_job_template_nodes"

CONDITIONS = Feature(_NODES, "condition_edges", _ASCENDER)
NODE_RETRIES = Feature(_NODES, "max_retries", _ASCENDER)
# Approval templates have no list that could be asked.
APPROVAL_RULES = Feature("workflow_approvals", "required_approvals", _ASCENDER)
PINNED_HOSTS = Feature("job_templates", "job_slice_pinned_hosts", _ASCENDER)
PROJECT_WEBHOOKS = Feature("projects", "webhook_service", _ASCENDER)
# No field describes a source's lists. This one came in the same release as project webhooks.
SOURCE_INSTANCE_GROUPS = PROJECT_WEBHOOKS
USER_LANGUAGE = Feature("users", "preferred_language", "Ascender 25.4 and later")
# The API's index does not list federated inventories. They came in the same release as users' languages.
FEDERATED_INVENTORIES = USER_LANGUAGE
PULL_POLICIES = Feature("eda/decision_environments", "pull_policy", "Event-Driven Ansible from August 2025 on")
FIXED_STREAM_ADDRESSES = Feature("eda/event_streams", "uuid", "Event-Driven Ansible from August 2025 on")
POLICIES = Feature("job_templates", "opa_query_path", "AWX and AAP with policy enforcement")
