"""The ClusterRoles that add Belfry's kinds to Kubernetes' own `view`, `edit` and `admin`, and the approvers' role."""

from collections.abc import Sequence

from plugins.plugin_utils.api.approvals import ANSIBLE_APPROVAL
from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import GROUP
from plugins.plugin_utils.api.runs import RUN_KINDS
from plugins.plugin_utils.documents import Json

READ = ("get", "list", "watch")
WRITE = ("create", "update", "patch", "delete", "deletecollection")


def viewer(kinds: Sequence[Kind]) -> Json:
    return _role("viewer-role", "view", kinds, READ)


def editor(kinds: Sequence[Kind]) -> Json:
    return _role("editor-role", "edit", [kind for kind in kinds if kind is not ANSIBLE_APPROVAL], READ + WRITE)


def approver() -> Json:
    approvals = ANSIBLE_APPROVAL.plural
    return {
        "apiVersion": "rbac.authorization.k8s.io/v1",
        "kind": "ClusterRole",
        "metadata": {"name": "approver-role"},
        "rules": [
            {"apiGroups": [GROUP], "resources": [approvals], "verbs": [*READ, "create", "delete"]},
            # No such subresource is served. Under OLM, config/approvals/policy.yaml asks for this right.
            {"apiGroups": [GROUP], "resources": [f"{approvals}/decision"], "verbs": ["create"]},
            {"apiGroups": [GROUP], "resources": [kind.plural for kind in RUN_KINDS.values()], "verbs": list(READ)},
        ],
    }


def _role(name: str, aggregate: str, kinds: Sequence[Kind], verbs: Sequence[str]) -> Json:
    return {
        "apiVersion": "rbac.authorization.k8s.io/v1",
        "kind": "ClusterRole",
        "metadata": {"name": name, "labels": {f"rbac.authorization.k8s.io/aggregate-to-{aggregate}": "true"}},
        # By name, because "*" would include status, which is the record of what has been launched.
        "rules": [{"apiGroups": [GROUP], "resources": [kind.plural for kind in kinds], "verbs": list(verbs)}],
    }
