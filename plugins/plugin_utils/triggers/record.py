"""What a trigger's status remembers, so that neither a restart nor a deleted run repeats a cause."""

import base64
import json
import zlib
from dataclasses import dataclass, field
from datetime import UTC, datetime
from typing import Literal

from ..documents import Json

# etcd takes 1.5 MB for the whole resource, and a spec may have a third of that.
MAX_PACKED_BYTES = 700_000

State = Literal["", "running", "successful", "failed", "unknown", "takenAsRun"]
# In place of the digest of a template that could not be read.
UNREADABLE = "unreadable"


@dataclass
class Cause:
    """The newest cause. Causes are numbered from 1, and those that are noticed together are one."""

    trigger_uid: str = ""
    number: int = 0
    words: str = ""
    time: int = 0
    is_scheduled: bool = False
    # The number of the newest cause that was a change of the template or its inputs.
    last_change: int = 0
    # From this number on, all causes were such changes and nothing else. 0 if the newest was not.
    only_changes_from: int = 0
    # What the next cause is recognised by. `Inputs` describes the stamps, and has `inputs` as `sources`.
    template: str = ""
    inputs: dict[str, list[str]] = field(default_factory=dict)
    launch: dict[str, str] = field(default_factory=dict)
    awx: list[str] = field(default_factory=list)
    results: dict[str, str] = field(default_factory=dict)
    requests: list[str] = field(default_factory=list)
    last_request: str = ""
    last_retry_request: str = ""
    schedule: str = ""
    next_time: int = 0
    # When the trigger was found restored, and the newest cause then, which may have run since the backup.
    restored_at: int = 0
    restored_number: int = 0
    # For a trigger that was created during a rebuilding: whether that goes on, or when it was found to be over.
    is_rebuilding: bool = False
    rebuilt_at: int = 0
    # Its template's digest then, until its inputs have been read for the first time.
    rebuilt_from: str = ""
    # Of its rollout. Objects come and go, which must neither bring a canary back nor lift a stop.
    has_passed_canary: bool = False
    failures_of_the_gone: int = 0
    runs_of_the_gone: list[str] = field(default_factory=list)
    # How many objects were selected when it stopped. A percentage of failures is then taken of these.
    stopped_among: int = 0

    def begin_rollout(self) -> None:
        self.has_passed_canary, self.failures_of_the_gone, self.runs_of_the_gone, self.stopped_among = False, 0, [], 0


@dataclass
class Target:
    """What runs are made for: an object of `for_each`, or without one the trigger itself, whose `uid` is empty."""

    uid: str = ""
    kind: str = ""
    group: str = ""
    name: str = ""
    # Kept only for `on_delete`.
    labels: dict[str, str] = field(default_factory=dict)
    address: str = ""
    is_gone: bool = False
    # From a restore until the object is seen again.
    awaits_restore: bool = False
    # The number of the newest cause that has run, or was skipped.
    handled: int = 0
    # The latest run, and the number of its cause.
    run: str = ""
    ran: int = 0
    attempt: int = 0
    state: State = ""
    reason: str = ""
    message: str = ""
    retry_at: int = 0
    # The whole digest of the latest run's template, and once that run has ended, what it launched with.
    made_from: str = ""
    launch_digest: str = ""
    # Set if it ended unlaunched, so that its cause is still due: the earliest time for another.
    due_at: int = 0
    is_retry_requested: bool = False
    # How many runs this cause has had because of those two.
    repeats: int = 0

    @property
    def template_field(self) -> str:
        """The field of the spec that has its template."""
        return "on_delete" if self.is_gone else "run_template"

    @property
    def turn(self) -> tuple[bool, str]:
        """Objects are served and listed in this order: the deleted ones first, and then by name."""
        return not self.is_gone, self.name

    def __str__(self) -> str:
        return f"{self.kind} {self.name}" if self.uid else "the trigger"

    def start(self) -> None:
        """Its latest run is under way."""
        self.state, self.reason, self.message, self.launch_digest = "running", "", "", ""
        self.retry_at, self.due_at, self.is_retry_requested = 0, 0, False

    def as_gone(self) -> "Target":
        """With a fresh start, for `on_delete`."""
        return Target(self.uid, self.kind, self.group, self.name, self.labels, self.address, is_gone=True)


@dataclass
class Record:
    cause: Cause
    targets: dict[str, Target]
    last_run: Json
    last_successful_time: str | None
    last_missed_time: str | None

    @classmethod
    def of(cls, status: Json) -> "Record":
        packed = status.get("targets")
        rows = json.loads(zlib.decompress(base64.b64decode(packed))) if packed else []
        targets = (Target(**row) for row in rows)
        return cls(
            Cause(**status.get("cause", {})),
            {target.uid: target for target in targets},
            dict(status.get("lastRun", {})),
            status.get("lastSuccessfulTime"),
            status.get("lastMissedTime"),
        )

    def as_status(self) -> Json:
        """Targets are compressed, because their labels repeat each other, and thousands must fit."""
        rows = json.dumps([_what_is_set(target) for target in self.targets.values()], sort_keys=True)
        return {
            "cause": _what_is_set(self.cause) or None,
            "targets": base64.b64encode(zlib.compress(rows.encode())).decode() if self.targets else None,
            "lastRun": {key: value for key, value in self.last_run.items() if value} or None,
            "lastSuccessfulTime": self.last_successful_time,
            "lastMissedTime": self.last_missed_time,
        }


def _what_is_set(item: Cause | Target) -> Json:
    return {name: value for name, value in vars(item).items() if value}


def as_timestamp(moment: float) -> str:
    return datetime.fromtimestamp(moment, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def as_moment(timestamp: str) -> int:
    return int(datetime.fromisoformat(timestamp).timestamp())
