"""The values in variable files, which remember their lines, their tags, and whether they came out of a vault."""

from collections.abc import Iterator
from typing import Any

from .findings import Place


class Map(dict[Any, Any]):
    __slots__ = ("lines", "place")

    def __init__(self, place: Place, lines: dict[Any, int] | None = None) -> None:
        self.place = place
        self.lines = {} if lines is None else lines

    def place_of(self, key: object) -> Place:
        return self.place._replace(line=self.lines.get(key, self.place.line))


class Unsafe(str):
    """Text whose braces are not for Ansible."""


class Encrypted(str):
    """A value with the tag `!vault`, still encrypted."""


class VaultText(str):
    pass


class VaultNumber(int):
    pass


def leaves(value: Any, key: str = "") -> Iterator[tuple[str, Any]]:
    """Each scalar, with the key that is nearest to it."""
    if isinstance(value, dict):
        for name, item in value.items():
            yield from leaves(item, str(name))
    elif isinstance(value, list):
        for item in value:
            yield from leaves(item, key)
    else:
        yield key, value


def with_leaves(value: Any, change: Any) -> Any:
    """A copy in which each scalar has gone through `change`."""
    if isinstance(value, dict):
        copy: dict[Any, Any] = Map(value.place, value.lines) if isinstance(value, Map) else {}
        copy.update((key, with_leaves(item, change)) for key, item in value.items())
        return copy
    return [with_leaves(item, change) for item in value] if isinstance(value, list | tuple) else change(value)


def as_from_vault(leaf: Any) -> Any:
    if isinstance(leaf, str) and leaf:
        return VaultText(leaf)
    return VaultNumber(leaf) if type(leaf) is int else leaf


def vault_keys(value: Any, key: str) -> list[str]:
    return [name for name, leaf in leaves(value, key) if isinstance(leaf, VaultText | VaultNumber)]


def plain(value: Any) -> Any:
    """The same in JSON's own types."""
    if isinstance(value, dict):
        return {plain(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if value is None or type(value) in (str, int, bool, float):
        return value
    # Ansible's classes of text return themselves from str().
    return int(value) if isinstance(value, int) else "".join(str(value))


def is_empty(value: object) -> bool:
    return value in (None, "", [], {})
