"""The roles that `role` can name, and which of the role API's definitions mean the same."""

from typing import NamedTuple

from ...api.objects.grants import content_type
from ...documents import Json

# The global auditor has no target.
GLOBAL = ""
AUDITOR_NAMES = ("Platform Auditor", "System Auditor")


class BuiltIn(NamedTuple):
    """`names` are those of the definitions that stand for it, the preferred first.

    A role that AWX 24.6.1 has no managed definition for is known by its `permissions`. The old API grants it under
    whichever definition has exactly those, and makes a "Compat" one if none has.
    """

    names: tuple[str, ...]
    permissions: frozenset[str] = frozenset()

    def is_meant_by(self, definition: Json) -> bool:
        if self.permissions and set(definition["permissions"]) == self.permissions:
            return True
        return definition["name"] in self.names and bool(definition["managed"] or not self.permissions)

    def as_definition(self, target: str) -> Json:
        """The one that the old API makes."""
        return {"name": self.names[-1], "content_type": content_type(target), "permissions": sorted(self.permissions)}


def _model(target: str) -> str:
    return target.title().replace("_", "")


def _permissions(target: str, *verbs: str) -> frozenset[str]:
    return frozenset(content_type(target).replace(".", f".{verb}_") for verb in ("view", *verbs))


def _role(target: str, role: str, managed: str = "", permissions: frozenset[str] = frozenset()) -> BuiltIn:
    names = [f"{_model(target)} {managed}"] if managed else []
    return BuiltIn((*names, f"{_model(target)} {role.title()} Compat"), permissions)


def _roles(target: str, *plain: str, **managed: str) -> dict[str, BuiltIn]:
    names = {role: role.title() for role in ("admin", *plain)} | managed
    roles = {role: _role(target, role, name) for role, name in names.items()}
    return roles | {"read": _role(target, "read", permissions=_permissions(target))}


def _organization_roles() -> dict[str, BuiltIn]:
    administered = {
        **{each: each for each in ("project", "inventory", "credential", "job_template", "execution_environment")},
        "workflow": "workflow_job_template",
        "notification": "notification_template",
    }
    admins = {f"{role}_admin": f"{_model(target)} Admin" for role, target in administered.items()}
    seeing = _permissions("organization")
    executing = seeing | _permissions("job_template", "execute") | _permissions("workflow_job_template", "execute")
    approving = seeing | _permissions("workflow_job_template", "approve")
    return _roles("organization", "member", auditor="Audit", **admins) | {
        "execute": _role("organization", "execute", "Execute", executing),
        "approval": _role("organization", "approval", "Approval", approving),
    }


def _eda_roles(*models: str) -> dict[str, BuiltIn]:
    """`models` are how the definitions' names begin, in the latest version first."""
    return {role: BuiltIn(tuple(f"{model} {role.title()}" for model in models)) for role in ("admin", "use")}


BUILT_IN: dict[str, dict[str, BuiltIn]] = {
    "job_template": _roles("job_template", "execute"),
    "workflow_job_template": _roles("workflow_job_template", "execute", approval="Approve"),
    "project": _roles("project", "use", "update"),
    # In AWX 24.6.1 the managed "Inventory Adhoc" lacks `use`, so it is not this role.
    "inventory": _roles("inventory", "use", "update")
    | {"adhoc": _role("inventory", "adhoc", permissions=_permissions("inventory", "adhoc", "use"))},
    "credential": _roles("credential", "use"),
    "instance_group": _roles("instance_group", "use"),
    **{each: {"admin": _role(each, "admin", "Admin")} for each in ("notification_template", "execution_environment")},
    "rulebook_activation": _eda_roles("Activation"),
    "event_stream": _eda_roles("Event Stream"),
    "decision_environment": _eda_roles("Decision Environment"),
    "eda_project": _eda_roles("EDA Project", "Project"),
    "eda_credential": _eda_roles("EDA Credential", "Eda Credential"),
    "team": _roles("team", "member"),
    "organization": _organization_roles(),
    GLOBAL: {"auditor": BuiltIn(AUDITOR_NAMES)},
}


def built_in_role(target: str, definition: Json) -> str | None:
    return next((name for name, role in BUILT_IN[target].items() if role.is_meant_by(definition)), None)


def is_awxs_own(definition: Json) -> bool:
    """Anyone else's may be given other permissions tomorrow."""
    return bool(definition["managed"] or definition["name"].endswith(" Compat"))
