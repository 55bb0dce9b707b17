"""AWX's API: prefix discovery, JSON, paging, and failures put into words."""

import json
import posixpath
import re
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any
from urllib.parse import unquote, urlencode

from ..documents import Json, shorten
from ..problems import PermanentError, Problem, TransientError, pause_after
from ..redaction import Redactor
from ..slots import slot_released
from .address_guard import AddressGuard
from .connection import Connection
from .eda import Eda, as_request
from .server import CONTROLLER_PATH, EDA, EDA_PREFIX, GATEWAY, Server, service_of
from .transport import NoReply, NotSent, Reply, Transport

AWX_PREFIX = "/api/v2/"
GATEWAY_PREFIX = f"/api/{CONTROLLER_PATH}"
PAGE_SIZE = 200
MAX_REPLY_BYTES = 32 * 2**20
MAX_READINGS = 5
# The order of these lists is a preference, and Event-Driven Ansible has no filter by id.
_NOT_BY_ID = re.compile(rf"/\d+/(instance_groups|galaxy_credentials|input_inventories)/$|^{EDA}")
_SERVICE_NAMES = {"": "AWX", GATEWAY: "The platform gateway", EDA: "Event-Driven Ansible"}


class AwxRefused(PermanentError):
    """AWX answered with a 4xx status, so it did not act."""

    def __init__(self, status: int, reason: str, message: str, complaint: str) -> None:
        super().__init__(reason, message)
        self.status = status
        self.complaint = complaint


class Awx:
    """Paths are relative to the API prefix, as in `job_templates/7/`, or start with a service: see `server.py`.

    A GET gets up to `read_attempts` tries.
    """

    def __init__(
        self,
        connection: Connection,
        *,
        timeout: float = 30,
        read_attempts: int = 1,
        guard: AddressGuard | None = None,
        redactor: Redactor | None = None,
    ) -> None:
        self.connection = connection
        self.timeout = timeout
        self.redactor = redactor or Redactor()
        self.redactor.add(connection.secret_values)
        self.failed_calls = 0
        self.server = Server(self)
        self._eda = Eda(self._get_as_it_is, partial(_unless_missing, self._get_as_it_is), self.list)
        self._read_attempts = read_attempts
        self._last_try_before = float("inf")
        self._transport = Transport(connection, guard or AddressGuard.from_environment())

    @property
    def prefix(self) -> str:
        # Not a cached_property: before Python 3.12 all instances share its lock, so one silent AWX would block all.
        if "prefix" not in self.server.answers:
            self.server.answers |= self._ping()
        return str(self.server.answers["prefix"])

    def greet(self, seconds: float) -> None:
        """Finds the prefix now. A try that has waited `seconds` in vain is not repeated."""
        usual = self.timeout
        self.timeout, self._last_try_before = seconds, time.monotonic() + seconds
        try:
            self.server.answers |= self._ping()
        finally:
            self.timeout, self._last_try_before = usual, float("inf")

    def _ping(self) -> Json:
        """Finds the prefix, and proves that the host is an AWX before it gets the login or any reply is quoted."""
        prefixes = [self.connection.api_prefix] if self.connection.api_prefix else [AWX_PREFIX, GATEWAY_PREFIX]
        statuses = []
        for prefix in prefixes:
            reply = self._read(f"{prefix}ping/", {}, MAX_REPLY_BYTES)
            ping = _json_in(reply)
            if reply.status == 200 and isinstance(ping, dict) and {"version", "active_node"} <= ping.keys():
                return {"prefix": prefix, "version": str(ping["version"])}
            statuses.append(reply.status)
        if not self.connection.api_prefix and self._is_eda_alone():
            return {"prefix": EDA_PREFIX, "version": ""}
        redirects = any(300 <= status < 400 for status in statuses)
        raise NotSent(
            "AwxUnreachable",
            f"{self.connection.host} does not answer as AWX does (HTTP {statuses[0]} for {prefixes[0]}ping/). "
            + ("Redirects are not followed, so give the final address. " if redirects else "")
            + f"Check {self.connection.origin.keys('host', 'api_prefix')}.",
        )

    def _is_eda_alone(self) -> bool:
        reply = self._read(f"{EDA_PREFIX}status/", {}, MAX_REPLY_BYTES)
        health = _json_in(reply)
        if (
            reply.status != 200
            or not isinstance(health, dict)
            or health.get("status") not in ("good", "degraded", "OK")
        ):
            return False
        # A platform whose controller is only away must not pass for one that has none.
        index = _json_in(self._read("/api/", {}, MAX_REPLY_BYTES))
        return not (isinstance(index, dict) and "controller" in index.get("apis", {}))

    def get(self, path: str, query: Json | None = None, *, max_bytes: int = MAX_REPLY_BYTES) -> Json:
        if self.server.is_at_eda(path):
            return self._eda.read(path, query or {})
        return self._get_as_it_is(path, query, max_bytes)

    def _get_as_it_is(self, path: str, query: Json | None = None, max_bytes: int = MAX_REPLY_BYTES) -> Json:
        target = self.server.address(path) + (f"?{urlencode(query, doseq=True)}" if query else "")
        return self._document(self._read(target, self._login(), max_bytes), "GET", path)

    def get_public(self, target: str) -> Json:
        """A page outside the API's prefix that needs no login."""
        return self._document(self._read(target, {}, MAX_REPLY_BYTES), "GET", target)

    def get_array(self, path: str) -> Sequence[Any]:
        """For the few endpoints that answer with a bare JSON array."""
        reply = self._read(self.server.address(path), self._login(), MAX_REPLY_BYTES)
        array = _json_in(reply)
        return (
            array if reply.status == 200 and isinstance(array, list) else self._document(reply, "GET", path)["results"]
        )

    def find(self, path: str) -> Json | None:
        return _unless_missing(self.get, path)

    def list(self, path: str, query: Json | None = None) -> Iterator[Json]:
        """Every row that is there throughout, whatever else comes or goes. By id, unless the list has its own order.

        It asks for each page itself, because a `next` link could lead anywhere.
        """
        query = {"page_size": PAGE_SIZE, **(query or {})}
        if not is_paged_by_id(path) or query.get("order_by", "id") != "id":
            yield from self._numbered_pages(path, query)
            return
        query["order_by"] = "id"
        while True:
            page = self.get(path, query)
            yield from page["results"]
            if not page.get("next"):
                return
            if (last := page["results"][-1]["id"]) <= query.get("id__gt", 0):
                raise NoReply("AwxUnavailable", f"{self.connection.host} ignored the filter id__gt for GET {path}.")
            query = query | {"id__gt": last}

    def _numbered_pages(self, path: str, query: Json) -> Sequence[Json]:
        """A deletion moves a row onto a page that was already read, so several pages are read until they repeat."""
        before = None
        for _ in range(MAX_READINGS):
            pages = [self.get(path, query)]
            try:
                while pages[-1].get("next"):
                    pages.append(self.get(path, query | {"page": len(pages) + 1}))
            except AwxRefused as refusal:
                # The last page has gone.
                if refusal.status != 404:
                    raise
                continue
            rows = [row for page in pages for row in page["results"]]
            ids = [row["id"] for row in rows]
            if len(pages) == 1 or ids == before:
                return rows
            before = ids
        raise TransientError("AwxUnavailable", f"The list {path} in AWX changed each time that it was read.")

    def post(self, path: str, body: Json | None = None, *, timeout: float | None = None) -> Json:
        return self.write("POST", path, body or {}, timeout=timeout)

    def patch(self, path: str, body: Json) -> Json:
        return self.write("PATCH", path, body)

    def delete(self, path: str) -> Json:
        return self.write("DELETE", path, None)

    def write(self, method: str, path: str, body: Json | None, *, timeout: float | None = None) -> Json:
        """Sent once. After NoReply, AWX may have acted; after any other Problem it has not."""
        return self.exchange(method, path, body, timeout=timeout)[1]

    def exchange(self, method: str, path: str, body: Json | None, *, timeout: float | None = None) -> tuple[int, Json]:
        """A write, with the status of its reply."""
        try:
            target = self.server.address(path)
        except NoReply as problem:
            raise NotSent(problem.reason, problem.message, problem.retry_after) from None
        if method.upper() == "DELETE" and _is_settings(target):
            raise PermanentError(
                "Forbidden", "Belfry never sends DELETE to settings, because that resets a whole category of them."
            )
        is_at_eda = self.server.is_at_eda(path)
        data = None if body is None else json.dumps(as_request(body) if is_at_eda else body).encode()
        reply = self._send(method, target, self._login(), data, timeout or self.timeout, MAX_REPLY_BYTES)
        return reply.status, self._document(reply, method, path)

    def link(self, classic_path: str, gateway_path: str) -> str:
        return self.server.link(classic_path, gateway_path)

    def _login(self) -> dict[str, str]:
        return {"Authorization": self.connection.authorization}

    @slot_released()
    def _read(self, target: str, headers: dict[str, str], max_bytes: int) -> Reply:
        failures = 0
        while True:
            try:
                return self._send("GET", target, headers, None, self.timeout, max_bytes)
            except TransientError as problem:
                failures += 1
                pause = pause_after(failures, problem)
                if not self._is_worth_repeating(failures, pause):
                    raise
                time.sleep(pause)

    def _is_worth_repeating(self, failures: int, pause: float) -> bool:
        return failures < self._read_attempts and time.monotonic() + pause < self._last_try_before

    def _send(
        self, method: str, target: str, headers: dict[str, str], data: bytes | None, timeout: float, max_bytes: int
    ) -> Reply:
        headers = {"Accept": "application/json", "Content-Type": "application/json", "User-Agent": "belfry", **headers}
        try:
            reply = self._transport.send(method, target, headers, data, timeout, max_bytes)
        except TransientError:
            self.failed_calls += 1
            raise
        if reply.status in (408, 429) or reply.status >= 500:
            self.failed_calls += 1
            message = self._unavailable(reply.status)
            raise (NotSent if reply.status == 429 else NoReply)("AwxUnavailable", message, _seconds(reply.retry_after))
        return reply

    def _unavailable(self, status: int) -> str:
        host = self.connection.host
        if status == 504 and self.server.answers.get("prefix", "").endswith(CONTROLLER_PATH):
            return (
                f"The platform gateway at {host} gave up waiting for the service behind it (HTTP 504). "
                "If that is just slow, raise the gateway's setting `request_timeout`."
            )
        return f"AWX at {host} answered HTTP {status}. It may be busy or restarting."

    def _document(self, reply: Reply, method: str, path: str) -> Json:
        document = _json_in(reply)
        if reply.status < 300 and (isinstance(document, dict) or (reply.body in (b"", b"null") and method != "GET")):
            return document or {}
        # A proxy in front of AWX answers 404 in HTML while AWX is away; that must not read as "deleted".
        if reply.status >= 400 and (document is not None or reply.status in (401, 403, 413)):
            raise self._refusal(reply.status, document, method, path)
        message = f"{self.connection.host} gave a reply that is not AWX's (HTTP {reply.status} for {method} {path})."
        raise (NotSent if reply.status >= 400 else NoReply)("AwxUnavailable", message)

    def _refusal(self, status: int, document: Any, method: str, path: str) -> Problem:
        origin, call = self.connection.origin, f"{method} {path.removeprefix(service_of(path))}"
        is_eda_alone = self.server.answers.get("prefix") == EDA_PREFIX
        who = _SERVICE_NAMES[EDA if is_eda_alone else service_of(path)]
        complaint = shorten(_complaint(self.redactor.value(document)), 1000) if document else f"HTTP {status}"
        if status == 401 and is_eda_alone:
            reason = "Unauthorized"
            message = f"{who} rejected the login in {origin} (401). By itself it takes only a username and a password."
        elif status == 401:
            reason, message = "Unauthorized", f"{who} rejected the login in {origin} (401). Put a valid token in it."
            if service_of(path):
                message += " It has to be one made at the gateway, and not at the controller."
        elif status == 403:
            reason = "Forbidden"
            message = (
                f"{who} does not allow {origin.user} to {call} (403): {complaint} "
                "Give that user the role it needs, and the token write scope."
            )
        else:
            reason, message = "AwxRefused", f"{who} refused {call} ({status}): {complaint}"
        return AwxRefused(status, reason, message, complaint)


def is_paged_by_id(path: str) -> bool:
    return not _NOT_BY_ID.search(path)


def _unless_missing(get: Callable[[str], Json], path: str) -> Json | None:
    try:
        return get(path)
    except AwxRefused as refusal:
        if refusal.status == 404:
            return None
        raise


def _is_settings(target: str) -> bool:
    """Reads the path as a server would, because a module puts its caller's text into it."""
    path = posixpath.normpath(re.sub(r"[/\\]+", "/", unquote(re.split("[?#]", target)[0])))
    return bool(re.search(r"/v\d+/settings\b", path, re.IGNORECASE))


def _json_in(reply: Reply) -> Any:
    try:
        return json.loads(reply.body)
    except (ValueError, RecursionError):
        return None


def _complaint(document: Any) -> str:
    if isinstance(document, dict):
        general = ("detail", "details", "non_field_errors", "__all__", "error", "errors", "msg")
        return " ".join(("" if key in general else f"{key}: ") + _complaint(item) for key, item in document.items())
    return " ".join(map(_complaint, document)) if isinstance(document, list) else str(document)


def _seconds(retry_after: str) -> float:
    """Retry-After is a number of seconds or a date."""
    if not retry_after or retry_after.isdecimal():
        return float(retry_after or 0)
    from email.utils import parsedate_to_datetime

    try:
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    except ValueError:
        return 0.0
