"""Drawing with Rich. It gets others' words only as `Text`, in which it reads no markup."""

import contextlib
import io
import re
import sys
from collections.abc import Callable, Iterator
from typing import TextIO

from belfry import settings
from rich.console import Console
from rich.style import Style
from rich.text import Text

from ..text import one_line, printable

STYLES = {"ready": "green", "working": "cyan", "waiting": "yellow", "failed": "red"}
# A file or a pipe has no width, and its lines should stay whole for grep.
_UNWRAPPED = 100_000
_RESULT = re.compile(r"(?:\[.*? #\d+\] )?(ok|changed|skipping|fatal|failed):")
_RESULT_COLOURS = {"ok": "green", "changed": "yellow", "skipping": "cyan", "fatal": "red", "failed": "red"}


def console_for(stream: TextIO) -> Console:
    is_terminal = stream.isatty()
    return Console(file=stream, force_terminal=is_terminal, width=None if is_terminal else _UNWRAPPED, highlight=False)


def words(text: str, style: str = "") -> Text:
    return Text(one_line(" ".join(text.split())), style)


@contextlib.contextmanager
def spinner() -> Iterator[Callable[[str], None]]:
    """Gives the function that sets its text. Without a terminal, nothing is shown."""
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    with console_for(sys.stderr).status("") as status:
        yield lambda text: status.update(words(text))


class JobOutput(io.TextIOBase):
    """Standard output for what a job has printed, with Ansible's colours on a terminal."""

    def __init__(self) -> None:
        self._stream = sys.stdout
        self._has_colour = self._stream.isatty() and not settings.text("NO_COLOR")

    def write(self, text: str) -> int:
        lines = printable(text).split("\n")
        self._stream.write("\n".join(map(_coloured, lines) if self._has_colour else lines))
        self._stream.flush()
        return len(text)


def _coloured(line: str) -> str:
    result = _RESULT.match(line)
    return Style.parse(_RESULT_COLOURS[result[1]]).render(line) if result else line
