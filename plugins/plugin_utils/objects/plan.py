"""The writes that would bring AWX in step with a spec, as data. Making a plan only reads."""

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
    "wait",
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
    "resume",
    "name",
    "write_secret",
    "sync",
    "notice",
    "back_up",
    "delete_unmanaged",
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
    # If the reply goes into a Secret: its name under `secret`, and the reply's `fields` that it gets. `links` has, by
    # key, the base address and the relation of a page of the record. The keys in `stale` are removed.
    output: Json | None = None
    # For a write to another object than the resource's own: the reason and the message of its Event.
    event: tuple[str, str] | None = None
    # For a read that is repeated until the record is idle: its field, and the values that this has until then.
    busy: tuple[str, tuple[str, ...]] | None = None
    # The writes that put back what the earlier ones have stopped, if this one fails.
    rescue: list["Write"] = field(default_factory=list)

    def __post_init__(self) -> None:
        if new := {name: str(value) for name, value in (self.body or {}).items() if isinstance(value, New)}:
            self.ids = new
            self.body = {name: value for name, value in (self.body or {}).items() if name not in new}

    @classmethod
    def from_json(cls, document: Json) -> "Write":
        write = cls(**document)
        write.changes = [Change(tuple(path), old, new) for path, old, new in document["changes"]]
        write.rescue = [cls.from_json(each) for each in document["rescue"]]
        return write


@dataclass(frozen=True)
class Found:
    """What AWX has of a declared object."""

    row: Json | None = None
    # The tree of the fields that were declared for this record until now.
    before: Json = field(default_factory=dict)
    # Beside the name, the ids that identify the record.
    scope: Json = field(default_factory=dict)
    # The record that the scope leads to, for a kind that plans with it.
    parent: Json | None = None
    # The service that keeps the original, if the controller has only a copy.
    home: str = ""
    # Set if that service does not know the login, so that only the controller's copy can be used.
    home_refusal: Problem | None = None
    # Set if the record serves to look at, but cannot be managed.
    unmanageable: Problem | None = None
    # For `status.creating`, while the record has no id to put in status.
    creating: Json | None = None
    findings: Json = field(default_factory=dict)

    @property
    def record(self) -> int | str:
        return int(self.row["id"]) if self.row else RECORD


_NOTHING = Found()


@dataclass(frozen=True)
class Plan:
    """The plans for an object's parts add up to the object's: `Plan(found) + survey + nodes`."""

    found: Found = _NOTHING
    writes: list[Write] = field(default_factory=list)
    # The tree of the fields that are declared.
    managed: Json = field(default_factory=dict)
    # The kind's own status fields. They are stored before the first write, for whoever has to go on.
    findings: Json = field(default_factory=dict)
    # What the spec's author should know, although it stops nothing.
    warnings: list[str] = field(default_factory=list)
    # Set if these writes will not bring the object in step: what is reported once they are made.
    obstacle: Problem | None = None
    # Set if no write may be made. Unlike a Problem that is raised, this lets the findings reach status.
    refusal: Problem | None = None
    # Set if the writes create the record: the name that it gets at first.
    first_name: str | None = None
    # What the kind has read for this plan and needs again, to prepare the writing or to judge readiness.
    basis: Any = None

    def __add__(self, part: "Plan") -> "Plan":
        return Plan(
            self.found,
            self.writes + part.writes,
            union(self.managed, part.managed),
            self.findings | part.findings,
            self.warnings + part.warnings,
            self.obstacle or part.obstacle,
            self.refusal or part.refusal,
            self.first_name or part.first_name,
            self.basis if part.basis is None else part.basis,
        )

    @property
    def row(self) -> Json | None:
        return self.found.row

    @property
    def before(self) -> Json:
        return self.found.before

    @property
    def record(self) -> int | str:
        return self.found.record


def in_order(writes: Iterable[Write]) -> list[Write]:
    return sorted(writes, key=lambda write: STEPS.index(write.step))


def union(one: Json, other: Json) -> Json:
    """Of two trees of fields."""
    return one | {key: union(one[key], tree) if key in one else tree for key, tree in other.items()}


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
