"""The objects of an organization that no resource declares, and which of them may be deleted."""

from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from ....api.objects import KIND_NAMES, object_kind
from ....awx.naming import noun
from ....documents import Json, digest
from ...planning.awx_object import AwxObject
from ...reading.declared import declared_name, previous_names
from ...reading.twins import at_gateway
from ..unmanaged import CONTENTS, records_in


@dataclass(frozen=True)
class Record:
    endpoint: str
    row: Json
    # Where it is edited and deleted. Behind a gateway, that is not the controller for a team.
    home: str
    original: Json

    def __str__(self) -> str:
        return f'{noun(self.endpoint)} "{self.row["name"]}"'

    @property
    def kind(self) -> str:
        return KIND_NAMES[self.endpoint]

    @property
    def place(self) -> tuple[str, int]:
        return self.endpoint, self.row["id"]

    @cached_property
    def key(self) -> str:
        """It differs for a record that has got the same id since AWX was restored."""
        return digest(*self.place, self.row["created"])[:12]

    @property
    def entry(self) -> Json:
        return {"kind": self.kind, "name": self.row["name"], "id": self.row["id"]}


def read_records(organization: AwxObject, number: int) -> list[Record]:
    reader, records = organization.reader, []
    for endpoint in (*CONTENTS, "schedules"):
        home = reader.awx.server.home_of(endpoint)
        for row in records_in(organization, endpoint, number):
            original = at_gateway(reader, endpoint, row) if home else row
            if original and not (row.get("pending_deletion") or row.get("managed")):
                records.append(Record(endpoint, row, home + endpoint, original))
    return records


def undeclared_among(organization: AwxObject, records: list[Record]) -> list[Record]:
    """A resource in any state protects its object, and one that has yet to find its object protects every namesake."""
    undeclared = []
    # Every kind is listed, so that a namespace which cannot be read is noticed even in an empty organization.
    for endpoint in (*CONTENTS, "schedules"):
        tracked, named = set(), dict[str, list[Json]]()
        for document in organization.cluster.documents(KIND_NAMES[endpoint]):
            tracked.add(_tracked_by(document))
            for name in names_for(document):
                named.setdefault(name, []).append(document)
        undeclared += [
            record
            for record in records
            if record.endpoint == endpoint
            and (record.row["id"], record.row["created"]) not in tracked
            and all(_has_another(organization, endpoint, each) for each in named.get(record.row["name"], []))
        ]
    return undeclared


def is_chosen(record: Record, options: Json) -> bool:
    name = record.row["name"]
    is_kept = any(name == pattern or fnmatchcase(name, pattern) for pattern in options.get("keep", []))
    return record.kind in options["kinds"] and not is_kept


def own_obstacle(record: Record) -> str:
    """Why the record could not get its notice, or could not be brought back."""
    row = record.row
    lacking = [need for need in object_kind(record.kind).needs if need in row and not row[need]]
    if record.endpoint == "job_templates" and not (row["inventory"] or row["ask_inventory_on_launch"]):
        lacking.append("inventory")
    if lacking:
        return f"It has no {lacking[0]}, so no manifest could bring it back."
    rights = row["summary_fields"].get("user_capabilities") or {}
    return "" if rights.get("edit", True) and rights.get("delete", True) else "This user may not delete it."


def _tracked_by(document: Json) -> tuple[int | None, str | None]:
    status = document.get("status") or {}
    return status.get("id"), status.get("created")


def is_settled(document: Json) -> bool:
    status = document.get("status") or {}
    return bool(status.get("id") and status.get("appliedGeneration") == document["metadata"]["generation"])


def names_for(document: Json) -> set[str]:
    """Every name that the resource's object may have in AWX."""
    creating = ((document.get("status") or {}).get("creating") or {}).get("name")
    draft = f"belfry-draft-{document['metadata']['uid']}"
    return {declared_name(document), *previous_names(document), draft, creating or draft}


def _has_another(organization: AwxObject, endpoint: str, document: Json) -> bool:
    """Whether the resource has settled on a record of its own, in this AWX as it is now."""
    number, created = _tracked_by(document)
    row = organization.reader.by_id(endpoint, number) if number and is_settled(document) else None
    return bool(row and (row["created"], row["name"]) == (created, declared_name(document)))
