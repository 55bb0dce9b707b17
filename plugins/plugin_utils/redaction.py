"""Taking known secret values out of text that came from elsewhere."""

import json
from collections.abc import Iterator
from typing import Any

MASK = "********"
# Masking every "1" or "no" would make output unreadable and hide nothing.
MIN_LENGTH = 4


class Redactor:
    def __init__(self) -> None:
        self._forms: list[str] = []

    def add(self, value: object) -> None:
        """Takes a string, or every string inside a list or map."""
        forms = set(self._forms)
        for text in _strings_in(value):
            # Ansible prints values as JSON, and AWX's complaints quote them as Python does.
            forms |= {text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1], repr(text)[1:-1]}
            forms |= {line.strip() for line in text.splitlines()}
        self._forms = sorted((form for form in forms if len(form) >= MIN_LENGTH), key=len, reverse=True)

    def text(self, text: str) -> str:
        for form in self._forms:
            text = text.replace(form, MASK)
        return text

    def value(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {self.text(key): self.value(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.value(item) for item in value]
        return self.text(value) if isinstance(value, str) else value


def _strings_in(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings_in(item)
