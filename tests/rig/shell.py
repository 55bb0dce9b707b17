"""Running commands, waiting, and telling the user what is going on."""

import os
import shlex
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

PROGRESS_SECONDS = 15


class RigError(Exception):
    """A failure whose message is all that the user needs."""


def say(message: str) -> None:
    # Standard output is kept for results, which callers pass to `eval` or a JSON parser.
    print(message, file=sys.stderr, flush=True)


@contextmanager
def step(title: str) -> Iterator[None]:
    """Announce a piece of work, and show signs of life while it lasts."""
    started = time.monotonic()
    finished = threading.Event()

    def show_progress() -> None:
        while not finished.wait(PROGRESS_SECONDS):
            say(f"    {title}: {time.monotonic() - started:.0f} s so far")

    say(f"==> {title}")
    threading.Thread(target=show_progress, daemon=True).start()
    try:
        yield
    finally:
        finished.set()


def run(
    *command: str | Path,
    stdin: str = "",
    env: Mapping[str, str] | None = None,
    cwd: Path | None = None,
) -> str:
    """Return a command's output. `env` adds to this process's environment."""
    words = [str(word) for word in command]
    try:
        result = subprocess.run(
            words, input=stdin, env={**os.environ, **(env or {})}, cwd=cwd, capture_output=True, text=True
        )
    except FileNotFoundError as error:
        raise RigError(f"{words[0]} is not installed.") from error
    if result.returncode:
        raise RigError(f"`{shlex.join(words)}` failed:\n{last_lines(result.stdout + result.stderr)}")
    return result.stdout


def succeeds(*command: str | Path) -> bool:
    try:
        run(*command)
    except RigError:
        return False
    return True


def last_lines(text: str, count: int = 30) -> str:
    return "\n".join(text.splitlines()[-count:])


def wait_for(condition: Callable[[], object], what: str, timeout: float = 60, interval: float = 0.2) -> None:
    deadline = time.monotonic() + timeout
    while not condition():
        if time.monotonic() > deadline:
            raise RigError(f"Gave up after {timeout:.0f} s of waiting for {what}.")
        time.sleep(interval)
