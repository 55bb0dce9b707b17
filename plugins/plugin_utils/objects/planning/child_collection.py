"""Lists in a spec whose entries are records of their own in AWX: hosts, groups, sources, nodes and input sources."""

from collections.abc import Collection
from typing import NamedTuple

from ...api.shapes import Struct
from ...documents import Json
from ...problems import invalid_spec
from ..plan import Change, Found, New, Path, Plan, Write
from .awx_object import AwxObject
from .records import Difference


class ChildCollection(NamedTuple):
    """The entries of spec field `field` are at `endpoint`, point to their parent by `parent_field`, and go by `key`."""

    field: str
    entry: Struct
    endpoint: str
    parent_field: str
    key: str = "name"

    def by_key(self, entries: list[Json]) -> dict[str, Json]:
        keyed: dict[str, Json] = {}
        for entry in entries:
            if keyed.setdefault(entry[self.key], entry) is not entry:
                raise invalid_spec(f'spec.{self.field} has "{entry[self.key]}" twice. Merge the two, or rename one.')
        return keyed

    def rows(self, awx_object: AwxObject, parent: Json | None) -> dict[str, Json]:
        rows = awx_object.reader.children(self.endpoint, self.parent_field, parent["id"]) if parent else []
        return {row[self.key]: row for row in rows}

    def reference(self, key: str, rows: dict[str, Json]) -> int | str:
        return int(rows[key]["id"]) if key in rows else New(f"{self.field}/{key}")

    def plan(
        self, awx_object: AwxObject, found: Found, entries: Json, rows: dict[str, Json], ours: Collection[str]
    ) -> Plan:
        """Saves `entries`, and removes the other rows that are `ours`."""
        before = found.before.get(self.field, {})
        managed: Json = {}
        writes: list[Write] = []
        for key, entry in entries.items():
            at, row, record = (self.field, key), rows.get(key), self.reference(key, rows)
            difference = awx_object.comparer.compare(
                self.endpoint, self.entry.fields, entry, row, before.get(key, {}), at
            )
            # A job would reach a new host without its groups' variables, and past a limit that excludes its groups.
            is_exposed = row is None and entry.get("groups") and found.row and not awx_object.is_draft(found.row)
            writes += enable_last(self.endpoint, record, row, difference, at, pause=bool(is_exposed))
            managed[key] = {name: tree for name, tree in difference.managed.items() if name != self.key}
            if row is None:
                body, made = difference.body | {self.parent_field: found.record}, [Change(at, None, key)]
                writes.append(Write(self.field, "POST", self.endpoint, None, "", body, made, str(record)))
            elif difference.body:
                writes.append(
                    Write(self.field, "PATCH", self.endpoint, record, "", difference.body, difference.changes)
                )
            for relinking in difference.relinkings:
                writes += relinking.writes(self.field, self.endpoint, record)
        writes += [self._removal(found, key, row) for key, row in rows.items() if key in ours and key not in entries]
        return Plan(writes=writes, managed={self.field: managed} if managed or self.field in awx_object.values else {})

    def _removal(self, found: Found, key: str, row: Json) -> Write:
        gone = [Change((self.field, key), key)]
        if self.endpoint != "groups":
            return Write("prune", "DELETE", self.endpoint, row["id"], changes=gone)
        # A DELETE would take along the hosts and groups that are in no other group.
        return Write(
            "prune", "POST", "inventories", found.record, "groups", {"id": row["id"], "disassociate": True}, gone
        )


def enable_last(
    endpoint: str, record: int | str, row: Json | None, difference: Difference, at: Path, *, pause: bool
) -> list[Write]:
    """Leaves enabling a host or a schedule to the last step. With `pause`, it is disabled until then."""
    is_enabled = row is None or row.get("enabled")
    if not difference.body.get("enabled", is_enabled) or (is_enabled and not pause):
        return []
    difference.drop("enabled")
    if is_enabled:
        difference.body["enabled"] = False
    # Being managed, `enabled` returns to true even if the spec does not have it and these writes are cut short.
    difference.managed["enabled"] = {}
    changes = [] if is_enabled else [Change((*at, "enabled"), False, True)]
    return [Write("enable", "PATCH", endpoint, record, "", {"enabled": True}, changes)]
