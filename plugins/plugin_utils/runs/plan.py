"""What the operator should do about a run. The reconcile acts on the answer; the sweep only asks for a reconcile."""

from typing import Literal, NamedTuple

from ..api.names import GENERATION_ANNOTATION
from ..documents import Json, seconds_since
from ..kube.client import Kube, path_to
from ..kube.recreation import is_skipped, recreation_hold
from ..problems import PermanentError, Problem, TransientError
from .dependencies import BusyTrigger, Waits, hindering_dependency, none_busy
from .prerequisites import check_prerequisites, needs_a_declared_object
from .rebuilding import is_asked_for, is_from_before, is_taken_as_run
from .run import Run
from .runner_health import Hindrance, has_ended, hindrance_of, is_running, is_stranded, last_death
from .runner_job import pod_plan
from .status import NOT_LAUNCHED_CANCEL, gave_up

MAX_REPLACEMENTS = 5
JOB_UID_LABEL = "batch.kubernetes.io/controller-uid"
RESTORE_LABELS = ("velero.io/restore-name", "velero.io/backup-name")

Step = Literal["leave", "start", "adopt", "wait", "queue", "hold", "note", "write", "end", "skip", "retire"]


class RunPlan(NamedTuple):
    """`wait` has a deadline, `queue` has none, `hold` also removes the runner Job, and `note` only makes an Event.

    `write` is for a run whose job has succeeded, and whose artifacts are still to be written. `skip` takes a run as
    having run.
    """

    step: Step
    problem: Problem | None = None


class Runners(NamedTuple):
    """A run's Jobs, and the pods of ours."""

    job: Json | None
    # One that launches by itself: the old operator's, or one with an image built on its runner.
    old_job: Json | None
    pods: list[Json]

    @classmethod
    def among(cls, run: Run, jobs: list[Json], pods: list[Json]) -> "Runners":
        owned = [job for job in jobs if _owner_uid(job) == run.uid and "deletionTimestamp" not in job["metadata"]]
        job = next((job for job in owned if not _is_old_style(job)), None)
        old_job = next((job for job in owned if _is_old_style(job)), None)
        current = job or old_job
        # A replaced Job's pods linger for a moment, and tell nothing about the new one.
        uid = current["metadata"]["uid"] if current else None
        return cls(job, old_job, [pod for pod in pods if pod["metadata"]["labels"].get(JOB_UID_LABEL) == uid])


def plan_for(
    kube: Kube, run: Run, runners: Runners, busy_trigger: BusyTrigger = none_busy, waits: Waits | None = None
) -> RunPlan:
    if run.deleting:
        return RunPlan("leave")
    if run.finished and not _deserves_another_try(run):
        return RunPlan("retire")
    if run.owes_artifacts:
        return RunPlan("write")
    if run.started_by_old_operator or (runners.old_job and not run.intent):
        return RunPlan("adopt")
    if run.intent.get("byOldRunner") and not run.job_id:
        return _plan_old_runner(kube, run, runners)
    if not run.intent and (plan := _plan_unlaunched(kube, run, runners, busy_trigger, waits)):
        return plan
    return _plan_runner(kube, run, runners)


def _owner_uid(document: Json) -> str | None:
    return next((str(owner["uid"]) for owner in document["metadata"].get("ownerReferences") or []), None)


def _deserves_another_try(run: Run) -> bool:
    """A run that was refused never launched, so an edit may put it right."""
    if is_taken_as_run(run):
        return is_asked_for(run)
    edited = run.status.get("observedGeneration", run.generation) != run.generation
    return edited and not run.intent and run.result_reason != "Canceled"


def _plan_unlaunched(
    kube: Kube, run: Run, runners: Runners, busy_trigger: BusyTrigger, waits: Waits | None
) -> RunPlan | None:
    if run.wants_cancel:
        return RunPlan("end", NOT_LAUNCHED_CANCEL)
    if is_from_before(run):
        return RunPlan("skip")
    if run.option("suspend"):
        return RunPlan("hold", TransientError("Suspended", "The run is suspended. Remove spec.suspend to launch it."))
    if restored := [label for label in RESTORE_LABELS if label in run.labels]:
        removal = " ".join(f"{label}-" for label in restored)
        message = (
            "This run was restored from a backup that does not show whether it ran, so it is held. "
            f"To launch it: kubectl label -n {run.namespace} {run.kind.lower()} {run.name} {removal}"
        )
        return RunPlan("hold", TransientError("RestoredFromBackup", message))
    if not is_taken_as_run(run):
        if is_skipped(kube, run):
            return RunPlan("skip")
        if hold := recreation_hold(kube, run):
            return RunPlan("queue", hold)
    edited = run.status.get("observedGeneration") != run.generation
    missing = None if edited else run.runner_record.get("notFound")
    if is_running(runners.pods) and not (edited or missing):
        return None
    try:
        # The runner cannot see the namespace's other resources, so it leaves this verdict to the operator.
        if missing and (run.runner_record.get("replacements") or not needs_a_declared_object(kube, run)):
            raise PermanentError(missing["reason"], missing["message"])
        # Dependencies come first, because one of them may write a Secret that this run reads.
        if hindrance := hindering_dependency(kube, run, busy_trigger, waits):
            # A wrong spec is refused now, and not after the wait.
            pod_plan(run)
            return plan_wait(run, hindrance)
        check_prerequisites(kube, run)
    except PermanentError as problem:
        return RunPlan("end", problem)
    except TransientError as problem:
        if problem.reason == "ClusterUnavailable":
            raise
        return plan_wait(run, Hindrance(problem))
    return RunPlan("start") if missing or (runners.job and _generation_of(runners.job) != run.generation) else None


def _plan_runner(kube: Kube, run: Run, runners: Runners) -> RunPlan:
    death = last_death(runners.pods)
    if runners.job is None or has_ended(runners.job) or any(map(is_stranded, runners.pods)):
        if run.runner_record.get("replacements", 0) < MAX_REPLACEMENTS:
            return RunPlan("start", death)
        cause = death or TransientError("RunnerLost", "Something keeps ending or deleting it.")
        return RunPlan(
            "end", PermanentError(cause.reason, f"The runner Job was lost {MAX_REPLACEMENTS + 1} times. {cause}")
        )
    if hindrance := hindrance_of(runners.job, runners.pods, lambda uid: _newest_warning(kube, run, uid)):
        return plan_wait(run, hindrance)
    if death and not is_running(runners.pods):
        return RunPlan("queue", death)
    return RunPlan("note", death) if death and death.message != run.runner_record.get("lastLoss") else RunPlan("leave")


def _plan_old_runner(kube: Kube, run: Run, runners: Runners) -> RunPlan:
    if run.labelled_job_id:
        return RunPlan("adopt")
    if runners.old_job is None or has_ended(runners.old_job) or any(map(is_stranded, runners.pods)):
        # The old runner labels a workflow only once it has succeeded, so this is all that a failed one leaves.
        if words := run.status.get("error_message"):
            return RunPlan("end", PermanentError("OldRunnerFailed", f"The old-style runner reported: {words}"))
        message = (
            "An old-style runner was started for this run, but it left no job id, so whether AWX launched is unknown. "
            f"Look in AWX, and at `kubectl logs job/{run.name}`; then create a new run if you need one."
        )
        return RunPlan("end", PermanentError("LaunchUnconfirmed", message))
    hindrance = hindrance_of(runners.old_job, runners.pods, lambda uid: _newest_warning(kube, run, uid))
    return plan_wait(run, hindrance) if hindrance else RunPlan("leave")


def plan_wait(run: Run, hindrance: Hindrance) -> RunPlan:
    if hindrance.queued:
        return RunPlan("queue", hindrance.problem)
    deadline = run.seconds("start_deadline")
    limit = deadline if hindrance.patience is None else min(deadline, hindrance.patience)
    since = run.status.get("waitingSince")
    if (seconds_since(since) if since else 0) >= limit:
        setting = "start_deadline" if limit == deadline else ""
        return RunPlan("end", gave_up(hindrance.problem, limit, setting) if limit else hindrance.problem)
    problem = hindrance.problem
    return RunPlan("wait", TransientError(problem.reason, f"{problem.message} The run waits for up to {limit} s."))


def _newest_warning(kube: Kube, run: Run, uid: str) -> Json | None:
    """One list serves a whole sweep. The API server reads all the namespace's Events for a list, however narrow."""
    warnings = kube.list(path_to("v1", "Event", run.namespace), fields="type=Warning")
    events = (event for event in warnings if event["involvedObject"].get("uid") == uid)
    return max(events, key=lambda event: str(event.get("lastTimestamp") or ""), default=None)


def _is_old_style(job: Json) -> bool:
    containers = job["spec"]["template"]["spec"]["containers"]
    return all(variable["name"] != "BELFRY_RUN" for each in containers for variable in each.get("env") or [])


def _generation_of(job: Json) -> int:
    return int(job["metadata"].get("annotations", {}).get(GENERATION_ANNOTATION, 0))
