"""Putting a review's outcome into a resource's status."""

import time

from ...api.names import NUDGE_ANNOTATION
from ...api.objects import ENDPOINTS
from ...conditions import Outcome
from ...documents import Json
from ..planning.references import Missing
from ..reading.context import ReconcileContext
from ..shared_folder import note_check
from .review import Review, deletion_wait, fields_for_old_readers
from .wakeups import note_awaited


def outcome_of(review: Review) -> Outcome | None:
    for name in review.awaited:
        note_awaited(name)
    if isinstance(review.problem, Missing):
        note_awaited(review.problem.name)
    return Outcome.of(review.problem) if review.problem else review.outcome


def status_fields(context: ReconcileContext, outcome: Outcome, *, has_written: bool = False) -> Json:
    if context.resource.kind not in ENDPOINTS:
        return context.findings
    return context.findings | fields_for_old_readers(context.resource, outcome, has_written=has_written)


def seconds_to_wait(context: ReconcileContext, review: Review) -> int:
    """For a resource that is being deleted: how long its finalizer must still stay."""
    return deletion_wait(context.resource, review.problem) if context.resource.deleting and review.problem else 0


class Reporter:
    """Ends a reconcile. Make it before the review, or give the `nudge` that is answered and when the work began."""

    def __init__(self, context: ReconcileContext, nudge: str | None = None, began: float | None = None) -> None:
        self._context = context
        self._nudge = nudge if began else context.resource.annotations.get(NUDGE_ANNOTATION)
        self._began = began or time.time()

    def conclude(self, review: Review, *, has_written: bool = False) -> int:
        """Returns the seconds for which a deletion has to wait."""
        context, resource = self._context, self._context.resource
        wait_seconds = seconds_to_wait(context, review)
        if resource.deleting and not wait_seconds:
            if review.handover and not review.handover.carry_out(resource):
                return 1
            if review.problem:
                resource.event("LeftInAwx", f"The object was left in AWX. {review.problem.message}", warning=True)
            return 0
        if outcome := outcome_of(review):
            self.report(outcome, status_fields(context, outcome, has_written=has_written))
        # The runtime adds the finalizer before every reconcile. A module call leaves nothing to clean up.
        if resource.spec.get("deletion_policy") != "Delete" or resource.kind not in ENDPOINTS:
            resource.mark(drop_finalizer=True)
        return wait_seconds

    def report(self, outcome: Outcome, fields: Json) -> None:
        context, resource = self._context, self._context.resource

        def write() -> None:
            if resource.generation == context.generation:
                resource.report(outcome, fields | {"lastHandledReconcile": self._nudge})
            else:
                resource.write_status(fields)

        resource.retry_on_conflict(write)
        context.announce()
        note_check(resource.uid, time.time() - self._began, context.refused_generation)
