"""What an export calls its resources, so that exports of several organizations can share a namespace."""

import re
import unicodedata
from collections.abc import Callable

from ...api.objects import name_field
from ...documents import Json

UNNAMED = "unnamed"


class ResourceNames:
    """`rows_of` lists an endpoint's objects. `prefix` stands in for the organization's name, and may be empty."""

    def __init__(self, rows_of: Callable[[str], list[Json]], prefix: str | None) -> None:
        self._prefix = prefix
        self._rows_of = rows_of
        self._taken: set[tuple[str, str]] = set()

    def within(self, organization: Json, endpoint: str, row: Json) -> str:
        prefix = self._distinct("organizations", organization) if self._prefix is None else self._prefix
        # No slug has a dot, so "a" with "b-c" differs from "a-b" with "c".
        return self._unused(endpoint, ".".join(filter(None, [prefix, _slug(row[name_field(endpoint)])])))

    def shared(self, endpoint: str, row: Json) -> str:
        """For an object outside any organization. Every export gives it the same name, and so the same resource."""
        return self._unused(endpoint, _slug(row["name"]) if self._prefix == "" else self._distinct(endpoint, row))

    def _distinct(self, endpoint: str, row: Json) -> str:
        """Of objects whose names look alike here, such as "R&D" and "r-d", all but the oldest get their id as well."""
        slug = _slug(row["name"])
        rows = self._rows_of(endpoint)
        is_first = not any(other["id"] < row["id"] and _slug(other["name"]) == slug for other in rows)
        return slug if is_first and slug != UNNAMED else f"{slug}--{row['id']}"

    def _unused(self, endpoint: str, stem: str) -> str:
        name, count = stem, 1
        while (endpoint, name) in self._taken:
            count += 1
            name = f"{stem}-{count}"
        self._taken.add((endpoint, name))
        return name


def _slug(title: str) -> str:
    plain = unicodedata.normalize("NFKD", title).encode("ascii", "ignore").decode().lower()
    return re.sub(r"[^a-z0-9]+", "-", plain)[:60].strip("-") or UNNAMED
