"""Knowing whether AWX has the right secret values, although it never shows them.

Status keeps an HMAC of each value that was sent. Its key is the AWX login and the UIDs of the Secrets involved, so
someone who can read only the resource cannot test guesses against it.

A value is *held* if AWX has one of its own that Belfry did not send. That one stands until the Secret changes.
"""

import hashlib
import hmac
import json
from collections.abc import Iterable
from enum import Enum, auto
from typing import Any

from ...documents import Json, digest
from ...kube.sources import Source
from ...redaction import MASK
from ..plan import Path

ENCRYPTED = "$encrypted$"
# AWX quotes the beginning of a key that it cannot read, so parts of secrets have to be recognised too.
MIN_FRAGMENT = 8
# What a person may answer about held values.
SEND, KEEP = "Send", "Keep"
# The states of a held value: someone has said that AWX's is right, or nobody knows.
KEPT, UNSENT = "kept", "unsent"


class _Since(Enum):
    """What has become of a value since AWX was last in step."""

    NEW = auto()
    SAME = auto()
    CHANGED = auto()
    # Its Secret was touched, and its stamp has another key now.
    UNKNOWN = auto()


class SecretDigests:
    def __init__(self, record: Json, generation: int, key: str) -> None:
        self._record = record
        self._generation = generation
        self._key = key
        self._sources: dict[str, Source] = {}
        # By value: its Secret, and its key there.
        self._origins: dict[str, Source] = {}
        self._keys: dict[str, str] = {}
        self._stamps: dict[str, str] = {}
        self._marks: dict[str, str] = {}
        self._sent: set[Path] = set()
        self._rotated: set[Path] = set()
        # Whether to believe that AWX has the values of which there is no record.
        self.trusting = False
        # Whether someone may have replaced the values since they were sent.
        self.disturbed = False
        # Whether the Secrets may hold placeholders, and whether people replace the values in AWX as they please.
        self.is_exported = False
        self.is_personal = False
        self.answer = ""
        self.held: dict[Path, str] = {}
        # After writes: the values that they left out. No others are held then.
        self.left_out: list[Path] | None = None

    def take(self, source: Source, key: str) -> str:
        """A value of one line loses the line end that `echo` and editors add."""
        text = source.text(key)
        value = text if "\n" in text.rstrip("\r\n") else text.rstrip("\r\n")
        self._sources[source.name] = source
        self._origins[value], self._keys[value] = source, key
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
            self._since(path, wanted)
        # Lists rather than generators, so that every secret is seen.
        if isinstance(wanted, dict) and isinstance(stored, dict):
            answers = [self.agrees((*path, key), item, stored[key]) for key, item in wanted.items() if key in stored]
            return all(answers) and wanted.keys() == stored.keys()
        if isinstance(wanted, list) and isinstance(stored, list):
            pairs = enumerate(zip(wanted, stored, strict=False))
            answers = [self.agrees((*path, str(index)), *pair) for index, pair in pairs]
            return all(answers) and len(wanted) == len(stored)
        return bool(wanted == stored) and isinstance(wanted, bool) == isinstance(stored, bool)

    def start_anew(self, record: Json) -> None:
        """For a record in AWX that status says nothing about."""
        self._record = record

    def holds(self, path: Path, value: Any) -> bool:
        """Whether the value that AWX has at `path` stays, so that this one must not be sent."""
        state = self._hold(path, value, self._since(path, value))
        if state is None or self.answer == SEND or (self.left_out is not None and path not in self.left_out):
            return False
        self.held[path] = KEPT if self.answer == KEEP else state
        return True

    def note_sent(self, paths: Iterable[Path]) -> None:
        self._sent.update(paths)

    def was_sent(self, path: Path) -> bool:
        """Whether the writes of this reconcile had the value at `path`."""
        return any(path[:length] in self._sent for length in range(1, len(path) + 1))

    def record(self, modified: str | None) -> Json | None:
        """For status, once AWX is in step."""
        if not self._stamps and not self._sources:
            return None
        record = {"version": self.version, "stamps": self._stamps, "login": self._login}
        held = {".".join(path): state for path, state in self.held.items()}
        more = {"sources": self.versions, "origins": self._marks, "held": held, "modified": modified}
        return record | {field: value for field, value in more.items() if value}

    def with_key(self, key: str) -> "SecretDigests":
        """Empty digests of the same sort, for another resource."""
        return SecretDigests({}, 0, key)

    def record_for(self, heir: "SecretDigests", shared: dict[Path, str]) -> Json:
        """The record for a resource that takes the object over. Both resources have the values in `shared`."""
        record: Json = self._record | {"origins": {}, "stamps": dict(self._record.get("stamps", {}))}
        for path, value in shared.items():
            if self._since(path, value) is _Since.SAME:
                record["stamps"][".".join(path)] = heir._stamp(".".join(path), value)
        return record

    def scrub(self, text: str) -> str:
        hidden = [False] * len(text)
        for start in range(len(text) - MIN_FRAGMENT + 1):
            if any(text[start : start + MIN_FRAGMENT] in value for value in self._origins):
                hidden[start : start + MIN_FRAGMENT] = [True] * MIN_FRAGMENT
        starts = [hide and not (index and hidden[index - 1]) for index, hide in enumerate(hidden)]
        return "".join(MASK * first if hide else char for char, hide, first in zip(text, hidden, starts, strict=True))

    def _has_sent(self, path: Path, value: Any) -> bool:
        since = self._since(path, value)
        if self.holds(path, value) or self.was_sent(path):
            return True
        if since is _Since.NEW:
            return self.trusting
        if self.answer == SEND and self._hold(path, value, since):
            self._rotated.add(path)
            return False
        return since is _Since.SAME and not self.disturbed

    def _hold(self, path: Path, value: Any, since: _Since) -> str | None:
        """KEPT or UNSENT, if AWX's own value would stand but for the annotation."""
        name, held = ".".join(path), self._record.get("held", {})
        if self.is_exported and "login" not in self._record:
            # The record is from a release that did not note which values it took on trust.
            held = dict.fromkeys(self.recorded_names, KEPT)
        # A question keeps its default when it moves within its survey.
        places = [each for each in held if each.startswith("survey_spec.")] if path[0] == "survey_spec" else [name]
        for place in places:
            if place in held and self._record["stamps"].get(place) == self._stamp(place, value):
                return str(held[place])
        if since is _Since.NEW:
            return UNSENT if self._record.get("adopted") else None
        if since is _Since.UNKNOWN:
            is_new_login = self._record["login"] != self._login
            return UNSENT if name in held or (self.is_personal and is_new_login) else None
        return held.get(name) if since is _Since.SAME else None

    def _since(self, path: Path, value: Any) -> _Since:
        """Stamps the value, and compares that with the record."""
        name = ".".join(path)
        self._stamps[name], self._marks[name] = self._stamp(name, value), self._mark(value)
        since = self._compared(name)
        if since in (_Since.CHANGED, _Since.UNKNOWN):
            self._rotated.add(path)
        return since

    def _compared(self, name: str) -> _Since:
        record = self._record
        recorded = record.get("stamps", {}).get(name)
        if recorded in (None, self._stamps[name]):
            return _Since.NEW if recorded is None else _Since.SAME
        if "login" not in record:
            # A new login changes the stamps but not the version; an edit beside the value does the opposite.
            return _Since.SAME if record.get("version") == self.version else _Since.CHANGED
        then, now = record.get("origins", {}).get(name, ""), self._marks[name]
        if then == now:
            return _Since.SAME
        has_same_key = record["login"] == self._login and then.partition("/")[0] == now.partition("/")[0]
        return _Since.CHANGED if has_same_key else _Since.UNKNOWN

    @property
    def _login(self) -> str:
        """Tells when the part of the key that all values share has changed."""
        return self._stamp("", None)

    def _origin(self, value: Any) -> Source | None:
        return self._origins.get(value) if isinstance(value, str) else None

    def _stamp(self, name: str, value: Any) -> str:
        key = self._key + (origin.uid if (origin := self._origin(value)) else "")
        return hmac.new(key.encode(), json.dumps([name, value]).encode(), hashlib.sha256).hexdigest()[:32]

    def _mark(self, value: Any) -> str:
        """Which Secret the value is from, and from which version and key of it."""
        if origin := self._origin(value):
            return f"{digest(origin.uid)}/{digest(origin.version, self._keys[value])}"
        return f"spec/{self.version}"
