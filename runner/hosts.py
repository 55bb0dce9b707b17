"""How many hosts an ended job reached, and which failed. What AWX does not tell is unknown, never zero."""

from collections import Counter

from belfry.awx.client import Awx, AwxRefused
from belfry.awx.transport import ReplyTooLarge
from belfry.documents import Json, first_of, shorten
from belfry.runs.awx_jobs import job_path

from .output import MAX_PAGE_BYTES, events_path, plain_text

_STATES = {"ok": "ok", "changed": "changed", "failures": "failed", "dark": "unreachable", "skipped": "skipped"}
# Ansible ends with these words, before its first play, when a limit leaves no host.
_NOTHING_TO_TARGET = "no hosts to target"
_OPENING_EVENTS = 20
MAX_FAILED_HOSTS = 100
MAX_HOST_LENGTH = 253
FAILURE_EVENTS = {"event__in": "runner_on_failed,runner_on_unreachable", "failed": "true", "order_by": "counter"}


class HostTally:
    def __init__(self) -> None:
        self._counts: Counter[str] = Counter(dict.fromkeys(_STATES.values(), 0))
        self._is_complete = True
        self._unread: list[str] = []
        self._failed: set[str] = set()
        # For each job, its name and whether it reached a host. Slices count as one job, as some are often empty.
        self._reached: dict[tuple[str, int], bool] = {}

    def add(self, awx: Awx, job: Json) -> None:
        counts = job.get("host_status_counts")
        if counts is None and job["status"] == "failed" and _had_nothing_to_target(awx, job):
            counts = {}
        if counts is None:
            # A job that was stopped before its recap may have changed any number of hosts.
            self._is_complete &= not job.get("started")
            return
        self._counts.update({ours: counts.get(theirs, 0) for theirs, ours in _STATES.items()})
        key = (job["name"], 0 if job.get("job_slice_number") else job["id"])
        self._reached[key] = self._reached.get(key, False) or any(counts.values())

    def name_failed(self, awx: Awx, job: Json) -> None:
        """It costs a request only for a job with failed hosts, and none once the list is full."""
        counts = job.get("host_status_counts") or {}
        if (counts.get("failures") or counts.get("dark")) and len(self._failed) < MAX_FAILED_HOSTS:
            self._failed.update(shorten(awx.redactor.text(name), MAX_HOST_LENGTH) for name in _failed_hosts(awx, job))

    def add_unread(self, name: str) -> None:
        self._is_complete = False
        self._unread.append(name)

    @property
    def counts(self) -> dict[str, int] | None:
        return dict(self._counts) if self._is_complete else None

    @property
    def failed(self) -> list[str] | None:
        return sorted(self._failed)[:MAX_FAILED_HOSTS] or None

    @property
    def unread_note(self) -> str:
        if not self._unread:
            return ""
        return (
            f"Hosts are unknown and artifacts may be missing, because the jobs of {_listed(self._unread)} "
            "could not be read. The AWX user needs the read role on their templates."
        )

    @property
    def no_hosts_note(self) -> str:
        names = [name for (name, _), reached in self._reached.items() if not reached]
        if not names:
            return ""
        return (
            f"{_listed(names)} matched no host, or had no task for any. "
            "Check that the inventory has hosts, and that `limit`, the tags and the plays select some."
        )


def _failed_hosts(awx: Awx, job: Json) -> list[str]:
    """A playbook's events also name hosts that it has rescued, and AWX keeps no summaries for an ad hoc command."""
    if job["type"] == "job":
        path, query = job_path(job) + "job_host_summaries/", {"failed": "true", "order_by": "host_name"}
    else:
        path, query = events_path(job), FAILURE_EVENTS
    try:
        rows = awx.get(path, {**query, "page_size": MAX_FAILED_HOSTS}, max_bytes=MAX_PAGE_BYTES)["results"]
    except (AwxRefused, ReplyTooLarge):
        return []
    return [row["host_name"] for row in rows if row.get("host_name")]


def _had_nothing_to_target(awx: Awx, job: Json) -> bool:
    query = {"order_by": "counter", "page_size": _OPENING_EVENTS}
    try:
        events = awx.get(events_path(job), query, max_bytes=MAX_PAGE_BYTES)["results"]
    except (AwxRefused, ReplyTooLarge):
        return False
    # Ansible wraps its errors, and colours each line.
    text = " ".join(" ".join(plain_text(event.get("stdout") or "") for event in events).split())
    return all(event["event"] != "playbook_on_play_start" for event in events) and _NOTHING_TO_TARGET in text


def _listed(names: list[str]) -> str:
    return first_of(f'"{name}"' for name in dict.fromkeys(names))
