"""The writes that would bring AWX in step with a spec, as data. Making a plan only reads."""

import hashlib
import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from ..documents import Json
from ..problems import Problem

# Where a value is in the spec, such as ("hosts", "web1", "variables"). The empty path is the object itself.
Path = tuple[str, ...]

# The one order of all writes, in which any write may be the last. A kind's role says how each of its steps is sent.
STEPS = (
    "delete",
    "sync_project",
    "disable",
    "copy",
    "save",
    "survey",
    "patch",
    "construct",
    "attach",
    "prune",
    "input_sources",
    "workflow_nodes",
    "groups",
    "hosts",
    "members",
    "sources",
    "maps",
    "roles",
    "enable",
    "name",
    "sync",
)
MAX_NAMED_FIELDS = 12


class New(str):
    """Stands for the id of a record that an earlier write creates."""


RECORD = New("record")


class Change(NamedTuple):
    path: Path
    old: Any = None
    new: Any = None


@dataclass
class Write:
    """One request, to `endpoint/record/relation/`."""

    step: str
    method: str
    endpoint: str
    record: int | str | None = None
    relation: str = ""
    body: Json | None = None
    changes: list[Change] = field(default_factory=list)
    # The name under which later writes refer to the record that this one makes.
    creates: str = ""
    # By field of the body: the new record whose id goes there.
    ids: dict[str, str] = field(default_factory=dict)
    # Where the body's values are in the spec, if any of them can come from a Secret.
    origin: Path | None = None
    # The places in the body that are filled from Secrets when it is sent.
    secrets: list[Json] = field(default_factory=list)
    # For a write that the kind's awx.awx module makes: what the module has to know of the record as it is.
    current: Json | None = None
    # Once the write is made, this value goes to this place in status, with the id from AWX's reply.
    remember: tuple[Path, Json] | None = None
    # Set if the write changes nothing that was there, so that deleting the records that such writes made undoes them.
    is_scaffolding: bool = False
    # What users should know if the writes stop before this one.
    if_stopped: str = ""
    # For a write that grants or revokes a role on an object: that object's endpoint and id.
    role_target: tuple[str, int] | None = None

    def __post_init__(self) -> None:
        if new := {name: str(value) for name, value in (self.body or {}).items() if isinstance(value, New)}:
            self.ids = new
            self.body = {name: value for name, value in (self.body or {}).items() if name not in new}

    @classmethod
    def from_json(cls, document: Json) -> "Write":
        write = cls(**document)
        write.changes = [Change(tuple(path), old, new) for path, old, new in document["changes"]]
        return write


class Plan:
    """`before` and `managed` are the trees of the fields that were declared until now, and of those that are."""

    def __init__(self, row: Json | None, before: Json) -> None:
        self.row = row
        self.before = before
        self.managed: Json = {}
        self.writes: list[Write] = []
        # Set if these writes will not bring the object in step: what is reported once they are made.
        self.obstacle: Problem | None = None
        # Set if the writes create the record: the name that it gets at first.
        self.first_name: str | None = None

    @property
    def record(self) -> int | str:
        return int(self.row["id"]) if self.row else RECORD

    def put_in_order(self) -> None:
        self.writes.sort(key=lambda write: STEPS.index(write.step))


def path_of(write: Write, record: int | str | None) -> str:
    return "".join(f"{part}/" for part in (write.endpoint, record, write.relation) if part)


def changed_paths(writes: Iterable[Write]) -> list[Path]:
    return [change.path for write in writes for change in write.changes]


def field_names(writes: Iterable[Write]) -> list[str]:
    return names_of(changed_paths(writes))


def names_of(paths: Iterable[Path]) -> list[str]:
    return list(dict.fromkeys(".".join(path) for path in paths if path))


def listed(names: list[str]) -> str:
    more = len(names) - MAX_NAMED_FIELDS
    return ", ".join(names[:MAX_NAMED_FIELDS]) + (f" and {more} more" if more > 0 else "")


def digest(*values: object) -> str:
    """For what is not secret."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]
