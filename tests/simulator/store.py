"""Records, the references between them, and the timers that move jobs along."""

from __future__ import annotations

import heapq
import itertools
import time
from collections import Counter
from collections.abc import Callable
from copy import copy
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any
from uuid import uuid4

from .kinds import KINDS, Kind
from .protocol import Json

if TYPE_CHECKING:
    from .gateway import Gateway

NODE_NAME = "awx-1"
VERSION = "24.6.1"
SHARED = ("organizations", "teams", "users")
"""What every service of the platform knows, each under an id of its own and a common `ansible_id`."""


class Record:
    """One AWX object. Only the values named in its kind's fields are served; the others are the simulator's notes."""

    __slots__ = ("_links", "_referrers", "id", "kind", "store", "values")

    def __init__(self, store: Store, kind: Kind, values: Json) -> None:
        self.store = store
        self.kind = kind
        self.id = store.next_id(kind)
        self.values = values
        self._links: dict[str, list[Record]] = {}
        self._referrers: dict[tuple[str, str], dict[Record, None]] = {}

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    def __setitem__(self, name: str, value: Any) -> None:
        previous = self.values.get(name)
        if previous is value and name in self.values:
            return
        if isinstance(previous, Record):
            previous._referrers[self.endpoint, name].pop(self, None)
        if isinstance(value, Record):
            value._referrers.setdefault((self.endpoint, name), {})[self] = None
        self.values[name] = value

    def update(self, **values: Any) -> None:
        for name, value in values.items():
            self[name] = value

    @property
    def endpoint(self) -> str:
        return self.kind.endpoint

    @property
    def url(self) -> str:
        return f"{self.store.prefix}{self.endpoint}/{self.id}/"

    @property
    def exists(self) -> bool:
        return self.store.get(self.endpoint, self.id) is self

    def links(self, name: str) -> list[Record]:
        """The records associated under this name, in the order of association."""
        return list(self._links.get(name, ()))

    def link(self, name: str, *others: Record) -> None:
        for other in others:
            if other not in self._links.setdefault(name, []):
                self._links[name].append(other)
                other._referrers.setdefault((self.endpoint, name), {})[self] = None

    def unlink(self, name: str, other: Record) -> None:
        if other in self._links.get(name, ()):
            self._links[name].remove(other)
            del other._referrers[self.endpoint, name][self]

    def referrers(self, endpoint: str, name: str) -> list[Record]:
        """The records of an endpoint whose field or association of this name points here."""
        return list(self._referrers.get((endpoint, name), ()))

    def is_referred_to(self, name: str) -> bool:
        return any(records for (_, used_as), records in self._referrers.items() if used_as == name)

    def remove(self) -> None:
        """Delete it with whatever cannot exist without it, and clear the other references to it."""
        if not self.exists:
            return
        for table in self.store.tables_of(self.kind):
            del table[self.id]
        for name in list(self._links):
            for other in self.links(name):
                self.unlink(name, other)
        for name, value in self.values.items():
            if isinstance(value, Record):
                value._referrers[self.endpoint, name].pop(self, None)
        for (endpoint, name), records in list(self._referrers.items()):
            field = self.store.kinds[endpoint].fields.get(name)
            for other in list(records):
                if other[name] is not self:
                    other.unlink(name, self)
                elif endpoint == "roles" or (field and field.cascade):
                    other.remove()
                else:
                    other[name] = None


class Store:
    """Nothing runs in the background: each request first plays the timers that have come due."""

    def __init__(
        self, prefix: str, speed: float = 1.0, clock: Callable[[], float] = time.time, kinds: dict[str, Kind] = KINDS
    ) -> None:
        self.prefix = prefix
        self.kinds = kinds
        self.gateway: Gateway | None = None
        """Set on the gateway's own store, and on that of the controller behind it."""
        self.is_later = False
        """Set for AWX after 24.6.1."""
        self.page_size = 25
        self.speed = speed
        self.hidden_seconds = 0.5
        self.settings: Json = {}
        self.last_ids: Counter[str] = Counter()
        self.clock = clock
        self.now = datetime.fromtimestamp(clock(), UTC)
        self._tables: dict[str, dict[int, Record]] = {endpoint: {} for endpoint in kinds}
        self._timers: list[tuple[datetime, int, Callable[[], object]]] = []
        self._timer_order = itertools.count()

    def next_id(self, kind: Kind) -> int:
        sequence = kind.family or kind.endpoint
        self.last_ids[sequence] += 1
        return self.last_ids[sequence]

    def tables_of(self, kind: Kind) -> list[dict[int, Record]]:
        return [self._tables[name] for name in (kind.endpoint, kind.family) if name]

    def add(self, endpoint: str, /, **values: Any) -> Record:
        kind = self.kinds[endpoint]
        record = Record(self, kind, {name: copy(field.default) for name, field in kind.fields.items()})
        record.update(**{"created": self.now, "modified": self.now, **values})
        if endpoint in SHARED:
            record.values.setdefault("ansible_id", str(uuid4()))
        for table in self.tables_of(kind):
            table[record.id] = record
        for role in kind.roles:
            self.add("roles", resource=record, role=role, **_role_words(role, kind))
        return record

    def get(self, endpoint: str, id: int) -> Record | None:
        return self._tables[endpoint].get(id)

    def all(self, endpoint: str) -> list[Record]:
        return list(self._tables[endpoint].values())

    def named(self, endpoint: str, name: str) -> Record | None:
        return next((record for record in self.all(endpoint) if record["name"] == name), None)

    def shared(self, endpoint: str, ansible_id: str) -> Record | None:
        return next((record for record in self.all(endpoint) if record["ansible_id"] == ansible_id), None)

    def after(self, seconds: float) -> datetime:
        """The moment when this many simulated seconds will have passed."""
        return self.now + timedelta(seconds=seconds / self.speed)

    def at(self, moment: datetime, action: Callable[[], object]) -> None:
        heapq.heappush(self._timers, (moment, next(self._timer_order), action))

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        self.at(self.after(seconds), action)

    def catch_up(self) -> None:
        present = datetime.fromtimestamp(self.clock(), UTC)
        while self._timers and self._timers[0][0] <= present:
            self.now, _, action = heapq.heappop(self._timers)
            action()
        self.now = present


def _role_words(role: str, kind: Kind) -> Json:
    verbs = {"admin": "Can manage all aspects of", "execute": "May run", "read": "May view settings for"}
    verbs["member"] = "User is a member of"
    name = {"adhoc": "Ad Hoc", "approval": "Approve"}.get(role, role.replace("_", " ").title())
    return {"name": name, "description": f"{verbs.get(role, name + ' role of')} the {kind.type.replace('_', ' ')}"}
