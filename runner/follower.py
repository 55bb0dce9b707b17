"""Following a launched job to its end."""

import contextlib
import random
import time
from collections.abc import Callable

from belfry.awx.client import Awx, AwxRefused
from belfry.conditions import Outcome, Phase
from belfry.documents import Json, seconds_since
from belfry.problems import PermanentError
from belfry.runs.awx_jobs import cancel_job, fetch_job, identity_of, job_url
from belfry.runs.run import ENDED, Run
from belfry.runs.status import acknowledge_edit, report_artifacts_owed, report_job

from .approvals import Approvals
from .artifacts import mask_own_artifacts
from .launcher import Superseded
from .output import Output
from .settling import Settling
from .summary import summarise
from .workflow import NodeProgress

MIN_POLL_SECONDS = 1.0
MAX_POLL_SECONDS = 12.0
# A workflow's status is asked for this often even while a node seems to run, in case it was canceled.
FULL_POLL_EVERY = 5


def poll_pause(age: float) -> float:
    """Short jobs are seen to end quickly, and long ones cost AWX little."""
    return min(MAX_POLL_SECONDS, max(MIN_POLL_SECONDS, age * 0.6)) * random.uniform(0.9, 1.1)


class Follower:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._job: Json = {}
        self._progress: Output | NodeProgress | None = None
        self._approvals = Approvals(run)
        self._polls = 0
        # Whether this step has read the job's own record.
        self._is_fresh = False
        self._pace_from = time.monotonic()
        self._ended_at: float | None = None
        self._settling = Settling()
        self._cancel_sent = False

    @property
    def seconds_left(self) -> float:
        """Until job_wait_timeout."""
        intent = self._run.intent
        if not (intent.get("waitTimeout") and "launchedAt" in intent) or self._job.get("status") in ENDED:
            return float("inf")
        return float(intent["waitTimeout"] - seconds_since(intent["launchedAt"]))

    def step(self, awx: Awx) -> float | None:
        """Returns the seconds to pause before the next step, or None once the result is on record."""
        run = self._run
        run.refresh()
        if run.finished or run.owes_artifacts:
            raise Superseded
        timed_out = self.seconds_left <= 0
        # A job that lacks one of the run's fields must not go on. It is most likely still in AWX's queue.
        must_stop = run.wants_cancel or "ignoredFields" in run.intent
        self._poll(awx, fully=timed_out or must_stop)
        if self._job["status"] in ENDED:
            return self._conclude(awx)
        if must_stop and not self._cancel_sent:
            self._cancel(awx)
        self._report_progress(awx)
        if timed_out:
            raise self.timeout()
        return max(0.0, min(poll_pause(time.monotonic() - self._pace_from), self.seconds_left))

    def timeout(self) -> PermanentError:
        seconds = self._run.intent["waitTimeout"]
        return PermanentError("WaitTimedOut", f"Stopped waiting after {seconds} s (`job_wait_timeout`).")

    def _poll(self, awx: Awx, *, fully: bool) -> None:
        self._polls += 1
        self._is_fresh = False
        hint = None
        # Secret artifacts are known only at the end, and until then they could not be masked.
        is_held = self._run.has_secret_artifacts and isinstance(self._progress, Output)
        if self._progress and self._job["status"] == "running" and not is_held:
            # If the job is gone, or its output is not ours to read, asking for the job itself tells which.
            with contextlib.suppress(AwxRefused):
                hint = self._progress.print_new(awx, lambda: self._fetch(awx))
        if hint != "running" or fully or self._cancel_sent or self._polls % FULL_POLL_EVERY == 0:
            self._fetch(awx)
        if self._progress is None:
            print(f"[belfry] Following {job_url(awx, self._job)}")
            self._progress = progress_of(self._run, self._job)
            if self._run.has_secret_artifacts:
                print("[belfry] The output follows when the job has ended, with its secret artifacts masked.")

    def _fetch(self, awx: Awx) -> None:
        """Raises JobDeleted unless the id is still that of the run's job."""
        if self._is_fresh:
            return
        run = self._run
        self._job, self._is_fresh = fetch_job(awx, run), True
        if "jobCreated" not in run.intent:
            # An old-style runner left only the id.
            run.retry_on_conflict(lambda: run.write_status({"launch": run.intent | identity_of(self._job)}))

    def _cancel(self, awx: Awx) -> None:
        try:
            cancel_job(awx, self._job)
        except AwxRefused as refusal:
            if refusal.status == 401:
                raise
            self._run.event("CancelFailed", refusal.message, warning=True)
        self._cancel_sent = True
        self._pace_from = time.monotonic()

    def _report_progress(self, awx: Awx) -> None:
        run, job = self._run, self._job
        url = job_url(awx, job)
        self._update_approvals(awx)
        pending = self._approvals.pending
        lists = {
            "nodes": self._nodes(awx),
            "approvals": pending or None,
            "decisions": self._approvals.decisions or None,
        }
        fields: Json = {"awxErrors": awx.failed_calls or None, **lists}
        if pending:
            fields["approvalUrl"] = pending[0]["url"]
            more = f" and {len(pending) - 1} more" if pending[1:] else ""
            message = f'AWX job {job["id"]} waits for the approval "{pending[0]["name"]}"{more}: {pending[0]["url"]}'
            outcome = Outcome(Phase.WORKING, "AwaitingApproval", message)
        else:
            doing = "is running" if job["status"] == "running" else "is queued"
            outcome = Outcome(Phase.WORKING, "Running", f"AWX job {job['id']} {doing}: {url}")
        shown = lists | {"state": job["status"]}
        if not run.says(outcome) or any(run.status.get(field) != value for field, value in shown.items()):
            run.retry_on_conflict(lambda: None if run.finished else report_job(run, outcome, job, url, fields))
        run.retry_on_conflict(lambda: acknowledge_edit(run))

    def _update_approvals(self, awx: Awx) -> None:
        if isinstance(self._progress, NodeProgress):
            self._approvals.update(awx, self._progress.approvals)

    def _nodes(self, awx: Awx) -> list[Json] | None:
        """A runner that has taken over keeps what is on record until it has read the nodes itself."""
        found = self._progress.nodes(awx) if isinstance(self._progress, NodeProgress) else None
        return found or self._run.status.get("nodes")

    def _conclude(self, awx: Awx) -> float | None:
        run, job = self._run, self._job
        self._ended_at = self._ended_at or time.monotonic()
        waited = time.monotonic() - self._ended_at
        if not self._settling.is_over(awx, job, waited):
            return poll_pause(waited)
        assert self._progress
        may_quote = print_rest(awx, run, job, self._progress, lambda: self._fetch(awx))
        self._update_approvals(awx)
        outcome, fields, no_hosts, artifacts = summarise(
            awx, job, secret_artifacts=run.has_secret_artifacts, may_quote=may_quote
        )
        fields |= {"awxErrors": awx.failed_calls or None, "nodes": self._nodes(awx)}
        fields["decisions"] = self._approvals.decisions or None
        if refusals := self._approvals.refusals:
            # AWX's own explanation has no full stop.
            outcome = outcome._replace(message=" ".join([outcome.message.rstrip(".") + ".", *refusals]))
        if "ignoredFields" in run.intent:
            outcome = _launched_without(run.intent["ignoredFields"], outcome)
        # Only a success can be mistaken for work that was done.
        lacks_hosts = bool(no_hosts) and outcome.phase is Phase.READY
        fields["launch"] = run.intent | {"noHosts": lacks_hosts or None, "artifactCopy": artifacts.record}
        if run.artifacts_target and outcome.phase is Phase.READY:
            success = {"message": outcome.message, "masked": artifacts.masked}
            run.retry_on_conflict(lambda: None if run.finished else report_artifacts_owed(run, success, fields))
            run.nudge("its artifacts are to be written")
        else:
            run.retry_on_conflict(lambda: report_job(run, outcome, job, job_url(awx, job), fields))
        if no_hosts and outcome.phase is not Phase.READY:
            run.event("NoHostsMatched", no_hosts, warning=True)
        return None


def progress_of(run: Run, job: Json) -> Output | NodeProgress:
    is_workflow = job["type"] == "workflow_job"
    return NodeProgress(job, shows_output=not run.has_secret_artifacts) if is_workflow else Output(job)


def print_rest(awx: Awx, run: Run, job: Json, progress: Output | NodeProgress, confirm: Callable[[], None]) -> bool:
    """Returns whether the job's output may be quoted, which takes that its secret artifacts are masked."""
    may_quote = not run.has_secret_artifacts or mask_own_artifacts(awx, job)
    if not may_quote:
        print("[belfry] The output stays in AWX, because not all secret artifacts can be read and masked.")
    if isinstance(progress, NodeProgress):
        progress.shows_output = may_quote
    if may_quote or isinstance(progress, NodeProgress):
        with contextlib.suppress(AwxRefused):
            progress.print_new(awx, confirm, last=True)
    return may_quote


def _launched_without(fields: list[str], end: Outcome) -> Outcome:
    names = ", ".join(f"`{name}`" for name in fields)
    message = (
        f"The template changed during the launch, and AWX ignored {names}, so Belfry asked it to cancel the job. "
        f"{end.message} Look at what it did, put the template right, and create a new run."
    )
    return Outcome(Phase.STALLED, "FieldsIgnored", message)
