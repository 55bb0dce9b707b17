"""All that the decision about a trigger rests on, as plain data."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..documents import Json
from ..problems import Problem
from .spec import TriggerSpec


class Match(NamedTuple):
    """An object that `for_each` selects."""

    uid: str
    name: str
    labels: dict[str, str]
    address: str
    created: int
    is_ready: bool
    is_terminating: bool
    is_restored: bool


class Objects(NamedTuple):
    kind: str
    group: str
    matches: dict[str, Match]
    # The UIDs of recorded objects that still exist, but are no longer selected.
    unselected: frozenset[str] = frozenset()


class RunFacts(NamedTuple):
    """A run with the trigger's label. It may be one of an earlier trigger of that name."""

    kind: str
    name: str
    uid: str
    trigger_uid: str
    object_uid: str
    created: int
    is_finished: bool
    is_unrecorded: bool
    is_canceled: bool
    is_deleting: bool
    state: str
    # Known only of the newest run, and of those that have just failed.
    reason: str = ""
    message: str = ""
    url: str = ""
    ended: str = ""

    @property
    def has_failed(self) -> bool:
        return self.is_finished and self.state != "successful"


@dataclass
class Facts:
    now: float
    name: str
    uid: str
    created: int
    # When its deletion began.
    deleted: int | None
    is_restored: bool
    request: str
    status: Json
    # None if it is wrong.
    spec: TriggerSpec | None = None
    runs: dict[str, RunFacts] = field(default_factory=dict)
    # The names of runs that were deleted before their end was recorded, but are known to have succeeded.
    succeeded: frozenset[str] = frozenset()
    # For each Secret and ConfigMap, stamps of its data. The data is unchanged if any one stamp is.
    inputs: dict[str, list[str]] = field(default_factory=dict)
    objects: Objects | None = None
    # Why the spec, the inputs or the objects could not be read.
    trouble: Problem | None = None
