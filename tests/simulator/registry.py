"""Where each topic's module plugs its rules, computed fields and endpoints into the generic machinery."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from .protocol import Json, Request, Response, invalid
from .store import Record, Store

Function = TypeVar("Function", bound=Callable[..., Any])


@dataclass
class Call:
    """An authenticated request."""

    store: Store
    request: Request
    user: Record

    @property
    def body(self) -> Json:
        body = {} if self.request.body is None else self.request.body
        if not isinstance(body, dict):
            raise invalid("non_field_errors", f"Invalid data. Expected a dictionary, but got {type(body).__name__}.")
        return body


@dataclass
class Change:
    """A create or an update: all values as they will be, and as they were."""

    call: Call
    values: Json
    record: Record | None = None
    previous: Json = field(default_factory=dict)

    def __getitem__(self, name: str) -> Any:
        return self.values.get(name)

    def touches(self, *names: str) -> bool:
        return any(self.values.get(name) != self.previous.get(name) for name in names)


class Hooks(Generic[Function]):
    """Functions by endpoint. Calling it gives the decorator that adds one."""

    def __init__(self) -> None:
        self._by_key: dict[str, list[Function]] = defaultdict(list)

    def __call__(self, *keys: str) -> Callable[[Function], Function]:
        def add(function: Function) -> Function:
            for key in keys:
                self._by_key[key].append(function)
            return function

        return add

    def run(self, key: str, *arguments: Any) -> None:
        for function in self._by_key[key]:
            function(*arguments)


checks: Hooks[Callable[[Change], None]] = Hooks()
"""Before a save: refuse it, or normalise its values."""
after_save: Hooks[Callable[[Record, Change], None]] = Hooks()
before_delete: Hooks[Callable[[Record], None]] = Hooks()
link_checks: Hooks[Callable[[Record, str, Record], None]] = Hooks()
"""Before an association, keyed by `endpoint/relation`."""
after_relink: Hooks[Callable[[Record, Record], None]] = Hooks()
"""After an association or a disassociation, keyed the same way."""
after_run: Hooks[Callable[[Record], None]] = Hooks()

COMPUTED: dict[str, dict[str, Callable[[Record], Any]]] = defaultdict(dict)
"""Fields worked out when read. One with a stored field's name masks it."""

Action = Callable[[Call, Record], Response]
ACTIONS: dict[str, dict[str, dict[str, tuple[str, Action]]]] = defaultdict(dict)
"""Endpoint, then the path under a record, then the method: the role needed and the handler."""


def action(method: str, name: str, *endpoints: str, role: str = "read") -> Callable[[Action], Action]:
    def add(handler: Action) -> Action:
        for endpoint in endpoints:
            ACTIONS[endpoint].setdefault(name, {})[method] = (role, handler)
        return handler

    return add


def value_of(record: Record, name: str) -> Any:
    if name == "id":
        return record.id
    if name == "type":
        return record.kind.type
    computed = COMPUTED[record.endpoint].get(name)
    return computed(record) if computed else record[name]
