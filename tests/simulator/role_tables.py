"""The role API's permissions, and which of them each of the old API's roles stands for."""

from .kinds import KINDS, ORGANIZATION_ADMIN_ROLES

_EDIT = "change delete view"
_VERBS = {
    "job_templates": f"execute {_EDIT}",
    "workflow_job_templates": f"add execute approve {_EDIT}",
    "projects": f"add update use {_EDIT}",
    "inventories": f"add update use adhoc {_EDIT}",
    "credentials": f"add use {_EDIT}",
    "notification_templates": f"add {_EDIT}",
    "execution_environments": "add change delete",
    "instance_groups": f"use {_EDIT}",
    "teams": f"add member {_EDIT}",
    "organizations": f"member audit {_EDIT}",
}
VERB_OF_ROLE = {"admin": "change", "read": "view", "approval": "approve"}


def content_type(endpoint: str) -> str:
    return f"{'shared' if endpoint in ('teams', 'organizations') else 'awx'}.{KINDS[endpoint].model.lower()}"


def permission(verb: str, endpoint: str) -> str:
    return content_type(endpoint).replace(".", f".{verb}_")


def _permissions(endpoint: str, verbs: str = "") -> frozenset[str]:
    return frozenset(permission(verb, endpoint) for verb in (verbs or _VERBS[endpoint]).split())


ENDPOINT_OF = {content_type(endpoint): endpoint for endpoint in _VERBS}
PERMISSIONS = {name: endpoint for endpoint in _VERBS for name in _permissions(endpoint)}


def allowed_on(endpoint: str) -> frozenset[str]:
    if endpoint == "organizations":
        return frozenset(PERMISSIONS) - _permissions("instance_groups")
    return _permissions(endpoint) - {permission("add", endpoint)}


def _organization_roles() -> dict[str, frozenset[str]]:
    roles = {role: _permissions(endpoint) for endpoint, role in ORGANIZATION_ADMIN_ROLES.items()}
    roles["execute"] = _permissions("job_templates", "execute view")
    roles["execute"] |= _permissions("workflow_job_templates", "execute view")
    roles["approval"] = _permissions("workflow_job_templates", "approve view")
    views = frozenset(name for name in allowed_on("organizations") if ".view_" in name)
    roles["auditor"] = views | _permissions("organizations", "audit")
    return {role: names | _permissions("organizations", "view") for role, names in roles.items()}


def _old_role(endpoint: str, role: str) -> frozenset[str]:
    if role == "admin":
        return allowed_on(endpoint)
    if endpoint == "organizations" and role not in ("member", "read"):
        return _organization_roles()[role]
    return _permissions(endpoint, f"view {VERB_OF_ROLE.get(role, role)}" + (" use" if role == "adhoc" else ""))


OLD_ROLES = {endpoint: {role: _old_role(endpoint, role) for role in KINDS[endpoint].roles} for endpoint in _VERBS}


def managed(*, is_later: bool) -> dict[str, tuple[str, frozenset[str]]]:
    """By name, each definition on an object that AWX comes with: the objects' endpoint, and the permissions."""
    table = {}
    in_organization = OLD_ROLES["organizations"]
    for endpoint, verbs in _VERBS.items():
        model = KINDS[endpoint].model
        table[f"{model} Admin"] = endpoint, allowed_on(endpoint)
        if role := ORGANIZATION_ADMIN_ROLES.get(endpoint):
            table[f"Organization {model} Admin"] = "organizations", in_organization[role]
        for verb in sorted(set(verbs.split()) - {"add", "audit", *_EDIT.split()}):
            table[f"{model} {verb.title()}"] = endpoint, _permissions(endpoint, f"view {verb}")
    table["Organization Audit"] = "organizations", in_organization["auditor"]
    if is_later:
        for role in ("execute", "approval"):
            table[f"Organization {role.title()}"] = "organizations", in_organization[role]
    return table
