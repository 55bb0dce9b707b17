"""Cancelling from the operator, which works also when the runner cannot run or has stopped waiting."""

from .. import settings
from ..awx.client import Awx
from ..documents import Json, seconds_since
from ..objects.outages import unless_recently_silent
from ..problems import Passing, Problem, Refused
from .awx_jobs import JobDeleted, cancel_job, fetch_job, job_path, search_for_launch
from .prerequisites import connection_of
from .run import Run
from .status import report_error, retire

# How long a deletion is held up for an AWX that does not answer.
DELETION_PATIENCE_SECONDS = 300
MAX_REQUEST_SECONDS = 10
SILENCE_SECONDS = 30


def cancel_run(run: Run) -> bool:
    """Returns whether to come back and try again."""
    try:
        awx = Awx(connection_of(run.kube, run), timeout=min(run.seconds("request_timeout"), MAX_REQUEST_SECONDS))
        # Only a deletion comes back to try again.
        with unless_recently_silent(run.namespace, awx.connection, seconds=SILENCE_SECONDS if run.deleting else 0):
            job = _job_of(awx, run)
            canceled = job is not None and cancel_job(awx, job)
    except JobDeleted:
        return False
    except Problem as problem:
        # A Secret that is gone has most likely gone with its namespace.
        may_pass = isinstance(problem, Passing) and problem.reason != "SecretMissing"
        if may_pass and run.deleting and _deleting_for(run) < DELETION_PATIENCE_SECONDS:
            return True
        if run.deleting or run.finished:
            run.event("CancelFailed", f"The job was left as it is in AWX. {problem.message}", warning=True)
        return False
    if canceled and job:
        ending = Refused("Canceled", f"Asked AWX to cancel job {job['id']}.")
        if run.finished and not run.deleting:
            run.insist(lambda: report_error(run, ending, {"launch": {**run.intent, "jobEnded": True}}))
            retire(run)
        else:
            run.event("Canceling", ending.message)
    return False


def _job_of(awx: Awx, run: Run) -> Json | None:
    if run.job_id:
        return fetch_job(awx, run)
    if run.started_by_old_operator or run.intent.get("byOldRunner"):
        row = run.labelled_job_id and next(awx.list("unified_jobs/", {"id": run.labelled_job_id}), None)
        return awx.find(job_path(row)) if row else None
    search = search_for_launch(awx, run)
    if search.candidates:
        raise Refused("LaunchUnconfirmed", "It is not known which job, if any, is this run's.")
    if search.ours is None and run.deleting and _deleting_for(run) < settings.launch_settle_seconds():
        raise Passing("Launching", "A launch may be on its way to AWX.")
    return search.ours


def _deleting_for(run: Run) -> float:
    return seconds_since(run.metadata["deletionTimestamp"])
