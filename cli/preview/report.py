"""What `belfry diff` has found, before it is put into any form of output."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from belfry.documents import Json
from belfry.objects.reporting.differences import FieldDifference

from ..manifests import Place

LEFT_IN_AWX = "LeftInAwx"

Action = Literal["create", "change", "rename", "delete", "sync", "launch", "cancel", "call", "unknown"]


class Subject(NamedTuple):
    """A resource. It has no `place` if it is only in the cluster."""

    kind: str
    namespace: str
    name: str
    place: Place | None = None

    @classmethod
    def of(cls, document: Json, place: Place | None = None) -> "Subject":
        return cls(document["kind"], str(document["metadata"]["namespace"]), str(document["metadata"]["name"]), place)

    def __str__(self) -> str:
        return f"{self.kind} {self.namespace}/{self.name}" if self.kind else ""


@dataclass
class Entry:
    """What one resource would do. `object` says to what, as in `job template "Deploy"`."""

    subject: Subject
    action: Action
    object: str
    fields: list[FieldDifference] = field(default_factory=list)
    syncs: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)


class Message(NamedTuple):
    subject: Subject | None
    reason: str
    text: str


@dataclass
class Report:
    resources: int = 0
    changes: list[Entry] = field(default_factory=list)
    # What the API server or the operator would refuse, or would wait for in vain.
    refusals: list[Message] = field(default_factory=list)
    # What could not be found out, so that `changes` may lack something.
    unknowns: list[Message] = field(default_factory=list)
    notes: list[Message] = field(default_factory=list)

    @property
    def left_in_awx(self) -> int:
        """How many deleted resources leave their object behind."""
        return sum(note.reason == LEFT_IN_AWX for note in self.notes)

    @property
    def counts(self) -> Counter[str]:
        counts: Counter[str] = Counter(entry.action for entry in self.changes if entry.action != "sync")
        return counts + Counter(sync=sum(len(entry.syncs) for entry in self.changes))
