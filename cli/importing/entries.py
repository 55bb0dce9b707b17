"""One object as the collection's role would send it: in one spelling, without empty values, and with defaults."""

from typing import Any

from belfry.api.shapes import read_switch
from belfry.documents import Json

from .collection import WITH_SPLIT_BRACES, Type
from .findings import Findings, Place, Refusal
from .values import Map, is_empty, with_leaves


def name_in(reference: Any) -> Any:
    """The name, whether it stands alone or in a natural key."""
    if isinstance(reference, dict):
        return next(
            (reference[key] for key in ("name", "username", "identifier", "hostname") if key in reference), None
        )
    return reference


def organization_in(reference: Any) -> Any:
    """The organization that a natural key names, also by way of its inventory or template."""
    if not isinstance(reference, dict):
        return None
    parents = (organization_in(reference.get(key)) for key in ("inventory", "unified_job_template"))
    return name_in(reference.get("organization")) or next(filter(None, parents), None)


class Entry:
    """Converting takes its values out, so that whatever is left has no counterpart."""

    def __init__(self, given: Map, sort: Type, findings: Findings, *, is_exported: bool = False) -> None:
        self.place = given.place
        # An entry of `awx export` is what AWX holds, so no role's rules apply to it.
        self.is_exported = is_exported or "natural_key" in given
        self.enforces_defaults = False
        self.values: Json = {}
        self._places: dict[str, Place] = {}
        self._findings = findings
        related = given.get("related")
        for part in (given, related) if isinstance(related, Map) else (given,):
            for key, value in part.items():
                keeps_empty = value == "" and (self.is_exported or key in sort.sent_if_empty)
                if key not in (*sort.steering, "natural_key", "related") and (keeps_empty or not is_empty(value)):
                    self.put(str(key), value, part.place_of(key))
        for field, spellings in sort.aliases.items():
            found = [(self.take(key), self.place_of(key)) for key in spellings if key in self.values]
            if found:
                self.put(field, *found[0])
        key = given.get("natural_key")
        if isinstance(key, dict) and key.get("type") == "job_template" and organization_in(key):
            self.values.setdefault("organization", key["organization"])
        if not self.is_exported:
            self._apply_role(sort)

    def _apply_role(self, sort: Type) -> None:
        for key in sort.unsent_if_false:
            if self.values.get(key) == 0 and self.take(key) is False:
                message = f"The collection never sends `{key}: false` here, so AWX does not have it. It is left out."
                self._findings.notes.append((self.place_of(key), message))
        for key in self.values.keys() & WITH_SPLIT_BRACES:
            self.values[key] = with_leaves(self.values[key], _with_braces_joined)
        self.values = dict(sort.defaults) | self.values

    def put(self, key: str, value: Any, place: Place) -> None:
        self.values[key] = value
        if place != self.place:
            self._places[key] = place

    def take(self, key: str, default: Any = None) -> Any:
        return self.values.pop(key, default)

    def drop(self, *keys: str) -> None:
        for key in keys:
            self.take(key)

    def take_switch(self, key: str) -> bool | None:
        return read_switch(str(self.take(key)))

    def take_list(self, key: str) -> list[Any]:
        """As a module reads a list."""
        value = self.take(key) or []
        if isinstance(value, str):
            return [type(value)(item.strip()) for item in value.split(",")]
        return [item for item in value if not is_empty(item)] if isinstance(value, list) else [value]

    def take_entries(self, key: str, sort: Type) -> list["Entry"]:
        items = self.take_list(key)
        if not all(isinstance(item, Map) for item in items):
            raise Refusal(self.place_of(key), f"{key} must be a list of maps.")
        return [Entry(item, sort, self._findings, is_exported=self.is_exported) for item in items]

    def name_of(self, key: str) -> str:
        """The name in a field, or nothing."""
        name = name_in(self.values.get(key))
        return "" if name is None else str(name).strip()

    def place_of(self, key: str) -> Place:
        return self._places.get(key, self.place)


def _with_braces_joined(leaf: Any) -> Any:
    return type(leaf)(leaf.replace("{  {", "{{")) if isinstance(leaf, str) else leaf
