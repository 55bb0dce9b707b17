"""Assertions about things that take time."""

import os
import time
from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")

# A real AWX on a busy machine can need more.
DEFAULT_TIMEOUT = float(os.environ.get("TEST_TIMEOUT_SECONDS", "120"))
POLL_SECONDS = 0.5


def eventually(
    probe: Callable[[], T | None],
    what: str,
    timeout: float = DEFAULT_TIMEOUT,
    explain: Callable[[], str] = lambda: "",
) -> T:
    """Return the probe's first true result. `explain` adds to the failure if there is none in time."""
    __tracebackhide__ = True
    deadline = time.monotonic() + timeout
    while not (result := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"Waited {timeout:.0f} s in vain for {what}.\n{explain()}")
        time.sleep(POLL_SECONDS)
    return result


def consistently(probe: Callable[[], object], what: str, seconds: float) -> None:
    """Fail as soon as the probe's result is false."""
    __tracebackhide__ = True
    deadline = time.monotonic() + seconds
    while probe():
        if time.monotonic() > deadline:
            return
        time.sleep(POLL_SECONDS)
    raise AssertionError(f"Expected for {seconds:.0f} s, but no longer true: {what}.")
