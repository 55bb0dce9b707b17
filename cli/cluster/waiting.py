"""Waiting for the operator's answer, and reporting it."""

import contextlib
import sys
import time
from collections.abc import Callable, Iterator

from belfry.documents import first_of
from belfry.kube.resource import Gone, Resource
from belfry.problems import PermanentError, TransientError

from ..text import one_line, say
from .display import spinner
from .session import Session, reference_to
from .states import state_of

SHORTEST_PAUSE_SECONDS = 0.2
LONGEST_PAUSE_SECONDS = 2.0


class Waiter:
    def __init__(self, session: Session, resource: Resource, timeout: int) -> None:
        self._session, self._resource, self._timeout = session, resource, timeout
        self._began = time.monotonic()
        self._said: set[str] = set()

    @property
    def seconds_left(self) -> float:
        return self._began + self._timeout - time.monotonic() if self._timeout else float("inf")

    def until(self, is_done: Callable[[], object]) -> None:
        with spinner() as show:
            while not is_done():
                show(state_of(self._resource).message)
                self.tell_obstacles()
                self.pause()

    def until_ended(self) -> None:
        self.until(lambda: state_of(self._resource).has_ended)

    def pause(self) -> None:
        """Then reads the resource again. An API server that is away only makes the wait longer."""
        name = reference_to(self._resource)
        if self.seconds_left <= 0:
            message = f"Stopped waiting for {name} after {self._timeout} s. {state_of(self._resource).message}"
            raise PermanentError("TimedOut", message)
        time.sleep(min(LONGEST_PAUSE_SECONDS, max(SHORTEST_PAUSE_SECONDS, (time.monotonic() - self._began) / 20)))
        try:
            self._resource.refresh()
        except Gone:
            raise PermanentError("Deleted", f"{name} has been deleted, so its result is unknown.") from None
        except TransientError as problem:
            self.say_once(f"{problem.message} Trying again.")

    def tell_obstacles(self) -> None:
        """Someone may have to act on these, so they are printed without a terminal too."""
        resource = self._resource
        for approval in resource.status.get("approvals") or []:
            command = self._session.command("approve", resource.name, "--approval", str(approval["id"]))
            self.say_once(f'Waiting for the approval "{approval["name"]}". To give it: {command}')
        if (state := state_of(resource)).health == "waiting":
            self.say_once(f"{state.reason}: {state.message}")

    def say_once(self, text: str) -> None:
        if text not in self._said:
            self._said.add(text)
            say(one_line(text))


@contextlib.contextmanager
def if_left(text: str) -> Iterator[None]:
    """Says what goes on in the cluster if the block ends early, as with Ctrl-C."""
    try:
        yield
    except BaseException as cause:
        # A terminal has echoed ^C.
        say("\n" * (isinstance(cause, KeyboardInterrupt) and sys.stderr.isatty()) + text)
        raise


def report(resource: Resource, *, is_result: bool = True) -> int:
    """Prints how the resource stands, and gives the exit code. After a job's output, that is no result."""
    state = state_of(resource)
    lines = [f"{reference_to(resource)}: {state.reason}: {state.message}"]
    if hosts := resource.status.get("failedHosts"):
        lines.append(f"Failed hosts: {first_of(hosts)}")
    print(*map(one_line, lines), sep="\n", file=sys.stdout if is_result else sys.stderr)
    return int(state.health == "failed")
