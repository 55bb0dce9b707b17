"""The table of lists under a record, such as job_templates/N/credentials/."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from .access import role_of
from .kinds import KINDS, RUNS, TEMPLATES
from .store import Record

EDGES = ("success_nodes", "failure_nodes", "always_nodes")
CONDITIONAL = "condition_nodes"
"""The edge that only Ascender has. A node's `conditions` has the condition for each child."""
PROMPTED_LISTS = ("credentials", "labels", "instance_groups")

Link = tuple[Record, str, Record]


@dataclass(frozen=True)
class Relation:
    target: str
    members: Callable[[Record], list[Record]]
    parent_field: str = ""
    """Set when members point at the record through this field."""
    link: Callable[[Record, Record], Link] | None = None
    """Set when members can be associated: where the association of a record and a member is kept."""
    ordered: bool = False


def _children(target: str, field: str) -> Relation:
    return Relation(target, lambda record: record.referrers(target, field), parent_field=field)


def _linked(target: str, name: str) -> Relation:
    ordered = name in ("instance_groups", "galaxy_credentials", "input_inventories")
    return Relation(target, lambda record: record.links(name), link=lambda a, b: (a, name, b), ordered=ordered)


def _linked_from(target: str, name: str) -> Relation:
    return Relation(target, lambda record: record.referrers(target, name), link=lambda a, b: (b, name, a))


def _holders(role: str) -> Relation:
    return Relation(
        "users", lambda record: role_of(record, role).links("users"), link=lambda a, b: (role_of(a, role), "users", b)
    )


def _held(target: str, role: str) -> Relation:
    def resources(user: Record) -> list[Record]:
        held = [held["resource"] for held in user.referrers("roles", "users") if held["role"] == role]
        return [resource for resource in held if resource.endpoint == target]

    return Relation(target, resources)


def _fixed(target: str, name: str) -> Relation:
    return Relation(target, lambda record: record.links(name))


def reachable(start: Record, *names: str) -> list[Record]:
    """A record and all that its associations of these names lead to."""
    found = [start]
    for record in found:
        found += [other for name in names for other in record.links(name) if other not in found]
    return found


def all_hosts(group: Record) -> list[Record]:
    return list(dict.fromkeys(host for member in reachable(group, "children") for host in member.links("hosts")))


def _root_groups(inventory: Record) -> list[Record]:
    return [group for group in inventory.referrers("groups", "inventory") if not group.is_referred_to("children")]


def _notifications(*events: str) -> dict[str, Relation]:
    names = [f"notification_templates_{event}" for event in ("started", "success", "error", *events)]
    return {name: _linked("notification_templates", name) for name in names}


_LABELS = {"labels": _linked("labels", "labels")}
_INSTANCE_GROUPS = {"instance_groups": _linked("instance_groups", "instance_groups")}
_PROMPTED = {name: _linked(name, name) for name in PROMPTED_LISTS}
_SCHEDULES = {"schedules": _children("schedules", "unified_job_template")}
_IN_ORGANIZATION = """execution_environments projects inventories job_templates workflow_job_templates teams credentials
    notification_templates"""

RELATIONS: dict[str, dict[str, Relation]] = defaultdict(
    dict,
    organizations={
        **{name: _children(name, "organization") for name in _IN_ORGANIZATION.split()},
        "users": _holders("member"),
        "admins": _holders("admin"),
        "galaxy_credentials": _linked("credentials", "galaxy_credentials"),
        **_INSTANCE_GROUPS,
        **_notifications("approvals"),
    },
    users={
        "roles": _linked_from("roles", "users"),
        "teams": _held("teams", "member"),
        "organizations": _held("organizations", "member"),
        "admin_of_organizations": _held("organizations", "admin"),
        "tokens": _children("tokens", "user"),
        "personal_tokens": _children("tokens", "user"),
    },
    teams={"users": _holders("member"), "roles": _linked_from("roles", "teams")},
    roles={"users": _linked("users", "users"), "teams": _linked("teams", "teams")},
    credential_types={"credentials": _children("credentials", "credential_type")},
    credentials={"input_sources": _children("credential_input_sources", "target_credential")},
    instance_groups={"instances": _linked("instances", "instances")},
    instances={
        "instance_groups": _linked_from("instance_groups", "instances"),
        "receptor_addresses": _children("receptor_addresses", "instance"),
    },
    inventories={
        **{
            name: _children(name, "inventory")
            for name in ("hosts", "groups", "inventory_sources", "job_templates", "ad_hoc_commands")
        },
        "root_groups": Relation("groups", _root_groups),
        "input_inventories": _linked("inventories", "input_inventories"),
        **_INSTANCE_GROUPS,
        **_LABELS,
    },
    hosts={"groups": _linked_from("groups", "hosts")},
    groups={
        "hosts": _linked("hosts", "hosts"),
        "children": _linked("groups", "children"),
        "all_hosts": Relation("hosts", all_hosts),
    },
    projects={"project_updates": _children("project_updates", "project"), **_SCHEDULES, **_notifications()},
    inventory_sources={
        "inventory_updates": _children("inventory_updates", "inventory_source"),
        "hosts": _fixed("hosts", "hosts"),
        "groups": _fixed("groups", "groups"),
        **_SCHEDULES,
        **_notifications(),
    },
    job_templates={
        "jobs": _children("jobs", "job_template"),
        "slice_workflow_jobs": _children("workflow_jobs", "job_template"),
        **_PROMPTED,
        **_SCHEDULES,
        **_notifications(),
    },
    workflow_job_templates={
        "workflow_jobs": _children("workflow_jobs", "workflow_job_template"),
        "workflow_nodes": _children("workflow_job_template_nodes", "workflow_job_template"),
        **_LABELS,
        **_SCHEDULES,
        **_notifications("approvals"),
    },
    workflow_job_template_nodes={**_PROMPTED, **{edge: _linked("workflow_job_template_nodes", edge) for edge in EDGES}},
    schedules={
        **_PROMPTED,
        "jobs": Relation(
            RUNS, lambda schedule: [run for run in schedule.store.all(RUNS) if run["schedule"] is schedule]
        ),
    },
    jobs={
        "labels": _fixed("labels", "labels"),
        "credentials": _fixed("credentials", "credentials"),
        "job_host_summaries": _children("job_host_summaries", "job"),
    },
    workflow_jobs={
        "labels": _fixed("labels", "labels"),
        "workflow_nodes": _children("workflow_job_nodes", "workflow_job"),
    },
)

UNLOGGED = ("tokens", "roles", "activity_stream")
for _kind in KINDS.values():
    if _kind.roles:
        RELATIONS[_kind.endpoint]["object_roles"] = _children("roles", "resource")
    if "POST" in _kind.methods and _kind.family != RUNS and _kind.endpoint not in UNLOGGED and not _kind.stored_as:
        RELATIONS[_kind.endpoint]["activity_stream"] = _children("activity_stream", "subject")

FILTER_ONLY: dict[str, dict[str, Relation]] = {
    RUNS: {
        "labels": _fixed("labels", "labels"),
        "credentials": _fixed("credentials", "credentials"),
        "job": Relation("jobs", lambda run: [run] if run.endpoint == "jobs" else []),
        "schedule": Relation("schedules", lambda run: [run["schedule"]] if run["schedule"] else []),
    },
    "groups": {"inventory_sources": _linked_from("inventory_sources", "groups")},
    "inventory_sources": {
        **_INSTANCE_GROUPS,
        "credentials": Relation("credentials", lambda source: [source["credential"]] if source["credential"] else []),
    },
    TEMPLATES: _LABELS,
}
"""Names that filters may follow although no URL serves them."""
