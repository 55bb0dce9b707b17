"""All namespaces share the reconcile slots, so a silent AWX gets one short wait, and is then remembered."""

import contextlib
import re
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from ...awx.client import MAX_REPLY_BYTES, Awx
from ...awx.connection import Connection
from ...awx.transport import NoReply, NotSent, Reply
from ...documents import Json, digest
from ...problems import TransientError
from ..shared_folder import folder

PING_SECONDS = 10
READ_ATTEMPTS = 3
# How long an outage is remembered, unless the sweep gets an answer sooner.
OUTAGE_SECONDS = 120
# A request that fails after this long counts as having hung, whether a proxy or our own timeout ended it.
HANG_SECONDS = 5


def asked_timeout(specs: Iterable[Json]) -> int:
    """The longest request_timeout that these specs set themselves, or 0."""
    timeouts = (str(spec.get("request_timeout")) for spec in specs)
    return max((int(each) for each in timeouts if each.isdecimal()), default=0)


@contextlib.contextmanager
def unless_recently_silent(namespace: str, connection: Connection, *, seconds: int) -> Iterator[None]:
    """Raises at once if this AWX did not answer within the last `seconds`, and notes it if it does not now."""
    file = _file(namespace, connection)
    with contextlib.suppress(FileNotFoundError):
        if time.time() - file.stat().st_mtime < seconds and (message := file.read_text()):
            raise NotSent("AwxUnreachable", message)
    try:
        yield
    except TransientError as problem:
        if problem.reason == "AwxUnreachable":
            file.write_text(problem.message)
        raise
    file.unlink(missing_ok=True)


def endpoint_of(path: str) -> str:
    """The same for every object, as in `job_templates/*/survey_spec/`."""
    return re.sub(r"/\d+/", "/*/", path)


class WaryAwx(Awx):
    """Does not repeat a read that hung, nor wait for an endpoint at which two different reads have just hung.

    One such read is no proof, because the trouble may lie in a single object.
    """

    _heeds_hangs = True

    def __init__(self, namespace: str, connection: Connection, timeout: float) -> None:
        super().__init__(connection, timeout=timeout, read_attempts=READ_ATTEMPTS)
        self.namespace = namespace
        # Whether the last request hung.
        self.has_hung = False

    def get(self, path: str, query: Json | None = None, *, max_bytes: int = MAX_REPLY_BYTES) -> Json:
        endpoint, read = endpoint_of(path), digest(path, query)
        file = _file(self.namespace, self.connection, endpoint)
        message, *hung = _recent_lines(file) or [""]
        if self._heeds_hangs and (read in hung or len(hung) > 1):
            raise NotSent("AwxUnreachable", message)
        try:
            document = super().get(path, query, max_bytes=max_bytes)
        except NoReply as problem:
            problem.message += f" The request was GET {endpoint}."
            if self.has_hung:
                file.write_text("\n".join([problem.message, *{read, *hung[:1]}]))
            raise
        if hung:
            file.unlink(missing_ok=True)
        return document

    def _is_worth_repeating(self, failures: int, pause: float) -> bool:
        return not self.has_hung and super()._is_worth_repeating(failures, pause)

    def _send(
        self, method: str, target: str, headers: dict[str, str], data: bytes | None, timeout: float, max_bytes: int
    ) -> Reply:
        self.has_hung, began = False, time.monotonic()
        try:
            return super()._send(method, target, headers, data, timeout, max_bytes)
        except TransientError:
            self.has_hung = time.monotonic() - began >= min(timeout, HANG_SECONDS)
            raise


def _recent_lines(file: Path) -> list[str]:
    try:
        return file.read_text().splitlines() if time.time() - file.stat().st_mtime < OUTAGE_SECONDS else []
    except FileNotFoundError:
        return []


def _file(namespace: str, connection: Connection, endpoint: str = "") -> Path:
    proxy = connection.proxy.rpartition("@")[2]
    route = (connection.host, connection.api_prefix, proxy)
    return folder("memos") / digest(namespace, connection.secret_name, route, endpoint)
