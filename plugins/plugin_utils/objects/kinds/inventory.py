"""Inventories: their hosts, groups and sources, beside which others may have their own."""

from dataclasses import replace
from typing import NamedTuple

from ...api.features import FEDERATED_INVENTORIES
from ...api.objects.inventories import CONSTRUCTED
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import RECORD, Found, Plan, Write, changed_paths
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation, Spec
from ..planning.identity import Identity, page_of
from ..planning.records import Difference
from ..planning.saving import plan_record
from .inventory_hosts import plan_hosts, read_contents
from .source_syncs import (
    SOURCES,
    SourceSync,
    changed_sources,
    follow_syncs,
    plan_sync,
    readiness_of,
    settled,
    sync_findings,
)
from .strays import Strays, await_syncs, find_strays
from .syncs import is_new_revision

_ONLY_FOR = {
    "": ("hosts", "groups", "sources", "from_cluster", "exclusive"),
    "smart": ("host_filter",),
    "constructed": ("input_inventories", *(field.name for field in CONSTRUCTED)),
}


class _Basis(NamedTuple):
    strays: list[Strays]
    # By name: every source in AWX, those among them that stay, and the spec's entries.
    rows: dict[str, Json]
    staying: dict[str, Json]
    entries: dict[str, Json]
    changed: set[str]
    syncs: list[SourceSync]


class _OfAnyKind(Identity):
    is_built_as_draft = True

    def link(self, awx_object: AwxObject, row: Json, home: str) -> str:
        return page_of(awx_object, row, f"{row['kind']}_inventory".lstrip("_"))


class Inventory(Behaviour):
    identity = _OfAnyKind()

    def prepare(self, awx_object: AwxObject) -> Spec:
        """Adds `contents`, and moves the fields of a constructed inventory's source to `constructed`."""
        values = dict(awx_object.values)
        is_federated = values.get("kind") == "federated"
        if is_federated and not (server := awx_object.reader.awx.server).has_feature(FEDERATED_INVENTORIES):
            raise server.lacks("federated inventories", instead="They are Ascender's. Use `kind: constructed`.")
        for kind, fields in _ONLY_FOR.items():
            only = [field for field in fields if not (is_federated and field == "input_inventories")]
            if given := [field for field in only if values.get(field)]:
                if kind and "kind" not in values:
                    values["kind"] = kind
                if values.get("kind", "") != kind:
                    raise invalid_spec(f"spec.{given[0]} is only for {kind or 'plain'} inventories. Check spec.kind.")
        values["constructed"] = {field.name: values.pop(field.name) for field in CONSTRUCTED if field.name in values}
        values["contents"], warnings = read_contents(awx_object)
        return Spec(values, warnings)

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        values, difference = awx_object.values, self.compare(awx_object, found)
        # A constructed one's source is named after it for good. It needs no working name, being empty without a limit.
        as_draft = values.get("kind") != "constructed"
        plan = plan_record(awx_object, found, difference, self.plan_parts(awx_object, found), as_draft=as_draft)
        if not _is_copied(awx_object, plan):
            return plan
        # What the copy holds is known only once it is there, so the rest is left to the next plan.
        original = awx_object.resolver.find("inventories", values["copy_from"], "spec.copy_from")
        body = {"name": awx_object.draft_name}
        copy = Write("copy", "POST", awx_object.endpoint, original["id"], "copy", body, creates=RECORD)
        return replace(plan, writes=[copy], first_name=awx_object.draft_name)

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        row, difference = found.row, super().compare(awx_object, found)
        if row and "kind" in difference.body:
            raise PermanentError(
                "Immutable", "AWX cannot change an inventory's kind. Undo the edit, or declare a new inventory."
            )
        if row and row["kind"] and awx_object.values.get("exclusive"):
            raise invalid_spec(f"spec.exclusive is only for plain inventories, and {awx_object} is {row['kind']}.")
        return difference

    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        values, plan = awx_object.values, _plan_construction(awx_object, found)
        declared = {field for field in (*values, *found.before) if values.get(field) is not False}
        rows = SOURCES.rows(awx_object, found.row) if declared & {"sources", "exclusive", "sync_revision"} else {}
        exclusive = bool(found.row and values.get("exclusive"))
        strays: list[Strays] = []
        if declared & {"hosts", "groups", "from_cluster", "exclusive"}:
            hosts, strays = plan_hosts(awx_object, found, values["contents"], exclusive=exclusive)
            plan += hosts
        entries, ours = SOURCES.by_key(values.get("sources", [])), set(found.before.get("sources", {}))
        if exclusive:
            strays.append(find_strays(awx_object, found.record, "sources", rows, entries))
            ours |= strays[-1].names
        sources = SOURCES.plan(awx_object, found, entries, rows, ours)
        staying = {name: row for name, row in rows.items() if name in entries or name not in ours}
        syncs = follow_syncs(awx_object, entries, staying)
        imported = {each.field: each.imported for each in strays if each.imported}
        is_idle = values.get("sync_revision") and found.row and not (entries or staying)
        notes = Plan(
            findings=sync_findings(syncs) | {"imported": imported or None},
            warnings=["The inventory has no source, so sync_revision has nothing to sync."] if is_idle else [],
            basis=_Basis(strays, rows, staying, entries, changed_sources(sources.writes), syncs),
        )
        return plan + sources + notes

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        basis: _Basis = plan.basis
        for strays in basis.strays:
            await_syncs(awx_object, strays, basis.rows)
        is_requested, values = is_new_revision(awx_object, plan.row), awx_object.values
        planned = [
            plan_sync(awx_object, source, is_due=is_requested or source.name in basis.changed)
            for source in follow_syncs(awx_object, basis.entries, basis.staying, is_requested=is_requested)
        ]
        syncs = [source for source, _ in planned]
        writes = [] if _is_copied(awx_object, plan) else [write for _, write in planned if write]
        # The sources of a copy or of a constructed inventory are known only to the plan after its creation.
        knows_sources = plan.row or not (values.get("copy_from") or values.get("kind"))
        findings = sync_findings(syncs) | {
            "syncRevision": (values.get("sync_revision") if knows_sources else "") or None
        }
        return plan + Plan(writes=writes, findings=findings, basis=basis._replace(syncs=syncs))

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        if awx_object.state == "exists":
            return Observation(findings={"syncId": None})
        basis: _Basis = plan.basis
        return readiness_of(awx_object, settled(awx_object, basis.syncs) if just_written else basis.syncs)

    def repair_event(self, awx_object: AwxObject, plan: Plan, fields: str) -> tuple[str, str]:
        def is_pushed(path: tuple[str, ...]) -> bool:
            is_member = path[0] in ("hosts", "groups") and path[1] not in plan.before.get(path[0], {})
            return is_member and "from_cluster" in awx_object.values

        basis: _Basis = plan.basis
        if not any(each.names for each in basis.strays) and all(map(is_pushed, changed_paths(plan.writes))):
            return "HostsUpdated", f"Brought the cluster's hosts in AWX up to date: {fields}."
        return super().repair_event(awx_object, plan, fields)


def _is_copied(inventory: AwxObject, plan: Plan) -> bool:
    return plan.row is None and bool(inventory.values.get("copy_from"))


def _plan_construction(inventory: AwxObject, found: Found) -> Plan:
    declared, before = inventory.values["constructed"], found.before.get("constructed", {})
    if not declared and not before:
        return Plan()
    endpoint = "constructed_inventories"
    row = found.row and inventory.reader.by_id(endpoint, found.row["id"])
    difference = inventory.comparer.compare(endpoint, CONSTRUCTED, declared, row, before)
    write = Write("construct", "PATCH", endpoint, found.record, "", difference.body, difference.changes)
    return Plan(writes=[write] if difference.body else [], managed={"constructed": difference.managed})


BEHAVIOUR = Inventory()
