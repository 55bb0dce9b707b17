"""Taking known secret values out of text that came from elsewhere."""

import heapq
import json
from collections.abc import Iterator
from typing import Any

from .documents import texts_in

MASK = "********"
# Masking every "1" or "no" would make output unreadable and hide nothing.
MIN_LENGTH = 4
# Searching for a value is fast, but costs a pass over the text. Further values go into an index, which costs one
# slow pass for all of them. A long value would make that pass slower still, so it is always searched for.
MAX_SEARCHED = 32
MAX_INDEXED_LENGTH = 1024


class Redactor:
    def __init__(self) -> None:
        self._forms: set[str] = set()
        self._searched: list[str] = []
        # The lengths of the other forms, by their first characters.
        self._lengths: dict[str, tuple[int, ...]] = {}

    def add(self, value: object) -> None:
        """Takes a string, or every string inside a list or map."""
        for text in texts_in(value):
            # Ansible prints values as JSON, and AWX's complaints quote them as Python does.
            forms = {text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1], repr(text)[1:-1]}
            for form in forms.union(line.strip() for line in text.splitlines()):
                if len(form) >= MIN_LENGTH and form not in self._forms:
                    self._remember(form)

    def text(self, text: str) -> str:
        """Values that overlap share one mask, so that no part of either is left."""
        pieces, shown_from = [], 0
        for start, end in self._places_in(text):
            if start >= shown_from:
                pieces += [text[shown_from:start], MASK]
            shown_from = max(shown_from, end)
        return "".join([*pieces, text[shown_from:]])

    def value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(key): self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value

    def finds_in(self, value: Any) -> bool:
        """Whether `value()` would change it, without the copy that it makes."""
        if isinstance(value, dict):
            return any(map(self.finds_in, value)) or any(map(self.finds_in, value.values()))
        if isinstance(value, list):
            return any(map(self.finds_in, value))
        return isinstance(value, str) and any(self._places_in(value))

    def _remember(self, form: str) -> None:
        self._forms.add(form)
        if len(self._searched) < MAX_SEARCHED or len(form) > MAX_INDEXED_LENGTH:
            self._searched.append(form)
        elif len(form) not in (lengths := self._lengths.get(form[:MIN_LENGTH], ())):
            self._lengths[form[:MIN_LENGTH]] = (*lengths, len(form))

    def _places_in(self, text: str) -> Iterator[tuple[int, int]]:
        """Where each secret starts and ends, from left to right."""
        searches = [_search(text, form) for form in self._searched if form in text]
        return heapq.merge(*searches, self._look_up(text) if self._lengths else ())

    def _look_up(self, text: str) -> Iterator[tuple[int, int]]:
        for start in range(len(text) - MIN_LENGTH + 1):
            for length in self._lengths.get(text[start : start + MIN_LENGTH], ()):
                if start + length <= len(text) and text[start : start + length] in self._forms:
                    yield start, start + length


def _search(text: str, form: str) -> Iterator[tuple[int, int]]:
    # A value can overlap itself. Trying a long one at every place would take quadratic time.
    step = 1 if len(form) <= MAX_INDEXED_LENGTH else len(form)
    start = text.find(form)
    while start >= 0:
        yield start, start + len(form)
        start = text.find(form, start + step)
