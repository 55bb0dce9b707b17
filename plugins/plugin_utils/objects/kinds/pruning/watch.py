"""What `status.prune` remembers: that the organization has been watched without a break, and what has come of that.

An object is deleted only if this resource has seen it become undeclared. What it finds undeclared after a break may
be declared by resources that have not come back yet, so it is unconfirmed until a person has looked at it.
"""

import time
from dataclasses import dataclass, replace
from datetime import UTC, datetime

from .... import settings
from ....api.names import GROUP
from ....documents import Json, digest
from ...planning.awx_object import AwxObject
from ...planning.deletion_notice import deadline_in
from .candidates import Record

CONFIRM_ANNOTATION = f"{GROUP}/confirm-prune"
# The time of the last look is written this often, and not in every sweep.
HEARTBEAT_SECONDS = 60
# With three periods of the sweep, the longest time between two looks that is no break.
MAX_GAP_SECONDS = 600
MAX_CLOCK_SKEW_SECONDS = 5


@dataclass(frozen=True)
class Watch:
    # The last look, by the time of day and by the machine's uptime, and a digest of who looked at what.
    heartbeat: Json
    # By a record's key: the `deleteAfter` in its notice, and the `seconds` that it was given. A break takes those away.
    notices: dict[str, Json]
    unconfirmed: frozenset[str]
    # The value of the annotation that confirms them. It changes whenever one is added.
    token: str

    @classmethod
    def stored_in(cls, status: Json) -> "Watch":
        stored = status.get("prune") or {}
        unconfirmed = frozenset(stored.get("unconfirmed", []))
        return cls(stored.get("heartbeat", {}), stored.get("notices", {}), unconfirmed, stored.get("token", ""))

    @property
    def for_status(self) -> Json:
        held = {"unconfirmed": sorted(self.unconfirmed), "token": self.token}
        return {"heartbeat": self.heartbeat, "notices": self.notices, **held}

    def interrupted(self) -> "Watch":
        """After a look that failed."""
        return replace(self, heartbeat={})

    def deadline_of(self, record: Record, seconds: int) -> str | None:
        """None if the record's time has yet to begin."""
        notice = self.notices.get(record.key, {})
        return notice["deleteAfter"] if notice.get("seconds") == seconds else None


def look(organization: AwxObject, row: Json, undeclared: list[Record], chosen: list[Record]) -> Watch:
    """The watch, after a look that has found these records undeclared. Of those, `spec.prune` covers the `chosen`."""
    resource, before = organization.resource, Watch.stored_in(organization.resource.status)
    subject = digest(resource.uid, settings.watched_namespaces(), row["id"], row["created"])
    now: Json = {"time": round(time.time()), "uptime": round(time.monotonic()), "subject": subject}
    keys = {record.key for record in undeclared}
    notices = {record.key: before.notices[record.key] for record in undeclared if _has_its_notice(record, before)}
    new = _reclaimed(before, keys, notices)
    is_unbroken = _is_unbroken(before.heartbeat, now)
    if not (is_unbroken or _was_just_turned_on(organization)):
        new |= keys - notices.keys()
        notices = {key: {"deleteAfter": notice["deleteAfter"]} for key, notice in notices.items()}
    unconfirmed, token = before.unconfirmed & keys, before.token
    if new - unconfirmed:
        unconfirmed, token = unconfirmed | new, digest(now, token)[:8]
    elif token and resource.annotations.get(CONFIRM_ANNOTATION, "").strip() == token:
        unconfirmed, token = unconfirmed - {record.key for record in chosen}, digest(now, token)[:8]
    is_recent = is_unbroken and now["time"] - before.heartbeat["time"] < HEARTBEAT_SECONDS
    return Watch(before.heartbeat if is_recent else now, notices, unconfirmed, token)


def deadline_in_seconds(seconds: int) -> str:
    # Rounded up, so that nothing goes early.
    return f"{datetime.fromtimestamp(time.time() + seconds + 1, UTC):%Y-%m-%dT%H:%M:%SZ}"


def has_passed(deadline: str) -> bool:
    return time.time() >= datetime.fromisoformat(deadline).timestamp()


def _has_its_notice(record: Record, watch: Watch) -> bool:
    return record.key in watch.notices and deadline_in(record.original) == watch.notices[record.key]["deleteAfter"]


def _reclaimed(before: Watch, undeclared: set[str], notices: Json) -> set[str]:
    """Those whose notice another operator, a person or a restore of AWX has taken out."""
    return undeclared & before.notices.keys() - notices.keys()


def _is_unbroken(last: Json, now: Json) -> bool:
    if last.get("subject") != now["subject"]:
        return False
    return _is_short(now["time"] - last["time"]) and _clocks_agree(last, now)


def _is_short(gap: int) -> bool:
    return gap <= MAX_GAP_SECONDS + 3 * settings.sweep_seconds()


def _clocks_agree(last: Json, now: Json) -> bool:
    """They do not if the time of day was set, or if the operator has moved to another machine."""
    return bool(abs(now["time"] - last["time"] - (now["uptime"] - last["uptime"])) <= MAX_CLOCK_SKEW_SECONDS)


def _was_just_turned_on(organization: AwxObject) -> bool:
    """An edit is a person's decision about what is there now. A new resource may be the first of a rebuilt cluster."""
    status = organization.resource.status
    return "prune" not in status and "appliedGeneration" in status and organization.is_edited
