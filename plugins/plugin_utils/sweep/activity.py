"""Following AWX's activity stream from one sweep to the next."""

import time

from ..awx.client import PAGE_SIZE
from ..documents import Json
from ..problems import Problem
from .objects_client import SweepAwx

# An entry gets its id before its transaction ends, so it can appear this much later than one with a higher id.
COMMIT_SECONDS = 25
# Past this, it costs AWX less to be read anew.
MAX_PAGES = 10
# What comes with every launch and login, and is no part of any object.
_PASSING = (
    *("job", "workflow_job", "ad_hoc_command", "inventory_update", "project_update", "workflow_approval"),
    *("notification", "o_auth2_access_token"),
)
# Stands for the last entry of a stream that is empty.
_BEGINNING: Json = {"id": 0, "timestamp": ""}


class Activity:
    """`seen` has the id, the timestamp and the time of first reading of each recent entry, oldest first."""

    def __init__(self, seen: list[tuple[int, str, float]]) -> None:
        self.seen = seen

    @property
    def since(self) -> str:
        """By AWX's clock: whatever was saved up to this time had been committed before the last reading."""
        return self.seen[0][1] if self.seen else ""

    def read(self, awx: SweepAwx) -> tuple[list[Json] | None, "Activity"]:
        """The entries that are new, or None if some may have been missed. Also the place to go on from."""
        now, known = time.time(), {number: at for number, _, at in self.seen}
        try:
            entries = self._newest_first(awx)
        except Problem:
            # No resource needs the stream. Without it, everything is read.
            return None, Activity([])
        # Without the entry at which the last reading began, others may be missing too.
        if not (entries and self.seen and entries[-1]["id"] == self.seen[0][0]):
            return None, Activity([(each["id"], each["timestamp"], now) for each in entries[:1]])
        seen = [(each["id"], each["timestamp"], known.get(each["id"], now)) for each in reversed(entries)]
        start = max((index for index, (_, _, at) in enumerate(seen) if now - at >= COMMIT_SECONDS), default=0)
        return [each for each in entries if each["id"] not in known], Activity(seen[start:])

    def _newest_first(self, awx: SweepAwx) -> list[Json]:
        query: Json = {"not__object1__in": ",".join(_PASSING), "order_by": "-id"}
        if not self.seen:
            # Counting the whole stream can take AWX many seconds.
            page = awx.get_briefly("activity_stream/", query | {"page_size": 1, "count_disabled": 1})
            return page["results"] or [_BEGINNING]
        query |= {"page_size": PAGE_SIZE, "id__gte": self.seen[0][0]}
        page = awx.get_briefly("activity_stream/", query)
        entries = list(page["results"])
        if page["count"] > MAX_PAGES * PAGE_SIZE:
            return entries
        while page.get("next"):
            page = awx.get_briefly("activity_stream/", query | {"id__lt": entries[-1]["id"]})
            entries += page["results"]
        return entries if self.seen[0][0] else [*entries, _BEGINNING]


def records_in(entry: Json) -> list[tuple[str, int | None]]:
    """The type and the id of each record that the entry is about. The id is None if the entry does not have it."""
    changes, kind = entry.get("changes") or {}, entry["object1"]
    if entry["operation"] in ("associate", "disassociate"):
        return [(entry[side], changes.get(f"{side}_pk")) for side in ("object1", "object2")]
    if entry["operation"] == "update":
        return [(kind, each.get("id")) for each in entry["summary_fields"].get(kind) or [{}]]
    return [(kind, changes.get("id"))]


def is_grant(entry: Json) -> bool:
    """Such an entry names the object that the role is on, and not always whoever got it."""
    return bool(entry["object2"] and {"user", "team", "role"} & {entry["object1"], entry["object2"]})
