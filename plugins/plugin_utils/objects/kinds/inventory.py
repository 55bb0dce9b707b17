"""Inventories: their hosts, groups and sources, beside which others may have their own."""

from functools import cached_property

from ...api.features import FEDERATED_INVENTORIES
from ...api.objects.inventories import CONSTRUCTED, GROUP, HOST, MAX_HOSTS
from ...conditions import Outcome
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import RECORD, Plan, Write, changed_paths
from ..planning.awx_object import AwxObject
from ..planning.child_collection import ChildCollection
from ..planning.records import Difference, Relinking
from .source_syncs import SOURCES, SourceSyncs
from .strays import IMPORTED_MARK, PUSHED_MARK, Strays

HOSTS = ChildCollection("hosts", HOST, "hosts", "inventory")
GROUPS = ChildCollection("groups", GROUP, "groups", "inventory")
_ONLY_FOR = {
    "": ("hosts", "groups", "sources", "from_cluster", "exclusive"),
    "smart": ("host_filter",),
    "constructed": ("input_inventories", *(field.name for field in CONSTRUCTED)),
}


class Inventory(AwxObject):
    is_built_as_draft = True
    _strays: Strays | None = None

    @cached_property
    def _syncs(self) -> SourceSyncs:
        return SourceSyncs(self)

    def prepare(self) -> None:
        super().prepare()
        is_federated = self.values.get("kind") == "federated"
        if is_federated and not (server := self.reader.awx.server).has_feature(FEDERATED_INVENTORIES):
            raise server.lacks("federated inventories", instead="They are Ascender's. Use `kind: constructed`.")
        for kind, fields in _ONLY_FOR.items():
            only = [field for field in fields if not (is_federated and field == "input_inventories")]
            if given := [field for field in only if self.values.get(field)]:
                if kind and "kind" not in self.values:
                    self.values["kind"] = kind
                if self.values.get("kind", "") != kind:
                    raise invalid_spec(f"spec.{given[0]} is only for {kind or 'plain'} inventories. Check spec.kind.")
        self._constructed = {
            field.name: self.values.pop(field.name) for field in CONSTRUCTED if field.name in self.values
        }
        self._hosts = HOSTS.by_key(self.values.get("hosts", []))
        self._groups = GROUPS.by_key(self.values.get("groups", []))
        complete_memberships(self._hosts, self._groups)
        # AWX would split such a name, and the host could not be found again. An IPv6 address has more colons.
        if with_port := [name for name in self._hosts if name.count(":") == 1]:
            raise invalid_spec(f'Host "{with_port[0]}" has a port in its name. Give it as the variable ansible_port.')
        self._pushed: Json = {}
        if self.values.get("from_cluster"):
            from ...inventory.push import cluster_hosts

            kube, namespace = self.cluster.kube, self.resource.namespace
            self._pushed = cluster_hosts(kube, namespace, self.values["from_cluster"], self.warnings.append)
            del self.warnings[3:]
        if len(self._hosts.keys() | self._pushed.keys()) > MAX_HOSTS:
            raise PermanentError(
                "TooManyHosts", f"The inventory would have over {MAX_HOSTS} hosts. Split it, or use a source."
            )

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if plan.row and "kind" in difference.body:
            raise PermanentError(
                "Immutable", "AWX cannot change an inventory's kind. Undo the edit, or declare a new inventory."
            )
        if plan.row and plan.row["kind"] and self.values.get("exclusive"):
            raise invalid_spec(f"spec.exclusive is only for plain inventories, and {self} is {plan.row['kind']}.")
        if self.values.get("kind") == "constructed":
            # Its source is named after it for good, so it gets no working name. It is empty until it has its limit.
            self.is_built_as_draft = False
        return difference

    def plan_creation(self, plan: Plan, difference: Difference) -> None:
        if not self.values.get("copy_from"):
            super().plan_creation(plan, difference)
            return
        # What the copy holds is known only once it is there, so the rest is left to the next plan.
        original = self.resolver.find("inventories", self.values["copy_from"], "spec.copy_from")
        copy = Write("copy", "POST", self.endpoint, original["id"], "copy", {"name": self.draft_name}, creates=RECORD)
        plan.writes, plan.first_name = [copy], self.draft_name

    def plan_parts(self, plan: Plan) -> None:
        self._plan_construction(plan)
        declared = {field for field in (*self.values, *plan.before) if self.values.get(field) is not False}
        sources = SOURCES.rows(self, plan.row) if declared & {"sources", "exclusive", "sync_revision"} else {}
        strays = self._strays = Strays(self, plan, sources) if plan.row and self.values.get("exclusive") else None
        if declared & {"hosts", "groups", "from_cluster", "exclusive"}:
            self._plan_hosts(plan, strays)
        self._plan_sources(plan, sources, strays)
        self.findings["imported"] = strays.imported if strays else None

    def settle(self, row: Json) -> Json:
        self._syncs.settle()
        return row

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        return self._syncs.readiness()

    def repair_event(self, plan: Plan, fields: str) -> tuple[str, str]:
        def is_pushed(path: tuple[str, ...]) -> bool:
            is_member = path[0] in ("hosts", "groups") and path[1] not in plan.before.get(path[0], {})
            return is_member and "from_cluster" in self.values

        if not (self._strays and self._strays.are_found) and all(map(is_pushed, changed_paths(plan.writes))):
            return "HostsUpdated", f"Brought the cluster's hosts in AWX up to date: {fields}."
        return super().repair_event(plan, fields)

    def page_type(self, row: Json) -> str:
        return f"{row['kind']}_inventory".lstrip("_")

    def _plan_construction(self, plan: Plan) -> None:
        before = plan.before.get("constructed", {})
        if not self._constructed and not before:
            return
        endpoint = "constructed_inventories"
        row = plan.row and self.reader.by_id(endpoint, plan.row["id"])
        difference = self.comparer.compare(endpoint, CONSTRUCTED, self._constructed, row, before)
        plan.managed["constructed"] = difference.managed
        if difference.body:
            plan.writes.append(
                Write("construct", "PATCH", endpoint, plan.record, "", difference.body, difference.changes)
            )

    def _plan_sources(self, plan: Plan, rows: dict[str, Json], strays: Strays | None) -> None:
        entries = SOURCES.by_key(self.values.get("sources", []))
        ours = {*plan.before.get("sources", {}), *(strays.among("sources", rows, entries) if strays else ())}
        SOURCES.plan(self, plan, entries, rows, ours)
        staying = {name: row for name, row in rows.items() if name in entries or name not in ours}
        self._syncs.plan(plan, entries, staying)
        revision = self.values.get("sync_revision")
        if revision and plan.row and not (entries or staying):
            self.warnings.append("The inventory has no source, so sync_revision has nothing to sync.")
        if self.may_write:
            # The sources of a copy or of a constructed inventory are known only to the plan after its creation.
            knows_sources = plan.row or not (self.values.get("copy_from") or self.values.get("kind"))
            self.findings["syncRevision"] = revision if revision and knows_sources else None

    def _plan_hosts(self, plan: Plan, strays: Strays | None) -> None:
        mark = f"{PUSHED_MARK}{self.resource.namespace}/{self.resource.name}"
        host_rows, group_rows = HOSTS.rows(self, plan.row), GROUPS.rows(self, plan.row)
        # Pushed ones are known by their description, which outlasts the resource and keeps its status small.
        marked_hosts, marked_groups = (
            {name for name, row in rows.items() if row["description"] == mark} for rows in (host_rows, group_rows)
        )
        our_hosts = marked_hosts | (plan.before.get("hosts", {}).keys() - _imported(plan.before.get("hosts", {})))
        our_groups = marked_groups | (plan.before.get("groups", {}).keys() - _imported(plan.before.get("groups", {})))
        hosts, groups = self._due(plan, self._hosts, host_rows), self._due(plan, self._groups, group_rows)
        for name, host in self._pushed.items():
            if name not in hosts:
                if name in host_rows and name not in our_hosts:
                    continue
                hosts[name] = {"name": name, "description": mark, "variables": host.variables}
            for group in host.groups:
                is_foreign = group in group_rows and group not in our_groups
                entry = groups.setdefault(group, {"name": group} | ({} if is_foreign else {"description": mark}))
                entry["hosts"] = [*entry.get("hosts", []), name]
        if strays:
            # What has left the spec is judged like any other stray, so it stays if a source imports it.
            our_hosts = marked_hosts | strays.among("hosts", host_rows, {*hosts, *self._pushed})
            our_groups = marked_groups | strays.among("groups", group_rows, groups)
        self._detach_groups(plan, (our_groups & group_rows.keys()) - groups.keys())
        GROUPS.plan(self, plan, groups, group_rows, our_groups)
        HOSTS.plan(self, plan, hosts, host_rows, our_hosts)
        self._plan_members(plan, hosts, host_rows, groups, group_rows)
        for field, declared in (("hosts", self._hosts), ("groups", self._groups)):
            plan.managed[field] = {name: tree for name, tree in plan.managed.get(field, {}).items() if name in declared}
            for name in plan.managed[field].keys() & _imported(declared):
                plan.managed[field][name]["imported"] = {}
                if "description" not in declared[name]:
                    plan.managed[field][name].pop("description", None)
        if "from_cluster" in self.values:
            plan.managed["from_cluster"] = {}
        for field in ("hosts", "groups"):
            if not plan.managed[field]:
                del plan.managed[field]

    def _due(self, plan: Plan, entries: dict[str, Json], rows: dict[str, Json]) -> dict[str, Json]:
        """What a source imports is made ahead of the first sync, so that it is never there without its groups.

        After that, it is for the source to say whether it exists.
        """
        due = {name: dict(entry) for name, entry in entries.items()}
        for name in _imported(entries) - rows.keys():
            if plan.row is None or self.is_draft(plan.row):
                due[name].setdefault("description", IMPORTED_MARK)
            else:
                del due[name]
        return due

    def _plan_members(self, plan: Plan, hosts: Json, host_rows: Json, groups: Json, group_rows: Json) -> None:
        declared = {"hosts": hosts, "groups": groups}
        own = {field: entries.keys() - _imported(entries) for field, entries in declared.items()}
        # An imported member that has left the spec stays in AWX, so it has to be taken out of its groups.
        every = {field: entries.keys() | _imported(plan.before.get(field, {})) for field, entries in declared.items()}
        for name, group in groups.items():
            for relation, collection, entries, rows in (
                ("hosts", HOSTS, hosts, host_rows),
                ("children", GROUPS, groups, group_rows),
            ):
                if relation in group:
                    plan.managed["groups"][name][relation] = {}
                if relation in group or relation in plan.before.get("groups", {}).get(name, {}):
                    listed = [member for member in dict.fromkeys(group.get(relation, [])) if member in entries]
                    wanted = [collection.reference(member, rows) for member in listed]
                    # Which imported members an imported group has is the source's business.
                    known = (own[collection.field] | {*listed}) if group.get("imported") else every[collection.field]
                    now = self._members(group_rows[name], relation, wanted, known) if name in group_rows else []
                    relinking = Relinking.between(("groups", name, relation), relation, now, wanted)
                    # All leave before any joins, because two groups that swap places would be a loop in between.
                    plan.writes += relinking.writes(
                        "members", "groups", GROUPS.reference(name, group_rows), detach_in="prune"
                    )

    def _detach_groups(self, plan: Plan, leaving: set[str]) -> None:
        """AWX hands a removed group's members to its parents, so it has to leave those first."""
        awx, query = self.reader.awx, {"inventory": plan.record, "children__isnull": "false"}
        for parent in awx.list("groups/", query) if leaving else ():
            children = [] if parent["name"] in leaving else awx.list(f"groups/{parent['id']}/children/")
            gone = [child["id"] for child in children if child["name"] in leaving]
            relinking = Relinking(("groups", parent["name"], "children"), "children", gone, [])
            plan.writes += relinking.writes("prune", "groups", parent["id"])

    def _members(self, group: Json, relation: str, wanted: list[int | str], known: set[str]) -> list[int]:
        """Without those that others made, which stay in the group."""

        def read() -> list[int]:
            members = self.reader.awx.list(f"groups/{group['id']}/{relation}/")
            return sorted(member["id"] for member in members if member["name"] in known)

        return self.reader.detail(
            "groups", group, relation, sorted(each for each in wanted if isinstance(each, int)), read
        )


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


AWX_OBJECT = Inventory
