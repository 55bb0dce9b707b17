"""Which of the runs that are due for a trigger's objects may start now."""

from collections.abc import Set

from ..api.amounts import count_of
from .facts import Facts
from .failures import awaits_trouble
from .record import Cause, Record, Target
from .spec import Rollout


class Gate:
    """Hands out turns, and keeps in the record what must outlast the objects that it was learned from.

    `repeating` are the UIDs of the failed objects that are due to run again.
    """

    def __init__(self, facts: Facts, rollout: Rollout, record: Record, under_way: int, repeating: set[str]) -> None:
        cause, targets = record.cause, record.targets.values()
        selected = len(facts.objects.matches) if facts.objects else len(targets)
        gone = sum(target.is_gone for target in targets) if facts.objects else 0
        self._room = max(1, count_of(rollout.max_parallel, selected + gone)) - under_way
        # Objects that have failed for good, and those that have failed but get another run or have one under way.
        self.failures = self._in_doubt = 0
        self._canaries_left: int | None = None
        self._may_fail: int | None = None
        self.is_stopped = self.has_failed_canary = False
        if facts.objects and (rollout.canary or rollout.max_failures is not None):
            started, succeeded = self._count(record, facts.objects.matches.keys(), repeating)
            cause.has_passed_canary |= 0 < rollout.canary <= succeeded
            if rollout.canary and not cause.has_passed_canary:
                self._canaries_left = rollout.canary - started
                self.has_failed_canary = self.failures > 0
            if rollout.max_failures is not None:
                self._may_fail = count_of(rollout.max_failures, cause.stopped_among or selected)
                self.is_stopped = self.failures > self._may_fail
        if facts.objects:
            cause.stopped_among = (cause.stopped_among or selected) if self.is_stopped else 0

    def _count(self, record: Record, selected: Set[str], repeating: set[str]) -> tuple[int, int]:
        """Also returns how many objects have started for the newest cause, and how many have succeeded."""
        cause = record.cause
        self.failures = cause.failures_of_the_gone
        started, succeeded = self.failures + len(cause.runs_of_the_gone), 0
        for target in record.targets.values():
            if not _has_started(target, cause) or (target.is_retry_requested and target.uid not in selected):
                continue
            started += 1
            if target.state == "successful":
                succeeded += 1
            elif target.state == "running":
                self._in_doubt += bool(target.attempt or target.repeats)
            elif target.uid in selected and (target.uid in repeating or _will_run_again(target)):
                self._in_doubt += 1
            else:
                self.failures += 1
        return started, succeeded

    def admit(self, target: Target, *, is_first: bool) -> bool:
        """Takes a turn if there is one. `is_first` is true for an object's first run for the newest cause."""
        if self._room <= 0 or (self.is_stopped and not target.is_gone):
            return False
        if is_first:
            # Otherwise a bad change would reach every object while the first ones were still being retried.
            may_have_to_stop = self._may_fail is not None and self.failures + self._in_doubt > self._may_fail
            if may_have_to_stop or self.has_failed_canary:
                return False
            if self._canaries_left is not None:
                if self._canaries_left <= 0:
                    return False
                self._canaries_left -= 1
        self._room -= 1
        return True


def _has_started(target: Target, cause: Cause) -> bool:
    return not target.is_gone and target.ran == cause.number and target.state in ("running", "successful", "failed")


def _will_run_again(target: Target) -> bool:
    return bool(target.retry_at) or target.is_retry_requested or awaits_trouble(target)


def note_departure(rollout: Rollout, cause: Cause, target: Target) -> None:
    """A change that destroys its objects must not be rolled out further because its failures have gone with them."""
    if (rollout.canary or rollout.max_failures is not None) and _has_started(target, cause):
        if target.state == "running":
            cause.runs_of_the_gone = [*cause.runs_of_the_gone, target.run]
        elif target.state == "failed" and not (target.is_retry_requested or awaits_trouble(target)):
            cause.failures_of_the_gone += 1


def follow_runs_of_the_gone(facts: Facts, cause: Cause) -> None:
    runs = [facts.runs[name] for name in cause.runs_of_the_gone if name in facts.runs]
    cause.failures_of_the_gone += sum(run.has_failed and not run.is_canceled for run in runs)
    cause.runs_of_the_gone = [run.name for run in runs if not run.is_finished]
