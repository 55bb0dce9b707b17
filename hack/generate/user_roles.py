"""The ClusterRoles that add Belfry's kinds to Kubernetes' own `view`, `edit` and `admin`."""

from collections.abc import Sequence

from plugins.plugin_utils.api.kind import Kind
from plugins.plugin_utils.api.names import GROUP
from plugins.plugin_utils.documents import Json

READ = ("get", "list", "watch")
WRITE = ("create", "update", "patch", "delete", "deletecollection")


def viewer(kinds: Sequence[Kind]) -> Json:
    return _role("viewer-role", "view", kinds, READ)


def editor(kinds: Sequence[Kind]) -> Json:
    return _role("editor-role", "edit", kinds, READ + WRITE)


def _role(name: str, aggregate: str, kinds: Sequence[Kind], verbs: Sequence[str]) -> Json:
    return {
        "apiVersion": "rbac.authorization.k8s.io/v1",
        "kind": "ClusterRole",
        "metadata": {"name": name, "labels": {f"rbac.authorization.k8s.io/aggregate-to-{aggregate}": "true"}},
        # By name, because "*" would include status, which is the record of what has been launched.
        "rules": [{"apiGroups": [GROUP], "resources": [kind.plural for kind in kinds], "verbs": list(verbs)}],
    }
