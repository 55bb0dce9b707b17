"""Reviewing a resource for the sweep. An outcome that needs no write to AWX goes straight into status."""

from ..api.objects import ENDPOINTS
from ..objects.access.review import AccessReview, review_access
from ..objects.executing.progress import attempt_digest
from ..objects.executing.retry import standing_failure
from ..objects.module_call import review_call
from ..objects.reading.context import ReconcileContext
from ..objects.reporting.review import Review, review_object
from ..objects.reporting.status import outcome_of, seconds_to_wait, status_fields


def review_resource(context: ReconcileContext) -> Review:
    if context.resource.kind in ENDPOINTS:
        return review_object(context)
    return review_access(context) if context.resource.kind == "AnsibleAccess" else review_call(context)


def settle_or_explain(context: ReconcileContext, review: Review) -> str:
    """Reports the outcome, or returns why the resource needs a reconcile."""
    resource = context.resource
    if review.work:
        attempt = attempt_digest(review.circumstances, review.plan.writes if review.plan else [])
        failure = standing_failure(resource.status.get("retry") or {}, attempt)
        if failure is None:
            if isinstance(review, AccessReview) and review.meanwhile:
                # The reconcile may have to wait for its turn.
                resource.report(review.meanwhile)
            return review.work
        review = Review(problem=failure)
    elif review.outcome and context.findings.get("claim") not in (None, resource.status.get("claim")):
        # Only reconciles claim, because they take turns.
        return "free to be claimed"
    if resource.deleting and not seconds_to_wait(context, review):
        return "deletion cannot be done" if review.problem else "deletion can end" if resource.has_finalizer else ""
    if outcome := outcome_of(review):
        # A Conflict means that a reconcile has been there since, and knows better.
        resource.report(outcome, status_fields(context, outcome))
        context.announce()
    return ""
