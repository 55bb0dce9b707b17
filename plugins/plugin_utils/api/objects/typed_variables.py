"""Variables that were given as text, which AWX is to show as they were typed, comments included."""

import contextlib
import json
import re
import textwrap
from functools import cached_property
from typing import Any

from ...documents import Json
from ...problems import PermanentError
from ..shapes import Variables
from ..variables import read_variables

# Finding the dates takes another pass of the parser. Longer text that may have one goes to AWX as JSON.
MAX_DATED_CHARACTERS = 250_000
_DATE = re.compile(r"\d{4}-\d\d?-\d\d?")
# AWX trims the text, which can break an indented first line, or take the last line end from a block of text.
_FRAGILE = re.compile(r"\A\s*[^\S\r\n]|[|>]")


class TypedVariables(dict[str, Any]):
    typed = ""

    @cached_property
    def text(self) -> str | None:
        """As typed, but for what AWX would refuse or misread. None if no such text means the same to AWX."""
        text = self.typed.removeprefix("\ufeff")
        if not _DATE.search(text) and not _FRAGILE.search(text):
            return text
        try:
            text = _with_dates_quoted(text)
        except ValueError:
            return None
        flush = textwrap.dedent(text.replace("\r\n", "\n"))
        return next((form for form in (text, flush, f"{flush}...") if self._is_meant_by(form.strip())), None)

    def _is_meant_by(self, text: str) -> bool:
        try:
            return json.dumps(read_variables(text, "", tagged=True)) == json.dumps(self)
        except PermanentError:
            return False


class VariablesAsTyped(Variables):
    def read(self, value: Any, where: str) -> Json:
        if not isinstance(value, str):
            return super().read(value, where)
        variables = TypedVariables(read_variables(value, where, tagged=True))
        variables.typed = value
        return variables


def _with_dates_quoted(text: str) -> str:
    """AWX refuses a date, because JSON has none. Raises ValueError for the rare YAML whose dates cannot be quoted."""
    if not _DATE.search(text):
        return text
    with contextlib.suppress(ValueError):
        json.loads(text)
        return text
    if len(text) > MAX_DATED_CHARACTERS or "!!timestamp" in text or "%TAG" in text:
        raise ValueError
    import yaml

    pieces, done = [], 0
    parser: Any = yaml.CSafeLoader(text)
    try:
        for event in iter(parser.get_event, None):
            is_bare = isinstance(event, yaml.ScalarEvent) and event.implicit[0] and _DATE.match(event.value)
            if is_bare and parser.resolve(yaml.ScalarNode, event.value, (True, False)).endswith(":timestamp"):
                end = event.end_mark.index
                pieces += [text[done : end - len(event.value)], f'"{event.value}"']
                done = end
    except yaml.YAMLError:
        raise ValueError from None
    return "".join([*pieces, text[done:]])
