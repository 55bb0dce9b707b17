"""What one sweep remembers of an AWX for the next.

AWX lists an object's notifications, instance groups, members and roles, and shows its survey, for one object at a time.
So such a list is read again only when the activity stream names its object. The stream can be off, and leaves some
things out, so each sweep also reads the lists that have gone longest unread.
"""

import json
import time

from ..awx.client import PAGE_SIZE
from ..awx.naming import noun_for
from ..documents import Json
from ..objects.shared_folder import folder
from ..problems import Problem
from .objects_client import SweepAwx

REREAD_PER_SWEEP = 20
FORGET_AFTER_SECONDS = 24 * 3600
_LAUNCHED = "job,workflow_job,ad_hoc_command,inventory_update,project_update"
# A grant names the object that the role is on, and not always whoever got it.
_GRANTEES = {"user", "team", "role"}


class SweepCache:
    def __init__(self, name: str) -> None:
        self._file = folder("memos") / name
        try:
            stored = json.loads(self._file.read_text())
        except (OSError, ValueError):
            stored = {}
        # How many sweeps in a row could not read this AWX, and when the next may try.
        self.failures: int = stored.get("failures", 0)
        self.not_before: float = stored.get("not_before", 0.0)
        # The endpoints at which a read hung in the last sweep.
        self.hung: list[str] = stored.get("hung", [])
        self._cursor: int | None = stored.get("cursor")
        # By "type/id/relation", the state in which the list was last found right; longest unread first.
        self._states: dict[str, str] = stored.get("states", {})
        # What `ScheduleRuns` knows of each schedule's jobs.
        self.schedule_runs: dict[str, Json] = stored.get("schedule_runs", {})
        self._is_current = False
        # How many lists this sweep has found right that the next need not read.
        self.learnt = 0

    def confirms(self, awx: SweepAwx, endpoint: str, number: int, relation: str, state: str) -> bool:
        if not self._is_current:
            self._catch_up(awx)
            self._is_current = True
        # The stream leaves inventory sources out.
        return endpoint != "inventory_sources" and self._states.get(_key(endpoint, number, relation)) == state

    def note(self, endpoint: str, number: int, relation: str, state: str | None) -> None:
        key = _key(endpoint, number, relation)
        self._states.pop(key, None)
        if state:
            self._states[key] = state
            self.learnt += self._cursor is not None

    def save(self) -> None:
        stored: Json = {"failures": self.failures, "not_before": self.not_before, "hung": self.hung}
        stored["schedule_runs"] = dict(self.schedule_runs)
        self._file.write_text(json.dumps(stored | {"cursor": self._cursor, "states": dict(self._states)}))

    def _catch_up(self, awx: SweepAwx) -> None:
        query: Json = {"operation__in": "associate,disassociate", "not__object1__in": _LAUNCHED, "order_by": "-id"}
        query |= {"page_size": 1} if self._cursor is None else {"page_size": PAGE_SIZE, "id__gte": self._cursor}
        try:
            entries = awx.get_briefly("activity_stream/", query)["results"]
        except Problem:
            # No resource needs the stream. Without it, every list is read.
            self._cursor, self._states = None, {}
            return
        # Without the entry that was newest last time, others may be missing too.
        is_unbroken = any(entry["id"] == self._cursor for entry in entries) or (
            self._cursor == 0 and len(entries) < PAGE_SIZE
        )
        touched = tuple(prefix for entry in entries if entry["id"] != self._cursor for prefix in _touched_by(entry))
        kept = [(key, state) for key, state in self._states.items() if is_unbroken and not key.startswith(touched)]
        self._cursor, self._states = entries[0]["id"] if entries else 0, dict(kept[REREAD_PER_SWEEP:])


def forget_old_caches() -> None:
    for file in folder("memos").iterdir():
        if time.time() - file.stat().st_mtime > FORGET_AFTER_SECONDS:
            file.unlink()


def _key(endpoint: str, number: int, relation: str) -> str:
    return f"{noun_for(endpoint).replace(' ', '_')}/{number}/{relation}"


def _touched_by(entry: Json) -> list[str]:
    changes = entry.get("changes") or {}
    sides = [(entry[side], changes.get(f"{side}_pk")) for side in ("object1", "object2")]
    prefixes = [f"{kind}/{number}/" if number else f"{kind}/" for kind, number in sides]
    return prefixes + (["user/", "team/"] if _GRANTEES & {kind for kind, _ in sides} else [])
