"""The two kinds of trouble. Their messages reach status and Events, so they never hold a secret."""

import random
import traceback
from pathlib import Path

from .reasons import Trait

MAX_PAUSE_SECONDS = 30.0
MAX_RETRY_AFTER_SECONDS = 300.0


class Problem(Exception):
    """`reason` is a condition's CamelCase reason; `message` names the cause and the cure."""

    # For a class whose reasons are made from a noun, as `InventoryNotFound` is: the traits that they all have.
    traits: tuple[Trait, ...] = ()

    def __init__(self, reason: str, message: str) -> None:
        super().__init__(message)
        self.reason = reason
        self.message = message

    def has(self, trait: Trait) -> bool:
        return trait in self.traits or trait.is_of(self.reason)


class PermanentError(Problem):
    """Trouble that lasts until someone changes something."""


class TransientError(Problem):
    """Trouble that may go away by itself."""

    def __init__(self, reason: str, message: str, retry_after: float = 0.0) -> None:
        super().__init__(reason, message)
        self.retry_after = min(retry_after, MAX_RETRY_AFTER_SECONDS)


def invalid_spec(message: str) -> PermanentError:
    return PermanentError("InvalidSpec", message)


def pause_after(
    failures: int, problem: Problem | None = None, *, first: float = 1.0, longest: float = MAX_PAUSE_SECONDS
) -> float:
    """Seconds to wait after so many failures in a row: doubling, jittered, and never under Retry-After."""
    ceiling = min(longest, first * 2.0 ** min(failures - 1, 10))
    asked = problem.retry_after if isinstance(problem, TransientError) else 0.0
    return asked + random.uniform(ceiling / 2, ceiling)


def describe_bug(error: BaseException) -> str:
    """Says where it happened but leaves out the exception's text, which may quote a secret."""
    frames = traceback.extract_tb(error.__traceback__)
    trail = " > ".join(f"{Path(frame.filename).name}:{frame.lineno}" for frame in frames)
    return f"Unexpected {type(error).__name__} at {trail}. Please report this as a bug in Belfry."
