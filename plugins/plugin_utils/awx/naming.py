"""What a name that a person typed means in AWX. Runs, objects and the command line all go by these rules.

A reference is a map with `name` and any qualifiers. Its name is read in these ways, and the first that fits counts:

1. An unquoted number is an id.
2. It is a name, exactly as typed.
3. Digits in quotes are an id.
4. It is one of AWX's named URLs, such as `Deploy++Default`.
5. It is a credential type's name in another case.

Where a resource states an organization, a name without one does not reach into another organization: see `within`.
"""

import re
from collections.abc import Callable, Iterator
from itertools import chain
from typing import NamedTuple, Protocol
from urllib.parse import unquote
from weakref import WeakKeyDictionary

from ..api.objects import name_field
from ..api.shapes import MAX_INT32, Id
from ..documents import Json
from .client import Awx
from .eda import EDA

MAX_LISTED = 10
# What may follow the name in a named URL. Any object may also be written as `name++organization`.
_PARENTS = {
    "credentials": ("credential_type", "organization"),
    "inventory_sources": ("inventory", "organization"),
    "unified_job_templates": ("inventory", "organization"),
}
_CREDENTIAL_TYPES = ("credential_types", f"{EDA}credential_types")
_WITHOUT_ORGANIZATION = (
    *("organizations", f"{EDA}organizations", "users", "instances", "instance_groups"),
    *_CREDENTIAL_TYPES,
)
_NOUNS = {
    "unified_job_templates": "template",
    f"{EDA}activations": "rulebook activation",
    f"{EDA}credentials": "EDA credential",
    f"{EDA}projects": "EDA project",
}
_QUALIFIERS = {
    "organization": "organizations",
    "credential_type": "credential_types",
    "inventory": "inventories",
    "user": "users",
}


class Reader(Protocol):
    awx: Awx

    def named(self, endpoint: str, name: str) -> list[Json]: ...

    def by_id(self, endpoint: str, number: int) -> Json | None: ...


class Match(NamedTuple):
    """`reading` is how the name was understood: as an `id`, or as a `name` with what a named URL adds to it."""

    rows: list[Json]
    reading: Json


def match(reader: Reader, endpoint: str, reference: Json) -> Match:
    """Every object that the reference can mean. If there is none, `reading` has the name to wait for."""
    typed = reference["name"]
    for reading, rows in _readings(reader, endpoint, typed):
        found = [row for row in rows if not row.get("pending_deletion")]
        found = qualified(reader, qualified(reader, found, reading), reference)
        # A name that AWX has stays a name, also where the qualifiers rule out all that have it.
        if found or (rows and reading == {"name": typed}):
            return Match(found, reading)
    return Match([], {"name": bare_name(typed)})


def qualified(reader: Reader, rows: list[Json], qualifiers: Json) -> list[Json]:
    for key in _QUALIFIERS:
        if key not in qualifiers:
            continue
        # AWX's own exports also give a template the inventory of its source, so only a source is held to it.
        exempt = [row for row in rows if key == "inventory" and row["type"] != "inventory_source"]
        if held := [row for row in rows if row not in exempt]:
            rows = exempt + _having(reader, held, key, qualifiers[key])
    return rows


def within(reader: Reader, rows: list[Json], organization: str, is_linked: Callable[[Json], bool]) -> list[Json]:
    """Of these namesakes, those that a bare name can mean in a resource of `organization`.

    Its own come first. Another organization's counts only if AWX has that very link already.
    """
    placed = [row for row in rows if organization_id(row)]
    own = qualified(reader, placed, {"organization": organization})
    return own or [row for row in rows if row not in placed or is_linked(row)]


def is_bare(reading: Json) -> bool:
    """Whether a reference, or the way in which it was read, leaves the organization open."""
    return "name" in reading and "organization" not in reading


def found_elsewhere(rows: list[Json], where: str) -> str:
    """For a bare name that only other organizations have."""
    row = min(rows, key=lambda row: row["id"])
    return f'If you mean the one in organization "{organization_of(row)}", write "{named_url(row)}" in {where}.'


def bare_name(typed: str) -> str:
    """The object's own name, if this is a named URL."""
    return _unescaped(typed.partition("++")[0]) if "++" in typed else typed


def label_meant(reader: Reader, typed: str) -> Json:
    """A missing label is created, so a number is a name, and `++` separates only before an organization's name."""
    name, _, organization = typed.rpartition("++")
    is_split = name and organization and not reader.named("labels", typed)
    if is_split and reader.named("organizations", _unescaped(organization)):
        return {"name": _unescaped(name), "organization": _unescaped(organization)}
    return {"name": typed}


def named_url(row: Json) -> str:
    """The row's name with what tells it from its namesakes, in the form that `match` reads."""
    keys = {"credential": ("credential_type",), "inventory_source": ("inventory",)}.get(row["type"], ())
    parts = [row["name"], *(each["name"] for key in keys for each in _related(row, key)), organization_of(row)]
    return joined_name(parts)


def joined_name(parts: list[str]) -> str:
    return "++".join(part.replace("%", "%25").replace("+", "[+]") for part in parts)


def how_to_choose(endpoint: str, rows: list[Json], where: str) -> str:
    """The message for a name that fits several objects."""
    rows = sorted(rows, key=lambda row: row["id"])
    listing = "; ".join(f"id {row['id']} ({describe(row)})" for row in rows[:MAX_LISTED])
    more = f"; and {len(rows) - MAX_LISTED} more" if len(rows) > MAX_LISTED else ""
    urls = [named_url(row) for row in rows] if endpoint not in _WITHOUT_ORGANIZATION else []
    ways = [] if endpoint == "labels" else ["the id"]
    ways += [f'a full name such as "{url}"' for url in urls if urls.count(url) == 1][:1]
    return (
        f'More than one {noun(endpoint)} has the {name_field(endpoint)} "{rows[0][name_field(endpoint)]}": '
        f"{listing}{more}. Give {' or '.join(ways)} in {where}."
    )


def describe(row: Json) -> str:
    """What tells the row from its namesakes."""
    what = row["type"].replace("_", " ")
    if row["type"] == "credential_type":
        return f'"{row["name"]}" of kind {row["kind"]}'
    if row["type"] == "credential":
        what = " ".join([*(each["name"] for each in _related(row, "credential_type")), what])
    if row["type"] == "inventory_source":
        what += "".join(f' of "{each["name"]}"' for each in _related(row, "inventory"))
    if organization := organization_of(row):
        return f'{what} in organization "{organization}"'
    owners = " and ".join(f'user "{name}"' for name in owners_of(row))
    return f"{what} of {owners}" if owners else f"{what} in no organization"


def as_typed(typed: str) -> str:
    """How a message quotes a name or an id, after the noun."""
    return f"with id {typed}" if isinstance(typed, Id) else f'"{typed}"'


def noun_for(endpoint: str) -> str:
    singular = endpoint[:-3] + "y" if endpoint.endswith("ies") else endpoint.removesuffix("s")
    return singular.rpartition("/")[2].replace("_", " ")


def noun(endpoint: str) -> str:
    return _NOUNS.get(endpoint) or noun_for(endpoint)


def place_of(endpoint: str) -> str:
    """What messages call the server that has these records."""
    return "Event-Driven Ansible" if endpoint.startswith(EDA) else "AWX"


def organization_of(row: Json) -> str:
    return str((row.get("summary_fields", {}).get("organization") or {}).get("name", ""))


def organization_id(row: Json) -> int | None:
    return row.get("organization") or (row.get("summary_fields", {}).get("organization") or {}).get("id")


def owners_of(row: Json) -> list[str]:
    """The users whose personal credential this is."""
    return [owner["name"] for owner in _related(row, "user")]


def _readings(reader: Reader, endpoint: str, typed: str) -> Iterator[tuple[Json, list[Json]]]:
    """AWX is asked about a reading only once those before it have failed."""
    number = int(typed) if re.fullmatch(r"[0-9]{1,10}", typed) and int(typed) <= MAX_INT32 else 0
    readings: list[Json] = [{"name": typed}]
    if number:
        # Its name comes second because manifests from before numbers were ids may rely on it.
        readings.insert(0 if isinstance(typed, Id) else 1, {"id": number})
    for reading in chain(readings, (each for each in _named_urls(endpoint, typed) if each not in readings)):
        if "id" in reading:
            yield reading, list(filter(None, [reader.by_id(endpoint, reading["id"])]))
            continue
        rows = reader.named(endpoint, reading["name"])
        if "inventory" in reading:
            rows = [row for row in rows if row["type"] == "inventory_source"]
        yield reading, [row for row in rows if "kind" not in reading or row["kind"] == reading["kind"]]
    if endpoint in _CREDENTIAL_TYPES:
        folded = typed.casefold()
        types = _credential_types(reader, endpoint)
        spelt = [row for row in types if folded in (row["name"].casefold(), f"{row['name']}+{row['kind']}".casefold())]
        yield {"name": spelt[0]["name"] if spelt else typed}, spelt


def _named_urls(endpoint: str, typed: str) -> Iterator[Json]:
    yield {"name": _unescaped(typed)}
    if endpoint == "credential_types":
        name, _, kind = typed.rpartition("+")
        if name and kind.isalpha():
            yield {"name": _unescaped(name), "kind": kind}
    if endpoint in _WITHOUT_ORGANIZATION:
        return
    for parents in dict.fromkeys([_PARENTS.get(endpoint, ("organization",)), ("organization",)]):
        # From the right, so that a name such as "C++ builds" needs no escapes.
        name, *parts = typed.rsplit("++", len(parents))
        # Only these can be outside any organization, so "C++" never stands for a project named "C".
        may_end_empty = endpoint == "workflow_job_templates" or len(parents) > 1
        if name and len(parts) == len(parents) and all(parts[:-1]) and (parts[-1] or may_end_empty):
            yield {"name": _unescaped(name)} | dict(zip(parents, map(_unescaped, parts), strict=True))


def _unescaped(part: str) -> str:
    return unquote(part).replace("[+]", "+")


def _having(reader: Reader, rows: list[Json], key: str, typed: str) -> list[Json]:
    """A qualifier is read by the same rules as a name. The rows' own summaries usually save asking AWX."""

    def those(part: str, *values: object) -> list[Json]:
        return [row for row in rows if any(str(each[part]) in map(str, values) for each in _related(row, key))]

    if typed == "":
        return [row for row in rows if not _related(row, key)]
    first, second = ("id", "name") if isinstance(typed, Id) else ("name", "id")
    if found := those(first, typed):
        return found
    # A user may see an object and not its organization.
    meant = match(reader, rows[0].get("service", "") + _QUALIFIERS[key], {"name": typed}).rows
    return those("id", *(row["id"] for row in meant)) if meant else those(second, typed)


def _related(row: Json, key: str) -> list[Json]:
    summary = row.get("summary_fields", {})
    if key == "user":
        return [owner for owner in summary.get("owners", []) if owner["type"] == "user" and not row["organization"]]
    return [summary[key]] if summary.get(key) else []


# A sweep's reader serves all of a connection's resources, which then share one request.
_TYPES_READ: WeakKeyDictionary[Reader, dict[str, list[Json]]] = WeakKeyDictionary()


def _credential_types(reader: Reader, endpoint: str) -> list[Json]:
    read = _TYPES_READ.setdefault(reader, {})
    if endpoint not in read:
        read[endpoint] = list(reader.awx.list(f"{endpoint}/"))
    return read[endpoint]
