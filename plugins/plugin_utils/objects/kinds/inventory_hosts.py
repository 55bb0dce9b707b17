"""An inventory's hosts and groups: those of its spec, and those that it takes from the cluster."""

from typing import NamedTuple

from ...api.objects.inventories import GROUP, HOST, MAX_HOSTS
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Found, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.child_collection import ChildCollection
from ..planning.records import Relinking
from .inherited_hosts import INHERITED, inherited_hosts
from .strays import IMPORTED_MARK, PUSHED_MARK, Strays, find_strays

HOSTS = ChildCollection("hosts", HOST, "hosts", "inventory")
GROUPS = ChildCollection("groups", GROUP, "groups", "inventory")
_MAX_WARNINGS = 3


class Contents(NamedTuple):
    """Each by name. `pushed` are the cluster's hosts."""

    hosts: dict[str, Json]
    groups: dict[str, Json]
    pushed: Json


def read_contents(inventory: AwxObject) -> tuple[Contents, list[str]]:
    """Also returns the warnings about the cluster's hosts."""
    values = inventory.values
    hosts, groups = HOSTS.by_key(values.get("hosts", [])), GROUPS.by_key(values.get("groups", []))
    complete_memberships(hosts, groups)
    # AWX would split such a name, and the host could not be found again. An IPv6 address has more colons.
    if with_port := [name for name in hosts if name.count(":") == 1]:
        raise invalid_spec(f'Host "{with_port[0]}" has a port in its name. Give it as the variable ansible_port.')
    pushed: Json = {}
    warnings: list[str] = []
    if values.get("from_cluster"):
        from ...inventory.push import cluster_hosts

        kube, namespace = inventory.cluster.kube, inventory.resource.namespace
        pushed = cluster_hosts(kube, namespace, values["from_cluster"], warnings.append)
    if len(hosts.keys() | pushed.keys()) > MAX_HOSTS:
        raise PermanentError(
            "TooManyHosts", f"The inventory would have over {MAX_HOSTS} hosts. Split it, or use a source."
        )
    return Contents(hosts, groups, pushed), warnings[:_MAX_WARNINGS]


def plan_hosts(inventory: AwxObject, found: Found, contents: Contents, *, exclusive: bool) -> tuple[Plan, list[Strays]]:
    mark, before = f"{PUSHED_MARK}{inventory.resource.namespace}/{inventory.resource.name}", found.before
    host_rows, group_rows = HOSTS.rows(inventory, found.row), GROUPS.rows(inventory, found.row)
    # Pushed ones are known by their description, which outlasts the resource and keeps its status small.
    marked_hosts, marked_groups = (
        {name for name, row in rows.items() if row["description"] == mark} for rows in (host_rows, group_rows)
    )
    our_hosts = marked_hosts | (before.get("hosts", {}).keys() - _imported(before.get("hosts", {})))
    our_groups = marked_groups | (before.get("groups", {}).keys() - _imported(before.get("groups", {})))
    is_new = found.row is None or inventory.is_draft(found.row)
    hosts, groups = _due(contents.hosts, host_rows, is_new=is_new), _due(contents.groups, group_rows, is_new=is_new)
    noted = before.get("from_cluster", {}).get(INHERITED)
    inherited = inherited_hosts(contents.pushed, {name: host_rows[name] for name in marked_hosts}, noted)
    for name, host in contents.pushed.items():
        if name not in hosts:
            if name in host_rows and name not in our_hosts:
                continue
            hosts[name] = {"name": name, "description": mark, "variables": inherited.get(name, host.variables)}
        for group in host.groups:
            is_foreign = group in group_rows and group not in our_groups
            entry = groups.setdefault(group, {"name": group} | ({} if is_foreign else {"description": mark}))
            entry["hosts"] = [*entry.get("hosts", []), name]
    strays = []
    if exclusive:
        # What has left the spec is judged like any other stray, so it stays if a source imports it.
        strays = [
            find_strays(inventory, found.record, "hosts", host_rows, {*hosts, *contents.pushed}),
            find_strays(inventory, found.record, "groups", group_rows, groups),
        ]
        our_hosts, our_groups = marked_hosts | strays[0].names, marked_groups | strays[1].names
    plan = (
        Plan(writes=_detaching(inventory, found, (our_groups & group_rows.keys()) - groups.keys()))
        + GROUPS.plan(inventory, found, groups, group_rows, our_groups)
        + HOSTS.plan(inventory, found, hosts, host_rows, our_hosts)
        + _plan_members(inventory, before, hosts, host_rows, groups, group_rows)
    )
    managed: Json = {}
    if "from_cluster" in inventory.values:
        managed["from_cluster"] = {INHERITED: {name: {} for name in inherited}}
    for field, declared in (("hosts", contents.hosts), ("groups", contents.groups)):
        if trees := _of_declared(plan.managed.get(field, {}), declared):
            managed[field] = trees
    return Plan(writes=plan.writes, managed=managed), strays


def _of_declared(managed: Json, declared: dict[str, Json]) -> Json:
    """Status leaves out what is pushed, and notes which entries a source imports."""
    trees = {name: tree for name, tree in managed.items() if name in declared}
    for name in trees.keys() & _imported(declared):
        trees[name] = trees[name] | {"imported": {}}
        if "description" not in declared[name]:
            trees[name].pop("description", None)
    return trees


def _due(entries: dict[str, Json], rows: dict[str, Json], *, is_new: bool) -> dict[str, Json]:
    """What a source imports is made ahead of the first sync, so that it is never there without its groups.

    After that, it is for the source to say whether it exists.
    """
    due = {name: dict(entry) for name, entry in entries.items()}
    for name in _imported(entries) - rows.keys():
        if is_new:
            due[name].setdefault("description", IMPORTED_MARK)
        else:
            del due[name]
    return due


def _plan_members(
    inventory: AwxObject, before: Json, hosts: Json, host_rows: Json, groups: Json, group_rows: Json
) -> Plan:
    declared = {"hosts": hosts, "groups": groups}
    own = {field: entries.keys() - _imported(entries) for field, entries in declared.items()}
    # An imported member that has left the spec stays in AWX, so it has to be taken out of its groups.
    every = {field: entries.keys() | _imported(before.get(field, {})) for field, entries in declared.items()}
    writes: list[Write] = []
    managed: Json = {}
    for name, group in groups.items():
        for relation, collection, entries, rows in (
            ("hosts", HOSTS, hosts, host_rows),
            ("children", GROUPS, groups, group_rows),
        ):
            if relation in group:
                managed.setdefault(name, {})[relation] = {}
            if relation in group or relation in before.get("groups", {}).get(name, {}):
                listed = [member for member in dict.fromkeys(group.get(relation, [])) if member in entries]
                wanted = [collection.reference(member, rows) for member in listed]
                # Which imported members an imported group has is the source's business.
                known = (own[collection.field] | {*listed}) if group.get("imported") else every[collection.field]
                now = _members(inventory, group_rows[name], relation, wanted, known) if name in group_rows else []
                relinking = Relinking.between(("groups", name, relation), relation, now, wanted)
                # All leave before any joins, because two groups that swap places would be a loop in between.
                writes += relinking.writes("members", "groups", GROUPS.reference(name, group_rows), detach_in="prune")
    return Plan(writes=writes, managed={"groups": managed})


def _detaching(inventory: AwxObject, found: Found, leaving: set[str]) -> list[Write]:
    """AWX hands a removed group's members to its parents, so it has to leave those first."""
    awx, query = inventory.reader.awx, {"inventory": found.record, "children__isnull": "false"}
    writes = []
    for parent in awx.list("groups/", query) if leaving else ():
        children = [] if parent["name"] in leaving else awx.list(f"groups/{parent['id']}/children/")
        gone = [child["id"] for child in children if child["name"] in leaving]
        relinking = Relinking(("groups", parent["name"], "children"), "children", gone, [])
        writes += relinking.writes("prune", "groups", parent["id"])
    return writes


def _members(inventory: AwxObject, group: Json, relation: str, wanted: list[int | str], known: set[str]) -> list[int]:
    """Without those that others made, which stay in the group."""

    def read() -> list[int]:
        members = inventory.reader.awx.list(f"groups/{group['id']}/{relation}/")
        return sorted(member["id"] for member in members if member["name"] in known)

    expected = sorted(each for each in wanted if isinstance(each, int))
    return inventory.reader.detail("groups", group, relation, expected, read)


def _imported(entries: dict[str, Json]) -> set[str]:
    """Serves for a spec's entries, and for `status.managed`, where a field that is set is an empty map."""
    return {name for name, entry in entries.items() if entry.get("imported", False) is not False}


def complete_memberships(hosts: dict[str, Json], groups: dict[str, Json]) -> None:
    """Gives every host and group that is named anywhere an entry, and every group the list of its hosts."""
    for name, host in hosts.items():
        for group in host.get("groups", []):
            groups.setdefault(group, {"name": group}).setdefault("hosts", []).append(name)
    for entry in list(groups.values()):
        for relation, entries in (("hosts", hosts), ("children", groups)):
            for name in entry.get(relation, []):
                entries.setdefault(name, {"name": name})
