"""A line on a terminal that shows how far the comparison has got."""

import contextlib
import itertools
import sys
import time
from collections.abc import Callable, Iterator

SECONDS_BETWEEN_LINES = 0.1


@contextlib.contextmanager
def progress(total: int) -> Iterator[Callable[[], None]]:
    """Gives the function to call after each of `total` steps."""
    if not sys.stderr.isatty():
        yield lambda: None
        return
    steps, shown_at = itertools.count(1), 0.0

    def advance() -> None:
        nonlocal shown_at
        done = next(steps)
        if time.monotonic() - shown_at > SECONDS_BETWEEN_LINES:
            shown_at = time.monotonic()
            print(f"\rComparing with AWX: {100 * done // max(total, done)}%", end="", file=sys.stderr, flush=True)

    try:
        yield advance
    finally:
        print("\r\x1b[K", end="", file=sys.stderr, flush=True)
