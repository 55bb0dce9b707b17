"""The record that status keeps of a step that has failed for a namespace, and the pause before its next try."""

from datetime import UTC, datetime, timedelta

from ...documents import Json
from ...problems import TransientError, pause_after
from ..executing.retry import FIRST_PAUSE_SECONDS, problem_in, problem_record, standing_failure

# Most causes are in AWX's settings or the namespace, where Belfry does not see them change.
MAX_PAUSE_SECONDS = 300

NOT_KEPT = TransientError(
    "NotKept", "What Belfry wrote did not stay. Something else keeps changing the user or Secret."
)
NOT_TRIED = "It is put off, because the same step has just failed for other namespaces."


class Failures:
    """`taken` has, by username, the steps that this reconcile has taken, each with its failure or None."""

    def __init__(self, taken: dict[str, Json], circumstances: str) -> None:
        self._taken = taken
        self._circumstances = circumstances
        self._pauses: dict[int, float] = {}
        self._now = datetime.now(UTC)
        # Retry-After concerns the connection, and not one namespace.
        asked = (met.get("retryAfter", 0) for steps in taken.values() for met in steps.values() if met)
        self._asked_seconds: float = max(asked, default=0)

    def record(self, username: str, step: str, previous: Json) -> Json:
        """For a step that is still needed. Empty if nothing has gone wrong with it."""
        tries = previous.get("tries", 0)
        if step in (own := self._taken.get(username, {})):
            # A write that met no problem gets one more pass without a pause.
            record = self._after(own[step] or problem_record(NOT_KEPT), previous, pauses=bool(own[step] or tries))
            return record | {"tries": tries + 1}
        results = [steps[step] for steps in self._taken.values() if step in steps]
        cause = next(filter(None, results), None)
        if not (cause and (all(results) or self._asked_seconds)) or standing_failure(previous, self._circumstances):
            return previous
        # Going on to the next namespaces at once would most likely be one more reconcile in vain.
        met = previous if tries else problem_record(TransientError(cause["reason"], NOT_TRIED))
        return self._after(met, previous, pauses=True) | {"tries": tries}

    def _after(self, met: Json, previous: Json, *, pauses: bool) -> Json:
        failures = previous.get("failures", 0) + 1
        # Steps that fail together come due together, so that one reconcile tries them all.
        pause = self._pauses.setdefault(
            failures, self._asked_seconds + pause_after(failures, first=FIRST_PAUSE_SECONDS, longest=MAX_PAUSE_SECONDS)
        )
        after = self._now + timedelta(seconds=pause if pauses else 0)
        return problem_record(problem_in(met)) | {
            "circumstances": self._circumstances,
            "failures": failures,
            "after": f"{after:%Y-%m-%dT%H:%M:%SZ}",
        }
