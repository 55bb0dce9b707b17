"""All namespaces share the reconcile slots, so a silent AWX gets one short wait, and is then remembered."""

import contextlib
import time
from collections.abc import Iterable, Iterator
from pathlib import Path

from ..awx.connection import Connection
from ..awx.transport import NotSent
from ..documents import Json
from ..problems import Passing
from .changes import digest
from .scratch import folder

PING_SECONDS = 10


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
    except Passing as problem:
        if problem.reason == "AwxUnreachable":
            file.write_text(problem.message)
        raise
    file.unlink(missing_ok=True)


def _file(namespace: str, connection: Connection) -> Path:
    proxy = connection.proxy.rpartition("@")[2]
    return folder("memos") / digest(namespace, connection.secret_name, connection.host, connection.api_prefix, proxy)
