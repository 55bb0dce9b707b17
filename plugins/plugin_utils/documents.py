"""Small tools for JSON documents and the text in them."""

import hashlib
import json
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any

Json = dict[str, Any]


def timestamp() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")


def seconds_since(moment: str) -> float:
    return (datetime.now(UTC) - datetime.fromisoformat(moment)).total_seconds()


def digest(*values: object) -> str:
    """For what is not secret."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:16]


def shorten(text: str, limit: int) -> str:
    return text if len(text) <= limit else text[: limit - 1] + "…"


def quoted(names: Iterable[object]) -> str:
    return ", ".join(f'"{name}"' for name in names)


def first_of(names: Iterable[str], most: int = 10) -> str:
    """A list for a message, which counts what it leaves out."""
    listed = list(names)
    return ", ".join(listed[:most]) + (f" and {len(listed) - most} more" if len(listed) > most else "")


def named_keys(keys: Iterable[str]) -> str:
    return first_of(f'"{shorten(key, 60)}"' for key in keys)


def texts_in(value: object) -> Iterator[str]:
    """The value if it is text, or every text inside a list or among a map's values."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts_in(item)


def merge_patch(old: Json, new: Json) -> Json:
    """The JSON merge patch that turns `old` into `new`. A None in `new` stands for an absent key."""
    patch: Json = {key: None for key in old if new.get(key) is None}
    for key, value in new.items():
        if isinstance(value, dict) and isinstance(old.get(key), dict):
            if inner := merge_patch(old[key], value):
                patch[key] = inner
        elif value is not None and (value != old.get(key) or type(value) is not type(old.get(key))):
            patch[key] = value
    return patch
