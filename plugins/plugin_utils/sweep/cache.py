"""What one sweep remembers of an AWX for the next.

AWX lists an object's notifications, instance groups, members and roles, and shows its survey, for one object at a time.
So such a list is read again only when the activity stream names its object. The stream can be off, and leaves some
things out, so each sweep also reads the lists that have gone longest unread.
"""

import json
import time

from .. import metrics
from ..awx.naming import noun_for
from ..documents import Json
from ..objects.shared_folder import folder
from .activity import Activity, is_grant, records_in
from .objects_client import SweepAwx
from .standing_answers import StandingAnswers

REREAD_PER_SWEEP = 20
FORGET_AFTER_SECONDS = 24 * 3600
# However quiet AWX seems, it is read whole this often, and every resource is planned this often.
ANSWERS_SECONDS = 600
VERDICTS_SECONDS = 3600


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
        self._activity = Activity(stored.get("activity", []))
        # By "type/id/relation", the state in which the list was last found right; longest unread first.
        self._states: dict[str, str] = stored.get("states", {})
        # What `ScheduleRuns` knows of each schedule's jobs.
        self.schedule_runs: dict[str, Json] = stored.get("schedule_runs", {})
        self._began: dict[str, float] = stored.get("began", {})
        for part, seconds in (("standing", ANSWERS_SECONDS), ("verdicts", VERDICTS_SECONDS)):
            if not 0 <= time.time() - self._began.get(part, 0.0) < seconds:
                self._began[part], stored[part] = time.time(), {}
        # What `Verdicts` keeps: by UID, what a resource's last plan rested on, and what all of them did.
        self.verdicts: dict[str, tuple[str, str, list[str]]] = stored["verdicts"]
        self.premises: dict[str, str] = stored.get("premises", {})
        self.standing = StandingAnswers(stored["standing"], is_large=bool(stored.get("is_large")))
        self._is_current = False
        # How many lists this sweep has found right that the next need not read.
        self.learnt = 0

    def confirms(self, awx: SweepAwx, endpoint: str, number: int, relation: str, state: str) -> bool:
        self.catch_up(awx)
        # The stream leaves inventory sources out.
        return endpoint != "inventory_sources" and self._states.get(_key(endpoint, number, relation)) == state

    def note(self, endpoint: str, number: int, relation: str, state: str | None) -> None:
        key = _key(endpoint, number, relation)
        self._states.pop(key, None)
        if state:
            self._states[key] = state
            self.learnt += bool(self._activity.seen)

    def save(self) -> None:
        stored: Json = {"failures": self.failures, "not_before": self.not_before, "hung": self.hung}
        stored["schedule_runs"] = dict(self.schedule_runs)
        stored |= {"activity": self._activity.seen, "states": dict(self._states), "began": self._began}
        stored |= {"verdicts": dict(self.verdicts), "premises": dict(self.premises)}
        stored |= {"standing": dict(self.standing.answers), "is_large": self.standing.is_large}
        metrics.replace_file(self._file, json.dumps(stored))

    def catch_up(self, awx: SweepAwx) -> None:
        """Forgets what may have changed since the last sweep."""
        if self._is_current:
            return
        entries, activity = self._activity.read(awx)
        self.standing.catch_up(awx, entries, self._activity.since)
        touched = tuple({prefix for entry in entries or () for prefix in _touched_by(entry)})
        states = [] if entries is None else [each for each in self._states.items() if not each[0].startswith(touched)]
        # The place in the stream moves last, because a sweep that is out of time saves this from another thread.
        self._states = dict(states[REREAD_PER_SWEEP:])
        self._activity, self._is_current = activity, True


def forget_old_caches() -> None:
    for file in folder("memos").iterdir():
        if time.time() - file.stat().st_mtime > FORGET_AFTER_SECONDS:
            file.unlink()


def _key(endpoint: str, number: int, relation: str) -> str:
    return f"{noun_for(endpoint).replace(' ', '_')}/{number}/{relation}"


def _touched_by(entry: Json) -> list[str]:
    # Of all that a record's own edit can change, only its survey is not in the record.
    if not entry["object2"] and "survey_spec" not in (entry.get("changes") or {}):
        return []
    prefixes = [f"{kind}/{number}/" if number else f"{kind}/" for kind, number in records_in(entry)]
    return prefixes + (["user/", "team/"] if is_grant(entry) else [])
