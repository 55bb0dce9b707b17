"""AnsibleRoleDefinition."""

from ..shapes import Names, Text
from .fields import KEEP, Attribute
from .grants import TARGETS, content_type
from .kind import DESCRIPTION, ObjectKind

_CONTENT_TYPES = {target.replace("_", ""): content_type(target) for target in TARGETS}


def _in_full(model: str) -> str | None:
    """The content type for a model that is typed as `job_template`, `JobTemplate` or `awx.jobtemplate`."""
    service, _, name = model.lower().rpartition(".")
    return _CONTENT_TYPES.get(name.replace("_", "").replace(" ", "")) if service in ("", "awx", "shared") else None


class _ContentType(Attribute):
    def encode(self, value: str) -> str | None:
        return _in_full(value) or value or None


class _Permissions(Attribute):
    def encode(self, value: list[str]) -> list[str]:
        return sorted(set(map(self._permission, value)))

    def decode(self, stored: list[str]) -> list[str]:
        return sorted(stored)

    def comparable(self, stored: list[str] | None) -> list[str]:
        return sorted(stored or [])

    @staticmethod
    def _permission(typed: str) -> str:
        service, dot, codename = typed.lower().rpartition(".")
        verb, _, model = codename.partition("_")
        known = _in_full(service + dot + model)
        return known.replace(".", f".{verb}_") if known else typed


KIND = ObjectKind(
    "AnsibleRoleDefinition",
    "A custom role: a named set of permissions, which users and teams can be granted on one sort of object.",
    endpoint="role_definitions",
    order=130,
    short_name="awxroledef",
    module="",
    pages=("home", "access/roles/{id}/details"),
    behaviour="role_definition",
    needs=["permissions"],
    fields=[
        DESCRIPTION,
        _ContentType(
            "content_type",
            Text(),
            "What it is granted on, such as `inventory` or `organization`. It cannot be changed. "
            "Left out, the role is global, which AWX 24.6.1 refuses.",
            KEEP,
        ),
        _Permissions("permissions", Names(), "Such as `view_inventory` and `update_inventory`.", KEEP),
    ],
)
