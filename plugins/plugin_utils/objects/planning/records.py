"""Comparing declared fields with one record in AWX."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from ...api.objects.fields import KEEP, Attribute, KeyedMap, Link, Links, VariablesText
from ...api.shapes import Field
from ...awx.naming import label_meant
from ...documents import Json
from ...problems import invalid_spec
from ..plan import Change, Path, Write
from ..reading.awx_reader import AwxReader
from ..secrets.digests import ENCRYPTED, SecretDigests
from .references import Resolver

_COMPARED = (Attribute, Link, Links)


class Relinking(NamedTuple):
    """One list of related objects that has to change. `attach` holds request bodies."""

    path: Path
    relation: str
    detach: list[int]
    attach: list[Json]

    @classmethod
    def between(
        cls, path: Path, relation: str, now: list[int], wanted: Sequence[int | str], ordered: bool = False
    ) -> "Relinking":
        staying = set(now) & set(wanted)
        if ordered:
            # AWX can only append, so whatever follows the first difference is attached anew.
            pairs = enumerate(zip(now, wanted, strict=False))
            staying = set(now[: next((at for at, (one, other) in pairs if one != other), min(len(now), len(wanted)))])
        attach = [{"id": number} for number in wanted if number not in staying]
        return cls(path, relation, [number for number in now if number not in staying], attach)

    def writes(self, step: str, endpoint: str, record: int | str, *, detach_in: str = "") -> list[Write]:
        def post(step: str, body: Json, change: Change) -> Write:
            return Write(step, "POST", endpoint, record, self.relation, body, [change])

        # Things go before others come, because AWX refuses, say, two credentials of one type.
        return [
            *(
                post(detach_in or step, {"id": old, "disassociate": True}, Change(self.path, old))
                for old in self.detach
            ),
            *(post(step, body, Change(self.path, None, body.get("name") or body["id"])) for body in self.attach),
        ]


class Difference:
    """`body` is the request that makes the `changes` to a record. `managed` is the tree of the fields declared."""

    def __init__(self, row: Json | None = None, at: Path = ()) -> None:
        self.body: Json = {}
        self.changes: list[Change] = []
        self.relinkings: list[Relinking] = []
        self.managed: Json = {}
        self._row = row or {}
        self._at = at

    def add(self, path: Path, value: Any) -> None:
        self.drop(path[-1])
        self.body[path[-1]] = value
        self.changes.append(Change(path, self._row.get(path[-1]), value))

    def repeat(self, field: str) -> None:
        """Sends a field as AWX has it, where AWX would reset it or refuse the request if it were left out."""
        if self._row.get(field) is not None:
            self.body.setdefault(field, self._row[field])

    def drop(self, field: str) -> "Difference":
        """Takes a field out, and returns it as a difference of its own."""
        dropped = Difference(self._row, self._at)
        if field in self.body:
            dropped.body[field] = self.body.pop(field)
            dropped.changes = [change for change in self.changes if change.path[len(self._at)] == field]
            self.changes = [change for change in self.changes if change not in dropped.changes]
        return dropped


class Comparer:
    def __init__(
        self, reader: AwxReader, resolver: Resolver, digests: SecretDigests, *, verbatim: bool = False
    ) -> None:
        self._reader = reader
        self._resolver = resolver
        self._digests = digests
        # Whether AWX must have variables in the very text that the spec has. This is for an edited spec only, so that
        # an object is never written just because an earlier release laid out the same values differently.
        self._verbatim = verbatim

    def compare(
        self, endpoint: str, fields: Collection[Field], values: Json, row: Json | None, before: Json, at: Path = ()
    ) -> Difference:
        """Looks at the fields that `values` declares, and those that `before` says were declared until now."""
        difference = Difference(row, at)
        self._resolver.note_links(endpoint, fields, row, at)
        for field in fields:
            declared = field.name in values
            if not (declared or (row and field.name in before)) or not isinstance(field, _COMPARED):
                continue
            path = (*at, field.name)
            if not self.is_served(field, values, row, path):
                continue
            if declared:
                difference.managed[field.name] = {}
            if isinstance(field, KeyedMap):
                self._compare_keys(field, values, row, before.get(field.name, {}), path, difference)
            elif isinstance(field, VariablesText) and declared:
                if not (row and field.agrees(values[field.name], row.get(field.name), verbatim=self._verbatim)):
                    difference.add(path, field.encode(values[field.name]))
            elif isinstance(field, Attribute):
                wanted = field.encode(values[field.name]) if declared else field.reset
                if wanted is not KEEP and not (row and self._agrees(field, path, wanted, row.get(field.name))):
                    difference.add(path, wanted)
            elif isinstance(field, Link):
                target = values.get(field.name)
                number = self._find(field.endpoint, target, path) if target and target != {"name": ""} else None
                if number != (row or {}).get(field.name):
                    difference.add(path, number)
            elif field.is_inline:
                numbers = sorted({self._find(field.endpoint, each, path) for each in values.get(field.name, [])})
                if numbers != (row or {}).get(field.name, []):
                    difference.add(path, numbers)
            else:
                relink = self._relabelling if field.endpoint == "labels" else self._relinking
                relinking = relink(endpoint, field, values.get(field.name, []), row, path)
                if relinking.detach or relinking.attach:
                    difference.relinkings.append(relinking)
        return difference

    def is_served(self, field: Field, values: Json, row: Json | None, path: Path) -> bool:
        """Raises if the server lacks the field, unless the spec only asks for what it does anyway."""
        server = self._reader.awx.server
        if server.has_field(field, row):
            return True
        value = values.get(field.name)
        if value and not (isinstance(field, Attribute) and value == field.reset):
            raise server.lacks_field(field, path)
        return False

    def _agrees(self, field: Attribute, path: Path, wanted: Any, stored: Any) -> bool:
        return self._digests.agrees(path, field.comparable(wanted), field.comparable(stored))

    def _find(self, endpoint: str, reference: Json | str, path: Path) -> int:
        return int(self._resolver.find(endpoint, reference, "spec." + ".".join(path))["id"])

    def _compare_keys(
        self, field: KeyedMap, values: Json, row: Json | None, before: Json, path: Path, difference: Difference
    ) -> None:
        declared = values.get(field.name, {})
        if field.name in values:
            difference.managed[field.name] = {key: {} for key in declared}
        same_schema = row and values.get(field.schema_field, row.get(field.schema_field)) == row.get(field.schema_field)
        stored = (row.get(field.name) or {}) if row and same_schema else {}
        if empty := [key for key, value in declared.items() if value == ENCRYPTED and key not in stored]:
            raise invalid_spec(
                f"spec.{field.name}.{empty[0]} is {ENCRYPTED}, which only stands for a value that AWX already has. "
                f"Give the value in `{field.name}_from`."
            )
        # AWX leaves out a secret that is empty.
        shown = {key: "" for key, value in declared.items() if value == ""} | stored
        differing = [
            key for key, value in declared.items() if not self._digests.agrees((*path, key), value, shown.get(key))
        ]
        leaving = [key for key in before if key not in declared and key in stored]
        if differing or leaving:
            # AWX replaces the map whole, and keeps a secret for which it is sent its own placeholder.
            difference.body[field.name] = {key: item for key, item in stored.items() if key not in leaving} | declared
            difference.changes += [
                Change((*path, key), stored.get(key), declared.get(key)) for key in differing + leaving
            ]

    def _relinking(
        self, endpoint: str, field: Links, references: list[Json], row: Json | None, path: Path
    ) -> Relinking:
        wanted = list(dict.fromkeys(self._find(field.endpoint, reference, path) for reference in references))
        now: list[int] = []
        if row and endpoint == "job_templates" and field.name == "credentials":
            now = [credential["id"] for credential in row["summary_fields"]["credentials"]]
        elif row:
            now = self._reader.related_ids(endpoint, row, field.relation, wanted, ordered=field.ordered)
        return Relinking.between(path, field.relation, now, wanted, field.ordered)

    def _relabelling(
        self, endpoint: str, field: Links, references: list[Json], row: Json | None, path: Path
    ) -> Relinking:
        """Labels go by name, because AWX makes one when it is first attached and drops it when last detached."""
        labels = (each if "organization" in each else label_meant(self._reader, each["name"]) for each in references)
        wanted = {label["name"]: label for label in labels}
        now: list[Json] = []
        if row:
            summary = row.get("summary_fields", {}).get("labels")
            whole = summary and summary["count"] == len(summary["results"])
            now = summary["results"] if whole else self._labels(endpoint, row, sorted(wanted))
        attach = []
        for name in sorted(wanted.keys() - {label["name"] for label in now}):
            given = wanted[name].get("organization")
            organization = self._find("organizations", given, path) if given else self._resolver.organization
            if organization is None:
                raise invalid_spec(f'Label "{name}" needs an organization. Write it as {{name: …, organization: …}}.')
            attach.append({"name": name, "organization": organization})
        return Relinking(path, "labels", [label["id"] for label in now if label["name"] not in wanted], attach)

    def _labels(self, endpoint: str, row: Json, wanted: list[str]) -> list[Json]:
        rows: list[Json] = []

        def read() -> list[str]:
            rows.extend(self._reader.awx.list(f"{endpoint}/{row['id']}/labels/"))
            return sorted(label["name"] for label in rows)

        names = self._reader.detail(endpoint, row, "labels", wanted, read)
        return rows or [{"name": name} for name in names]
