"""Filters and ordering on lists."""

import operator
import re
from collections.abc import Callable
from datetime import UTC, datetime
from functools import partial
from typing import Any

from .fields import FLAG, Field, clean, integer, ref, text
from .kinds import KINDS, Kind
from .protocol import Refusal, forbidden
from .registry import COMPUTED, value_of
from .relations import FILTER_ONLY, RELATIONS
from .store import SHARED, Record

Predicate = Callable[[Record], bool]
Reader = Callable[[Record], list[Any]]

_NOT_FILTERS = {"page", "page_size", "order_by", "order", "format", "no_truncate", "count_disabled"}
_IMPLICIT = {"id": integer(), "pk": integer(), "type": text(), "created_by": ref("users"), "modified_by": ref("users")}
_UNSEARCHABLE = {
    "extra_vars": "Filtering on extra_vars is not allowed.",
    "extra_data": "Filtering on extra_data is not allowed.",
    "client_id": "Filtering on client_id is not allowed.",
    "inputs": "Filtering on field inputs is not allowed.",
    "password": "Filtering on password is not allowed.",
}
_COMPARISONS: dict[str, Callable[[Any, Any], bool]] = {
    "gt": operator.gt,
    "gte": operator.ge,
    "lt": operator.lt,
    "lte": operator.le,
}
_TEXT_TESTS: dict[str, Callable[[str, str], object]] = {
    "exact": operator.eq,
    "contains": operator.contains,
    "startswith": str.startswith,
    "endswith": str.endswith,
    "regex": lambda value, pattern: re.search(pattern, value),
}
_LOOKUPS = {"in", "isnull", *_COMPARISONS, *_TEXT_TESTS, *(f"i{name}" for name in _TEXT_TESTS)}


def _bad(detail: str) -> Refusal:
    return Refusal(400, {"detail": detail})


def _resolve(kind: Kind, path: list[str]) -> tuple[Field, Reader]:
    """The field at the end of a path such as organization__name, and how to read its values from a record."""
    name, *rest = path
    field = kind.fields.get(name) or _IMPLICIT.get(name)
    relation = RELATIONS[kind.endpoint].get(name) or FILTER_ONLY.get(kind.endpoint, {}).get(name)
    if field and name in _UNSEARCHABLE:
        raise forbidden(_UNSEARCHABLE[name])
    step: Reader
    if field or (name == "stdout" and name in COMPUTED[kind.endpoint]):
        field, step = field or text(), partial(_read, "id" if name == "pk" else name)
    elif relation:
        field, step = ref(relation.target), relation.members
    else:
        raise _bad(f"{kind.model} has no field named '{name}'")
    if not rest:
        return field, lambda record: [value.id if isinstance(value, Record) else value for value in step(record)]
    if not field.target:
        raise _bad(f"No related model for field {name}.")
    last, read = _resolve(KINDS[field.target], rest)
    return last, lambda record: [value for other in step(record) if other for value in read(other)]


def _read(name: str, record: Record) -> list[Any]:
    return [value_of(record, name)]


def _parse(field: Field, name: str, raw: str) -> Any:
    if field.type not in ("string", "variables") and raw.lower() in ("none", "null"):
        return None
    try:
        if field.type in ("id", "integer") or (field.choices and isinstance(field.choices[-1], int)):
            return int(raw)
        if field.type == "time":
            moment = datetime.fromisoformat(raw)
            return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
        return clean(FLAG, raw.lower()) if field.type == "boolean" else raw
    except ValueError:
        raise _bad(f"Invalid {name} id: {raw}" if field.type == "id" else f"Invalid value for {name}: {raw}") from None


def _test(field: Field, name: str, lookup: str, raw: str) -> Callable[[Any], object]:
    if lookup == "in":
        if not raw:
            raise _bad("cannot provide empty value for __in")
        allowed = {_parse(field, name, item) for item in raw.split(",")}
        return lambda value: value in allowed
    if lookup == "exact":
        return partial(operator.eq, _parse(field, name, raw))
    if lookup in _COMPARISONS:
        bound = _parse(field, name, raw)
        return lambda value: value is not None and _COMPARISONS[lookup](value, bound)
    if lookup in _TEXT_TESTS:
        return lambda value: value is not None and _TEXT_TESTS[lookup](str(value), raw)
    return lambda value: value is not None and _TEXT_TESTS[lookup[1:]](str(value).lower(), raw.lower())


def condition(kind: Kind, key: str, raw: str) -> Predicate:
    """One filter, such as not__name__icontains=web."""
    if key.startswith("not__"):
        positive = condition(kind, key.removeprefix("not__"), raw)
        return lambda record: not positive(record)
    if key == "resource__ansible_id" and kind.endpoint in SHARED:
        return lambda record: record["ansible_id"] == raw
    if key == "search":
        names = ("name", "description", "username", "hostname")
        return lambda record: any(raw.lower() in (record[name] or "").lower() for name in names)
    path = key.removeprefix("chain__").removesuffix("__int").split("__")
    lookup = path.pop() if len(path) > 1 and path[-1] in _LOOKUPS else "exact"
    field, read = _resolve(kind, path)
    if lookup == "isnull":
        wanted = _parse(FLAG, key, raw)
        return lambda record: all(value is None for value in read(record)) == wanted
    test = _test(field, path[-1], "in" if key == "type" else lookup, raw)
    # Nearly every filter is of this sort, and it may have thousands of records to go through.
    if path == ["id"]:
        return lambda record: bool(test(record.id))
    if len(path) == 1 and path[0] in kind.fields and not field.target:
        return lambda record: bool(test(value_of(record, path[0])))
    return lambda record: any(map(test, read(record)))


def select(kind: Kind, records: list[Record], query: list[tuple[str, str]]) -> list[Record]:
    alternatives = []
    for key, raw in query:
        if key.startswith("or__"):
            alternatives.append(condition(kind, key.removeprefix("or__"), raw))
        elif key not in _NOT_FILTERS:
            records = list(filter(condition(kind, key, raw), records))
    return [record for record in records if not alternatives or any(test(record) for test in alternatives)]


def order(kind: Kind, records: list[Record], order_by: str) -> list[Record]:
    records = sorted(records, key=operator.attrgetter("id"))
    if order_by in ("id", "-id"):
        return records if order_by == "id" else records[::-1]
    for key in reversed(order_by.split(",")):
        _, read = _resolve(kind, key.removeprefix("-").split("__"))
        records.sort(key=partial(_sort_key, read), reverse=key.startswith("-"))
    return records


def _sort_key(read: Reader, record: Record) -> tuple[bool, Any]:
    value = next(iter(read(record)), None)
    # As in PostgreSQL, nulls sort after everything else.
    return (True, 0) if value is None else (False, value)
