"""Lists in a spec whose entries are records of their own in AWX: hosts, groups, sources, nodes and input sources."""

from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from ..api.shapes import Struct
from ..documents import Json
from ..problems import invalid_spec
from .changes import REMOVING, Change
from .subject import Plan, Subject


class Family(NamedTuple):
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

    def rows(self, subject: Subject, parent: Json | None) -> dict[str, Json]:
        rows = subject.view.children(self.endpoint, self.parent_field, parent["id"]) if parent else []
        return {row[self.key]: row for row in rows}

    def plan(
        self, subject: Subject, plan: Plan, entries: dict[str, Json], rows: dict[str, Json], ours: Collection[str]
    ) -> None:
        """Saves `entries`, and removes the other rows that are `ours`."""
        awx = subject.view.awx
        before = plan.before.get(self.field, {})
        managed = plan.managed[self.field] = {}
        for key, entry in entries.items():
            at, row = (self.field, key), rows.get(key)
            difference = subject.comparer.compare(self.endpoint, self.entry.fields, entry, row, before.get(key, {}), at)
            managed[key] = {name: tree for name, tree in difference.managed.items() if name != self.key}
            if row is None:
                body = difference.body | {self.parent_field: plan.row and plan.row["id"]}
                plan.changes.append(Change([at], partial(awx.post, f"{self.endpoint}/", body) if plan.row else None))
                continue
            if difference.body:
                save = partial(awx.patch, f"{self.endpoint}/{row['id']}/", difference.body)
                plan.changes.append(Change(difference.paths, save))
            for relinking in difference.relinkings:
                plan.changes += relinking.changes(awx, self.endpoint, row)
        for key, row in rows.items():
            if key in ours and key not in entries:
                remove = partial(awx.delete, f"{self.endpoint}/{row['id']}/")
                plan.changes.append(Change([(self.field, key)], remove, REMOVING))
        if not managed and self.field not in subject.values:
            del plan.managed[self.field]
