"""Cancelling from the operator, which works also when the runner cannot run or has stopped waiting."""

from .. import settings
from ..awx.client import Awx
from ..documents import Json, seconds_since, timestamp
from ..objects.reading.outages import unless_recently_silent
from ..problems import PermanentError, Problem, TransientError
from ..reasons import Trait
from .awx_jobs import CONTACT_DEADLINE_SECONDS, JobDeleted, cancel_job, fetch_job, job_path, search_for_launch
from .prerequisites import connection_of
from .run import Run
from .status import report_error, retire

# How long a deletion is held up for an AWX that does not answer.
DELETION_PATIENCE_SECONDS = 300
MAX_REQUEST_SECONDS = 10
SILENCE_SECONDS = 30


def cancel_run(run: Run) -> bool:
    """Returns whether a deletion should come back and try again. The sweep brings back any other owed cancel."""
    generation = run.generation
    try:
        awx = Awx(connection_of(run.kube, run), timeout=min(run.seconds("request_timeout"), MAX_REQUEST_SECONDS))
        is_retry = run.deleting or "cancelTriedAt" in run.intent
        with unless_recently_silent(run.namespace, awx.connection, seconds=SILENCE_SECONDS if is_retry else 0):
            job = _job_of(awx, run)
            canceled = job is not None and cancel_job(awx, job)
    except JobDeleted as gone:
        if run.finished:
            run.event("NothingToCancel", gone.message)
    except Problem as problem:
        if run.deleting and _holds_deletion(run, problem):
            return True
        if not run.deleting and _keeps_trying(run, problem):
            return False
        run.event("CancelFailed", f"The job was left as it is in AWX. {problem.message}", warning=True)
    else:
        if job:
            _report_answer(run, job, canceled=canceled)
    if not run.deleting and (run.job_id or run.finished):
        _note(run, cancelAnswered=generation, cancelTriedAt=None)
        if run.finished:
            retire(run)
    return False


def _holds_deletion(run: Run, problem: Problem) -> bool:
    may_pass = isinstance(problem, TransientError) and not problem.has(Trait.GONE_WITH_NAMESPACE)
    return may_pass and _deleting_for(run) < DELETION_PATIENCE_SECONDS


def _keeps_trying(run: Run, problem: Problem) -> bool:
    """Also after a 401, which passes when the token is replaced."""
    if not (run.job_id or run.finished):
        # The runner is in the middle of its launch, and cancels the job itself if there is one.
        return True
    if not (isinstance(problem, TransientError) or problem.reason == "Unauthorized"):
        return False
    if since := run.intent.get("cancelTriedAt"):
        return seconds_since(since) < CONTACT_DEADLINE_SECONDS
    _note(run, cancelTriedAt=timestamp())
    message = f"The job is not canceled yet. {problem.message} Belfry tries for up to {CONTACT_DEADLINE_SECONDS} s."
    run.event("CancelDelayed", message, warning=True)
    return True


def _report_answer(run: Run, job: Json, *, canceled: bool) -> None:
    ending = PermanentError("Canceled", f"Asked AWX to cancel job {job['id']}.")
    if run.deleting or not run.finished:
        if canceled:
            run.event("Canceling", ending.message)
    # An earlier try may have lost only its reply.
    elif canceled or job["status"] == "canceled":
        run.retry_on_conflict(lambda: report_error(run, ending, {"launch": {**run.intent, "jobEnded": True}}))
    else:
        _note(run, jobEnded=True)
        run.event("NothingToCancel", f"AWX job {job['id']} had already ended.")


def _note(run: Run, **facts: object) -> None:
    run.retry_on_conflict(lambda: run.write_status({"launch": run.intent | facts}))


def _job_of(awx: Awx, run: Run) -> Json | None:
    if run.job_id:
        return fetch_job(awx, run)
    if run.started_by_old_operator or run.intent.get("byOldRunner"):
        row = run.labelled_job_id and next(awx.list("unified_jobs/", {"id": run.labelled_job_id}), None)
        return awx.find(job_path(row)) if row else None
    search = search_for_launch(awx, run)
    if search.candidates:
        raise PermanentError("LaunchUnconfirmed", "It is not known which job, if any, is this run's.")
    if search.ours is None and run.deleting and _deleting_for(run) < settings.launch_settle_seconds():
        raise TransientError("Launching", "A launch may be on its way to AWX.")
    return search.ours


def _deleting_for(run: Run) -> float:
    return seconds_since(run.metadata["deletionTimestamp"])
