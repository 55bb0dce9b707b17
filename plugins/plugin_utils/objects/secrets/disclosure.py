"""Which values may be printed in a diff, a status or a message.

A key's name cannot tell every secret. So text in a free-form map is printed only if a manifest has it too.
"""

import contextlib
import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any

from ...api.kind import Kind
from ...awx.client import Awx
from ...documents import Json, texts_in
from ...problems import Problem
from ...secret_names import LOGIN_IN_ADDRESS, PRIVATE_KEY, speaks_of_secret
from ..plan import Write
from .digests import ENCRYPTED
from .references import HIDDEN

DIFFERS = "(differs)"
# None means that a side lacks the key, so this stands for a variable that is set to null.
NULL = "(null)"
# The maps in a record that AWX adds to describe it.
_NOT_STORED = ("related", "summary_fields")


class DeclaredText:
    """The text that some specs have, apart from what is under a key that speaks of a secret."""

    def __init__(self, kind: Kind, specs: Iterable[Json]) -> None:
        self._kind = kind
        self._specs = specs

    def __contains__(self, text: str) -> bool:
        # AWX keeps a question's choices as lines of one text.
        return text.strip() in self._texts or all(line.strip() in self._texts for line in text.splitlines())

    @cached_property
    def _texts(self) -> set[str]:
        texts = {"", HIDDEN, NULL}
        for spec in self._specs:
            with contextlib.suppress(Problem):
                texts.update(text.strip() for text in _open_texts(self._kind.spec.read(spec, "spec")))
        return texts

    def only(self, value: Any, among: Any = None) -> Any:
        """The value with DIFFERS for each text that is not declared. With `among`, only for those that it has too."""
        suspects = set(texts_in(value if among is None else among))
        return _replaced(value, {text for text in suspects if text not in self})


def without_secrets(value: Any, is_secret: bool) -> Any:
    """`is_secret` is what the value's own key says."""
    if value in (None, "") or isinstance(value, bool):
        return value
    if is_secret or value == ENCRYPTED:
        return HIDDEN
    if isinstance(value, dict):
        return {key: without_secrets(item, speaks_of_secret(str(key))) for key, item in value.items()}
    if isinstance(value, list):
        return [without_secrets(item, False) for item in value]
    if not isinstance(value, str):
        return value
    return HIDDEN if PRIVATE_KEY.search(value) else LOGIN_IN_ADDRESS.sub(HIDDEN, value)


def without_stored_text(complaint: str, awx: Awx, write: Write) -> str:
    """AWX checks a record whole, so its complaint about an edit may quote a variable or an input that only it has."""
    if not isinstance(write.record, int):
        return complaint
    try:
        row = awx.get(f"{write.endpoint}/{write.record}/")
    except Problem:
        return "Its reason is not shown, because the record could not be read to check it for secrets."
    maps = [value for field, value in row.items() if isinstance(value, dict) and field not in _NOT_STORED]
    declared = set(texts_in([change.new for change in write.changes]))
    stored = set(texts_in(maps)) - declared - {""}
    quoted = {form for text in stored for form in (text, repr(text)[1:-1]) if form in complaint}
    # A short text, such as "a", is also a word of the complaint's own.
    patterns = [rf"(?<!\w){re.escape(text)}(?!\w)" for text in sorted(quoted, key=len, reverse=True) if len(text) > 2]
    return re.sub("|".join(patterns), "(a value in AWX)", complaint) if patterns else complaint


def _open_texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, list):
        for item in value:
            yield from _open_texts(item)
    elif isinstance(value, dict):
        is_secret_question = value.get("type") == "password" or speaks_of_secret(str(value.get("variable", "")))
        for key, item in value.items():
            if not (speaks_of_secret(str(key)) or (is_secret_question and key == "default")):
                yield from _open_texts(item)


def _replaced(value: Any, texts: set[str]) -> Any:
    if isinstance(value, dict):
        return {key: _replaced(item, texts) for key, item in value.items()}
    if isinstance(value, list):
        return [_replaced(item, texts) for item in value]
    return DIFFERS if isinstance(value, str) and value in texts else value
