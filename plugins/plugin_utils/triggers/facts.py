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
    has_address_of_node: bool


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
    # What it launched with, if it has launched and that is known.
    launch_digest: str
    # Whether it has a job. Of one that has just failed: whether it may have.
    is_launched: bool
    # The address that `limit_to` has limited it to, if any.
    address: str
    # Known only of the newest run, and of failed ones whose message is to be shown.
    reason: str = ""
    message: str = ""
    url: str = ""
    ended: str = ""

    @property
    def has_failed(self) -> bool:
        return self.is_finished and self.state != "successful"


@dataclass(frozen=True)
class Inputs:
    """Stamps of what a run would launch with now."""

    # Of the prompts and the variables as they add up, by the key that each stamp was made with.
    launch: dict[str, str] = field(default_factory=dict)
    # Of the connection Secret's name, and of its host.
    awx: list[str] = field(default_factory=list)
    # For each Secret and ConfigMap, of its data. The data is unchanged if any one stamp is.
    sources: dict[str, list[str]] = field(default_factory=dict)
    # Of the artifacts that `run_ref` reads of other triggers.
    results: dict[str, str] = field(default_factory=dict)
    # Of all that, as a run's `launch_digest`.
    digest: str = ""


@dataclass
class Facts:
    now: float
    namespace: str
    name: str
    uid: str
    created: int
    # When its deletion began.
    deleted: int | None
    is_restored: bool
    is_rebuilding: bool
    request: str
    retry_request: str
    status: Json
    # None if it is wrong.
    spec: TriggerSpec | None = None
    runs: dict[str, RunFacts] = field(default_factory=dict)
    # The names of runs that were deleted before their end was recorded, but are known to have succeeded.
    succeeded: frozenset[str] = frozenset()
    inputs: Inputs = field(default_factory=Inputs)
    objects: Objects | None = None
    # Why the spec, the inputs or the objects could not be read.
    trouble: Problem | None = None
    # Of `run_template` and `on_delete`: those with a run that ended unlaunched, and is still due.
    still_due: frozenset[str] = frozenset()
    # For each of those two that was checked: what would keep its run from launching, or None.
    obstacles: dict[str, Problem | None] = field(default_factory=dict)
