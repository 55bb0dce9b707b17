"""Role assignments, which are what is in force, and how the old API's lists of roles follow them.

A grant through the old API always makes an assignment. In AWX 24.6.1 nothing goes the other way: the old lists neither
gain a new assignment nor lose a deleted one. Later versions keep them in step, except for custom definitions.
"""

from .registry import Change, after_relink, after_save
from .role_tables import ENDPOINT_OF, OLD_ROLES, PERMISSIONS, content_type, managed
from .store import Record, Store

ASSIGNMENTS = {"users": "role_user_assignments", "teams": "role_team_assignments"}
SHARED_ROLES = ("Organization Admin", "Organization Member", "Team Admin", "Team Member", "Platform Auditor")
"""Behind a gateway, these are the gateway's to grant."""


def is_later(store: Store) -> bool:
    return store.is_later or bool(store.gateway)


def definitions(store: Store) -> list[Record]:
    """They are installed when first needed, because a store learns only after its seeding which server it is."""
    if not store.all("role_definitions"):
        for name, (endpoint, permissions) in managed(is_later=is_later(store)).items():
            define(store, name, content_type(endpoint), permissions, managed=True)
        views = frozenset(name for name in PERMISSIONS if ".view_" in name)
        define(store, "Platform Auditor" if store.gateway else "System Auditor", None, views, managed=True)
    return store.all("role_definitions")


def define(store: Store, name: str, on: str | None, permissions: frozenset[str], *, managed: bool) -> Record:
    return store.add("role_definitions", name=name, content_type=on, permissions=sorted(permissions), managed=managed)


def assignments_of(holder: Record) -> list[Record]:
    return holder.referrers(ASSIGNMENTS[holder.endpoint], holder.kind.type)


def holder_of(assignment: Record) -> Record:
    holder: Record = assignment["user"] or assignment["team"]
    return holder


def assign(holder: Record, definition: Record, target: Record | None) -> Record:
    return _assignment(holder, definition, target) or holder.store.add(
        ASSIGNMENTS[holder.endpoint],
        **{holder.kind.type: holder},
        role_definition=definition,
        content_type=definition["content_type"],
        object_id=str(target.id) if target else None,
        target=target,
    )


def _assignment(holder: Record, definition: Record, target: Record | None) -> Record | None:
    found = (
        each for each in assignments_of(holder) if (each["role_definition"], each["target"]) == (definition, target)
    )
    return next(found, None)


def _definition_for(role: Record) -> Record:
    """AWX takes the first definition with the role's permissions, whoever made it."""
    resource = role["resource"]
    permissions = OLD_ROLES[resource.endpoint][role["role"]]
    for definition in definitions(role.store):
        if set(definition["permissions"]) == permissions:
            return definition
    name = f"{resource.kind.model} {role['role'].title()} Compat"
    return define(role.store, name, content_type(resource.endpoint), permissions, managed=resource.endpoint == "teams")


@after_relink("roles/users", "roles/teams")
def follow_old_list(role: Record, holder: Record) -> None:
    if role.store.gateway and role.store is role.store.gateway.store:
        return
    if holder in role.links(holder.endpoint):
        assign(holder, _definition_for(role), role["resource"])
    elif assignment := _assignment(holder, _definition_for(role), role["resource"]):
        assignment.remove()


@after_save(*ENDPOINT_OF.values())
def _follow_creator(record: Record, change: Change) -> None:
    for role in () if change.record else record.referrers("roles", "resource"):
        for holder in (*role.links("users"), *role.links("teams")):
            follow_old_list(role, holder)


def show_in_old_api(assignment: Record) -> None:
    """Call it after an assignment was made or removed through the role API."""
    holder, definition, target = holder_of(assignment), assignment["role_definition"], assignment["target"]
    if definition is auditor(holder.store):
        holder["is_system_auditor"] = assignment.exists
    elif target and is_later(holder.store) and (definition["managed"] or definition["name"].endswith(" Compat")):
        for role in target.referrers("roles", "resource"):
            if OLD_ROLES[target.endpoint][role["role"]] == set(definition["permissions"]):
                (role.link if assignment.exists else role.unlink)(holder.endpoint, holder)
                after_relink.run(f"roles/{holder.endpoint}", role, holder)


def auditor(store: Store) -> Record:
    return next(each for each in definitions(store) if each["managed"] and not each["content_type"])


def follow_auditors(store: Store) -> None:
    """In AWX, a user's `is_system_auditor` is this assignment."""
    definition = auditor(store)
    for user in store.all("users"):
        if user["is_system_auditor"]:
            assign(user, definition, None)
        elif assignment := _assignment(user, definition, None):
            assignment.remove()
