"""Knowing whether AWX has the right secret values, although it never shows them.

Status keeps an HMAC of each value that was sent. Its key is the AWX login and the UIDs of the Secrets involved, so
someone who can read only the resource cannot test guesses against it.
"""

import hashlib
import hmac
import json
from collections.abc import Iterable
from typing import Any

from ..documents import Json
from ..kube.sources import Source
from ..redaction import MASK
from .plan import Path, digest

ENCRYPTED = "$encrypted$"
# AWX quotes the beginning of a key that it cannot read, so parts of secrets have to be recognised too.
MIN_FRAGMENT = 8


class SecretDigests:
    def __init__(self, record: Json, generation: int, key: str) -> None:
        self._record = record
        self._generation = generation
        self._key = key
        self._sources: dict[str, Source] = {}
        self._origins: dict[str, str] = {}
        self._stamps: dict[str, str] = {}
        self._sent: set[Path] = set()
        self._rotated: set[Path] = set()
        # Whether to believe that AWX has the values of which there is no record.
        self.trusting = False
        # Whether someone may have replaced the values since they were sent.
        self.disturbed = False

    def take(self, source: Source, key: str) -> str:
        """A value of one line loses the line end that `echo` and editors add."""
        text = source.text(key)
        value = text if "\n" in text.rstrip("\r\n") else text.rstrip("\r\n")
        self._sources[source.name] = source
        self._origins[value] = source.uid
        return value

    @property
    def values(self) -> list[str]:
        return list(self._origins)

    @property
    def versions(self) -> dict[str, str]:
        return {name: source.version for name, source in self._sources.items()}

    @property
    def version(self) -> str:
        return digest(self._generation, sorted(self.versions.items()))

    @property
    def recorded_names(self) -> list[str]:
        return list(self._record.get("stamps", {}))

    def was_rotated(self, path: Path) -> bool:
        """Whether a value at or under `path` has changed in its Secret since AWX was last in step."""
        return any(rotated[: len(path)] == path for rotated in self._rotated)

    def agrees(self, path: Path, wanted: Any, stored: Any) -> bool:
        if stored == ENCRYPTED and wanted != ENCRYPTED:
            return self._has_sent(path, wanted)
        if isinstance(wanted, str) and wanted in self._origins:
            # AWX shows this value, so its stamp only tells a rotation from drift.
            self._is_changed(path, wanted)
        # Lists rather than generators, so that every secret is seen.
        if isinstance(wanted, dict) and isinstance(stored, dict):
            answers = [self.agrees((*path, key), item, stored[key]) for key, item in wanted.items() if key in stored]
            return all(answers) and wanted.keys() == stored.keys()
        if isinstance(wanted, list) and isinstance(stored, list):
            pairs = enumerate(zip(wanted, stored, strict=False))
            answers = [self.agrees((*path, str(index)), *pair) for index, pair in pairs]
            return all(answers) and len(wanted) == len(stored)
        return bool(wanted == stored) and isinstance(wanted, bool) == isinstance(stored, bool)

    def note_sent(self, paths: Iterable[Path]) -> None:
        self._sent.update(paths)

    def was_sent(self, path: Path) -> bool:
        """Whether the writes of this reconcile had the value at `path`."""
        return any(path[:length] in self._sent for length in range(1, len(path) + 1))

    def record(self, modified: str | None) -> Json | None:
        """For status, once AWX is in step."""
        if not self._stamps and not self._sources:
            return None
        return {"version": self.version, "stamps": self._stamps} | ({"modified": modified} if modified else {})

    def scrub(self, text: str) -> str:
        hidden = [False] * len(text)
        for start in range(len(text) - MIN_FRAGMENT + 1):
            if any(text[start : start + MIN_FRAGMENT] in value for value in self._origins):
                hidden[start : start + MIN_FRAGMENT] = [True] * MIN_FRAGMENT
        starts = [hide and not (index and hidden[index - 1]) for index, hide in enumerate(hidden)]
        return "".join(MASK * first if hide else char for char, hide, first in zip(text, hidden, starts, strict=True))

    def _has_sent(self, path: Path, value: Any) -> bool:
        is_changed = self._is_changed(path, value)
        if self.was_sent(path):
            return True
        return self.trusting if is_changed is None else not (is_changed or self.disturbed)

    def _is_changed(self, path: Path, value: Any) -> bool | None:
        """Stamps the value. None if there is no earlier stamp to compare with."""
        name = ".".join(path)
        key = self._key + (self._origins.get(value, "") if isinstance(value, str) else "")
        stamp = hmac.new(key.encode(), json.dumps([name, value]).encode(), hashlib.sha256).hexdigest()[:32]
        self._stamps[name] = stamp
        recorded = self._record.get("stamps", {}).get(name)
        if recorded is None:
            return None
        # A new login changes the stamps but not the version; an edit beside the value does the opposite.
        if recorded != stamp and self._record.get("version") != self.version:
            self._rotated.add(path)
        return path in self._rotated
