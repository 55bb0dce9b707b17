"""The client that all the checks of one connection share in one sweep. It keeps an endpoint's trouble to its users."""

import contextlib
import json
import math
import re
import time
from collections.abc import Iterable, Iterator
from copy import deepcopy

from ..awx.client import MAX_REPLY_BYTES
from ..awx.connection import Connection
from ..awx.transport import NoReply, NotSent, Reply
from ..documents import Json
from ..objects.reading.outages import PING_SECONDS, WaryAwx, endpoint_of

_PAGING = {"page", "page_size", "order_by", "id__gt"}


class Interruption(BaseException):
    """Ends one check without a verdict. It is no Exception, so that planning code cannot take it for a failure."""


class OutOfTime(Interruption):
    pass


class Postponed(Interruption):
    """The check needs an endpoint that may hang, so the others go first."""


class SweepAwx(WaryAwx):
    """`suspects` are the endpoints that hung in the last sweep."""

    # The sweep always asks, so it is the one that finds an outage to be over.
    _heeds_hangs = False

    def __init__(self, namespace: str, connection: Connection, timeout: float, suspects: Iterable[str]) -> None:
        super().__init__(namespace, connection, timeout)
        # No read starts after this time.
        self.deadline = math.inf
        # While this is set, a read from an endpoint that has hung is put off. Afterwards each is waited for once.
        self.postpones = True
        self.has_answered = False
        # The endpoint that is being waited for now, and those that have hung in this sweep.
        self.awaited = ""
        self.hung: set[str] = set()
        self._suspects = set(suspects)
        # By endpoint and by request: the failure that is given again without asking.
        self._failures: dict[str, NoReply | NotSent] = {}
        self._failing: set[str] = set()
        # By path and query, as JSON: the replies that are about no one object, such as `me/`. Each is read once.
        self.general: dict[str, Json] = {}
        # How many requests have failed, or were neither general nor made within `accounted_for`.
        self.stray_requests = 0
        self._is_accounted_for = False

    def get(self, path: str, query: Json | None = None, *, max_bytes: int = MAX_REPLY_BYTES) -> Json:
        try:
            if self._is_accounted_for or re.search(r"/\d+/", path) or not _PAGING.issuperset(query or ()):
                return self._get(path, query, max_bytes)
            if (request := json.dumps([path, query])) not in self.general:
                with self.accounted_for():
                    self.general[request] = self._get(path, query, max_bytes)
            return deepcopy(self.general[request])
        except Exception:
            self.stray_requests += 1
            raise

    @contextlib.contextmanager
    def accounted_for(self) -> Iterator[None]:
        """For a caller that notes by itself what it has read."""
        before, self._is_accounted_for = self._is_accounted_for, True
        try:
            yield
        finally:
            self._is_accounted_for = before

    def _get(self, path: str, query: Json | None, max_bytes: int) -> Json:
        endpoint, request = endpoint_of(path), f"GET {path} {query}"
        if failure := self._failures.get(request) or self._failures.get(endpoint):
            raise failure.with_traceback(None)
        if self.postpones and endpoint in self._suspects:
            raise Postponed
        if time.monotonic() > self.deadline:
            raise OutOfTime
        self.awaited = endpoint
        try:
            document = super().get(path, query, max_bytes=max_bytes)
        except (NoReply, NotSent) as problem:
            self._failures[request] = problem
            self._failing.add(endpoint)
            if self.has_hung:
                self.hung.add(endpoint)
                self._suspects.add(endpoint)
                if not self.postpones:
                    self._failures[endpoint] = problem
            raise
        finally:
            self.awaited = ""
        self.has_answered = True
        return document

    def get_briefly(self, path: str, query: Json | None = None) -> Json:
        """For what the checks can do without."""
        usual, postpones = self.timeout, self.postpones
        self.timeout, self.postpones = min(usual, PING_SECONDS), False
        try:
            return self.get(path, query)
        finally:
            self.timeout, self.postpones = usual, postpones
            self.hung.discard(path)
            self._suspects.discard(path)

    def _send(
        self, method: str, target: str, headers: dict[str, str], data: bytes | None, timeout: float, max_bytes: int
    ) -> Reply:
        self.stray_requests += not self._is_accounted_for
        return super()._send(method, target, headers, data, timeout, max_bytes)

    def _is_worth_repeating(self, failures: int, pause: float) -> bool:
        """The pauses are spent once for an endpoint, not once for each resource."""
        is_hopeful = self.awaited not in self._failing and pause < PING_SECONDS
        return is_hopeful and super()._is_worth_repeating(failures, pause)
