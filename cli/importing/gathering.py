"""Which variables hold objects, and how their lists add up."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from belfry.api.shapes import read_switch
from belfry.awx.server import EDA

from .collection import TYPES, WITHOUT_KIND, Type
from .entries import Entry
from .files import inventory_owner
from .findings import Findings, Place
from .values import Map, as_from_vault, is_empty, with_leaves
from .variables import COMMAND_LINE, Definition, Variables, are_rivals, rivalry

_SETTINGS = ("settings", "gateway_settings")
# In a file that is encrypted as a whole, these may be why. Names and references are not taken for secrets.
_FREE_FORM = (
    *("inputs", "variables", "extra_vars", "extra_data", "source_vars", "notification_configuration"),
    *("configuration", "settings", "value"),
)
_ENDPOINT_OF = {name: endpoint for endpoint, sort in TYPES.items() for name in sort.variables}
_WITH_SUFFIX = re.compile(rf"({'|'.join(_ENDPOINT_OF)})(_.+)?")


class Gathering:
    def __init__(self, variables: Variables, findings: Findings) -> None:
        self._variables = variables
        self._findings = findings
        self._state = variables.setting("platform_state", "controller_state", "tower_state") or "present"
        self._eda_state = variables.setting("eda_state") or "present"
        self._location = variables.setting("controller_location")
        self._merges_suffixes = read_switch(str(variables.setting("dispatch_include_wildcard_vars"))) is not False

    def entries(self) -> dict[str, list[Entry]]:
        """By endpoint."""
        self._list_unsupported()
        return {endpoint: list(self._entries_of(endpoint, sort)) for endpoint, sort in TYPES.items()}

    def _entries_of(self, endpoint: str, sort: Type) -> Iterator[Entry]:
        switches = [f"controller_configuration_{stem}_enforce_defaults" for stem in (endpoint, *sort.stems)]
        shared = ("aap_configuration_enforce_defaults", "controller_configuration_enforce_defaults")
        is_at_eda = endpoint.startswith(EDA)
        enforces = not is_at_eda and bool(read_switch(str(self._variables.setting(*switches, *shared))))
        for name in self._names_of(endpoint, sort):
            for definition in self._in_force(name):
                for item in self._items(name, definition, is_settings=endpoint in _SETTINGS):
                    if definition.is_from_vault:
                        item.update({key: with_leaves(item[key], as_from_vault) for key in item.keys() & _FREE_FORM})
                    location = item.pop("controller_location", None)
                    if not (location and self._location) or location == self._location:
                        entry = Entry(item, sort, self._findings)
                        if not entry.is_exported:
                            entry.enforces_defaults = enforces
                            entry.values.setdefault("state", self._eda_state if is_at_eda else self._state)
                        yield entry

    def _names_of(self, endpoint: str, sort: Type) -> list[str]:
        definitions = self._variables.definitions
        matches = [match for match in map(_WITH_SUFFIX.fullmatch, definitions) if match]
        names = sorted(match[0] for match in matches if _ENDPOINT_OF[match[1]] == endpoint)
        if any(_is_list_of_maps(each.value) for each in definitions.get(sort.exported, [])):
            self._pass_over(names, f"{sort.exported} is set too, which the collection prefers")
            return [sort.exported]
        if not self._merges_suffixes:
            self._pass_over([name for name in names if name not in _ENDPOINT_OF], "wildcard variables are turned off")
            return [name for name in names if name in _ENDPOINT_OF]
        return names

    def _pass_over(self, names: list[str], cause: str) -> None:
        for name in names:
            for definition in (each for each in self._variables.definitions[name] if not is_empty(each.value)):
                self._findings.notes.append((definition.place, f"{name} is not used, because {cause}."))

    def _in_force(self, name: str) -> list[Definition]:
        """The files of a tree add up. Among an inventory's variables, and with -e, the last replaces the others."""
        kept: list[Definition] = []
        for definition in self._variables.definitions[name]:
            place = definition.place
            is_inventorys = bool(inventory_owner(Path(place.file)))
            for other in list(kept):
                if place.argument == COMMAND_LINE.argument or (
                    is_inventorys and inventory_owner(Path(other.place.file))
                ):
                    kept.remove(other)
                    if other.value != definition.value and are_rivals(other.place, place):
                        self._findings.errors.append((place, rivalry(f"The variable {name}", other.place)))
                    elif other.value != definition.value and not is_empty(other.value):
                        self._findings.notes.append((other.place, f"{name} is not used, because {place} replaces it."))
            kept.append(definition)
        return kept

    def _items(self, name: str, definition: Definition, *, is_settings: bool) -> Iterator[Map]:
        value, place = definition.value, definition.place
        is_export = isinstance(value, list) and any(isinstance(each, Map) and "natural_key" in each for each in value)
        value = value if is_export else self._variables.evaluated(value, place)
        if is_settings and isinstance(value, Map):
            value = [value if value.keys() & {"settings", "name"} else _wrapped("settings", value)]
        if isinstance(value, list):
            for item in _flattened(value):
                if isinstance(item, Map):
                    yield item
                elif item is not None:
                    self._findings.errors.append((place, f"Each entry of {name} must be a map, as in `- name: Web`."))
        elif name in _ENDPOINT_OF and not is_empty(value):
            self._findings.errors.append((place, f"{name} must be a list. Begin each entry with `- `."))
        elif isinstance(value, Map) and value:
            self._findings.unsupported.append((place, f"{name}: it is a map, and the collection takes only lists."))

    def _list_unsupported(self) -> None:
        for name, definitions in self._variables.definitions.items():
            if _WITH_SUFFIX.fullmatch(name):
                continue
            for why in (why for beginnings, why in WITHOUT_KIND.items() if name.startswith(beginnings)):
                # Other variables begin so too, such as hub_password.
                for each in (each for each in definitions if _holds_objects(name, each.value)):
                    self._findings.unsupported.append((each.place, f"{name}: {why}"))
        for play in self._variables.plays:
            given = play.get("vars")
            for name in filter(_WITH_SUFFIX.fullmatch, map(str, given)) if isinstance(given, Map) else ():
                if isinstance(play["vars"][name], list) and play["vars"][name]:
                    place: Place = play["vars"].place_of(name)
                    self._findings.unsupported.append(
                        (place, f"{name}: it is in a playbook. Move it to a variable file.")
                    )


def _holds_objects(name: str, value: Any) -> bool:
    is_computed = isinstance(value, str) and value.startswith("{{") and name.endswith("s") and not name.endswith("ss")
    return _is_list_of_maps(value) or (isinstance(value, dict) and bool(value)) or (is_computed and "certs" not in name)


def _is_list_of_maps(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _flattened(items: list[Any]) -> Iterator[Any]:
    for item in items:
        yield from _flattened(item) if isinstance(item, list) else [item]


def _wrapped(key: str, value: Map) -> Map:
    outer = Map(value.place)
    outer[key] = value
    return outer
