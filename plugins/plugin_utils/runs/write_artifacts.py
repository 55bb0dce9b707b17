"""Ending a run that has `write_artifacts_to`.

The runner may not write a Secret, and status must not carry the values. So the runner records only that the job has
succeeded, and the operator reads the artifacts from AWX, writes them, and reports the success.
"""

from ..awx.client import Awx
from ..conditions import Outcome, Phase
from ..documents import named_keys, seconds_since
from ..kube.client import Conflict, KubeError
from ..objects.reading.outages import unless_recently_silent
from ..problems import PermanentError, Problem, TransientError
from ..reasons import Trait
from .artifact_objects import title_of_target, write_object
from .awx_jobs import CONTACT_DEADLINE_SECONDS, fetch_job
from .job_parts import all_artifacts
from .prerequisites import connection_of
from .run import Run
from .status import report_error, report_job, report_waiting, retire

SILENCE_SECONDS = 20
# Kubernetes will never take this object. Its other refusals, such as a full quota or a missing right, can pass.
_FINAL_STATUSES = (400, 413, 422)


def write_artifacts(run: Run) -> None:
    """Raises Conflict if the run or the object has changed meanwhile. The sweep brings back any other failed try."""
    if not run.owes_artifacts:
        return
    try:
        _write(run)
    except Problem as problem:
        _bear(run, problem)
    if run.finished:
        retire(run)


def _write(run: Run) -> None:
    target, success = run.artifacts_target, run.intent["success"]
    if target["kind"] == "ConfigMap" and success.get("masked"):
        raise PermanentError(
            "ArtifactsNotWritten",
            f"A secret value that the run was given is in {named_keys(success['masked'])}. "
            "Write to a `secret`, or do not publish the value.",
        )
    awx = Awx(connection_of(run.kube, run), timeout=run.seconds("request_timeout"))
    with unless_recently_silent(run.namespace, awx.connection, seconds=SILENCE_SECONDS):
        job = fetch_job(awx, run)
        artifacts = all_artifacts(awx, job)
    try:
        done = write_object(run, target, artifacts)
    except Conflict:
        raise
    except (KubeError, TransientError) as failure:
        # An admission webhook may quote the object that it refuses.
        awx.redactor.add(artifacts)
        is_final = isinstance(failure, KubeError) and failure.status in _FINAL_STATUSES
        problem = PermanentError if is_final else TransientError
        raise problem("ArtifactsNotWritten", f"{awx.redactor.text(failure.message).rstrip('.')}.") from None
    outcome = Outcome(Phase.READY, "Successful", f"{success['message']} {done}")
    fields = {"hosts": run.status.get("hosts")}
    run.retry_on_conflict(lambda: report_job(run, outcome, job, run.status["url"], fields))
    if not artifacts:
        run.event(
            "NoArtifacts", f"The job published nothing with `set_stats` for {title_of_target(target)}.", warning=True
        )


def _bear(run: Run, problem: Problem) -> None:
    lead = f"AWX job {run.job_id} succeeded, but its artifacts are not in {title_of_target(run.artifacts_target)}."
    may_pass = isinstance(problem, TransientError) or problem.has(Trait.BAD_CONNECTION)
    since = run.status.get("waitingSince")
    if may_pass and (seconds_since(since) if since else 0) < CONTACT_DEADLINE_SECONDS:
        message = f"{lead} {problem.message} Belfry tries for up to {CONTACT_DEADLINE_SECONDS} s."
        report_waiting(run, Outcome(Phase.WAITING, "WritingArtifacts", message, warning=True), bounded=True)
    else:
        result = {**run.result, "changed": True, "failed": True, "status": "error", "awxStatus": "successful"}
        ending = PermanentError("ArtifactsNotWritten", f"{lead} {problem.message}")
        report_error(run, ending, {run.declaration.result_field: result})
