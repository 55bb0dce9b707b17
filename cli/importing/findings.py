"""Where in people's files something stands, and what an import has to say about it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from belfry.problems import PermanentError


class Place(NamedTuple):
    """`argument` counts the paths on the command line."""

    file: str
    line: int = 1
    argument: int = 0

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Refusal(PermanentError):
    """Something that cannot be read or imported. Its message quotes no value, because that may be a secret."""

    def __init__(self, place: Place, message: str) -> None:
        super().__init__("NotImported", message)
        self.place = place


Finding = tuple[Place, str]


@dataclass
class Findings:
    # What makes the files unreadable. No option passes over these.
    errors: list[Finding] = field(default_factory=list)
    # What the manifests would lack.
    unsupported: list[Finding] = field(default_factory=list)
    notes: list[Finding] = field(default_factory=list)

    @contextmanager
    def reading(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.errors.append((refusal.place, refusal.message))

    @contextmanager
    def converting(self, title: str) -> Iterator[None]:
        """An object with a wrong value is left out whole, because without its limit a job would do more."""
        try:
            yield
        except Refusal as refusal:
            self.unsupported.append((refusal.place, f"All of {title}: {refusal.message}"))


def listing(heading: str, findings: list[Finding]) -> list[str]:
    """One undefined variable may be used a hundred times, so each message comes once."""
    places: dict[str, list[Place]] = {}
    for place, message in sorted(set(findings)):
        places.setdefault(message, []).append(place)
    lines = [
        f"- {first}{f' (and {len(more)} more)' if more else ''}: {message}"
        for message, (first, *more) in places.items()
    ]
    return [heading, *lines] if lines else []
