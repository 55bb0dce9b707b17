"""Streaming a job's output to the pod's log, in order and in bounded memory."""

import re
from collections.abc import Callable

from belfry.awx.client import PAGE_SIZE, Awx
from belfry.awx.transport import ReplyTooLarge
from belfry.documents import Json
from belfry.runs.awx_jobs import job_path

MAX_PAGE_BYTES = 2 * 2**20
_PIECE_LENGTH = 2**15
_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")


def events_path(job: Json) -> str:
    return job_path(job) + ("job_events/" if job["type"] == "job" else "events/")


def plain_text(text: str) -> str:
    return _COLOURS.sub("", text).replace("\r\n", "\n")


def _stamp(event: Json) -> tuple[object, ...]:
    return event["counter"], event.get("uuid"), event.get("created")


class Output:
    def __init__(self, job: Json, prefix: str = "") -> None:
        self._prefix = prefix
        self._path = events_path(job)
        self._printed = 0
        self._page_size = PAGE_SIZE
        # AWX stores events out of order, so what lies behind a gap waits one poll. This is how far that poll saw.
        self._waited_through = 0
        # What tells the last printed event from one with the same counter in another job.
        self._last_stamp: tuple[object, ...] | None = None

    def print_new(self, awx: Awx, confirm: Callable[[], None], *, last: bool = False) -> str | None:
        """Returns the job's status if the events carried it, which saves asking for it.

        `confirm` raises if the id is now another job's. A page that starts with the last printed event needs no call.
        """
        status: str | None = None
        while True:
            before = self._printed
            page = self._next_page(awx)
            if page["results"] and _stamp(page["results"][0]) != self._last_stamp:
                confirm()
            for event in page["results"]:
                status = str(event.get("summary_fields", {}).get("job", {}).get("status", ""))
                counter = event["counter"]
                if counter > self._printed + 1 and counter > self._waited_through and not last:
                    self._waited_through = page["results"][-1]["counter"]
                    return status
                if counter > self._printed and event.get("stdout"):
                    self._print(awx.redactor.text(plain_text(event["stdout"])))
                if counter > self._printed:
                    self._printed, self._last_stamp = counter, _stamp(event)
            if not page.get("next") or self._printed == before:
                return status

    def _print(self, text: str) -> None:
        if not self._prefix:
            print(text)
            return
        # In pieces, because a prefix on each of a million short lines is many times the size of the event.
        for start in range(0, len(text), _PIECE_LENGTH):
            piece = text[start : start + _PIECE_LENGTH].replace("\n", f"\n{self._prefix}")
            print(piece if start else self._prefix + piece, end="")
        print()

    def _next_page(self, awx: Awx) -> Json:
        while True:
            # The last event is read again for the status that it carries, unless events are huge.
            after = self._printed - 1 if self._page_size == PAGE_SIZE else self._printed
            query = {"counter__gt": after, "order_by": "counter", "page_size": self._page_size, "no_truncate": 1}
            try:
                return awx.get(self._path, query, max_bytes=MAX_PAGE_BYTES)
            except ReplyTooLarge:
                if self._page_size == 1:
                    self._printed += 1
                    self._print(f"[belfry] Event {self._printed} is too large to show here. See it in AWX.")
                self._page_size = max(1, self._page_size // 4)
