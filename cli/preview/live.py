"""The one way in which `belfry diff` reaches AWX. It reads, in bulk and each thing once, and it cannot write."""

from typing import Any

from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import Connection
from belfry.awx.table import Table
from belfry.awx.transport import Reply
from belfry.documents import Json
from belfry.problems import PermanentError

READING_METHODS = ("GET", "OPTIONS")
READ_ATTEMPTS = 3


class ReadOnlyAwx(Awx):
    def __init__(self, connection: Connection, *, is_borrowed: bool = False) -> None:
        super().__init__(connection, read_attempts=READ_ATTEMPTS, guard=AddressGuard(enabled=False))
        # Set if this is not the operator's login, so that its rights say nothing of the operator's.
        self.is_borrowed = is_borrowed
        self._replies: dict[tuple[str, str], Reply] = {}
        self._lists: dict[tuple[str, str], list[Json]] = {}
        self._tables: dict[str, Table] = {}

    def rows(self, endpoint: str, filters: Json) -> list[Json]:
        """They are shared between callers, who must not change them."""
        table = self.table(endpoint) if filters else None
        key = next((key for key in filters if table and (not table.rows or key in table.rows[0])), None)
        is_plain = not any("__" in key for key in filters)
        if table and key and is_plain and (rows := table.find(key, filters[key])) is not None:
            return rows
        if (question := (endpoint, repr(filters))) not in self._lists:
            self._lists[question] = list(self.list(f"{endpoint}/", filters))
        return self._lists[question]

    def table(self, endpoint: str) -> Table:
        if endpoint not in self._tables:
            self._tables[endpoint] = Table(self, endpoint)
        return self._tables[endpoint]

    def _send(self, method: str, target: str, *arguments: Any, **options: Any) -> Reply:
        """Every request of the client passes through here."""
        if method not in READING_METHODS:
            raise PermanentError("InternalError", f"belfry diff only reads, so it did not send {method} {target}.")
        if (method, target) not in self._replies:
            self._replies[method, target] = super()._send(method, target, *arguments, **options)
        return self._replies[method, target]
