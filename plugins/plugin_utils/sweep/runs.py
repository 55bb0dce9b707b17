"""The sweep's pass over runs: dead runners, arrived Secrets, passed deadlines, and finished runs that changed."""

import contextlib
from collections import defaultdict
from collections.abc import Iterator

from ..api.names import (
    API_VERSION,
    EXPIRY_ANNOTATION,
    FINISHED_LABEL,
    GENERATION_ANNOTATION,
    RUN_LABEL,
    STATE_LABEL,
)
from ..api.runs import RUN_KINDS
from ..conditions import Outcome, Phase
from ..documents import Json, seconds_since
from ..kube.client import Kube, KubeError, path_to
from ..kube.resource import Gone
from ..kube.snapshot import Snapshot
from ..problems import describe_bug
from ..runs.expiry import is_managed
from ..runs.plan import Plan, Runners, plan_for
from ..runs.run import Run
from ..runs.steps import jobs_named_for

# Runs that found the Job quota full are retried this many at a time, oldest first, as each try costs a reconcile.
QUOTA_RETRIES_PER_SWEEP = 10
UIDS_PER_LIST = 200


def list_runs(kube: Kube, namespace: str | None, *, finished: bool) -> Iterator[Run]:
    """Finished runs are many, so only their metadata is read."""
    for kind in RUN_KINDS:
        selector = FINISHED_LABEL if finished else f"!{FINISHED_LABEL}"
        for item in kube.list(path_to(API_VERSION, kind, namespace), labels=selector, metadata_only=finished):
            yield Run(kube, {**item, "kind": kind})


def sweep_finished(run: Run) -> str | None:
    """The watch's selector hides these runs, deletions and edits included, so some must be brought back into it."""
    if run.labels.get(FINISHED_LABEL, run.uid) != run.uid:
        why = "its finished label was copied from another run"
    elif run.deleting:
        why = "it is being deleted" if run.has_finalizer else ""
    elif run.annotations.get(GENERATION_ANNOTATION) != str(run.generation):
        why = "it was edited"
    else:
        return _delete_if_expired(run)
    return _nudge(run, why, {FINISHED_LABEL: None, STATE_LABEL: None}) if why else None


def sweep_open(kube: Kube, namespace: str | None, runs: list[Run]) -> Iterator[str]:
    # A run without a status is still in the runtime's queue.
    runs = sorted((run for run in runs if run.status), key=lambda run: run.metadata["creationTimestamp"])
    if not runs:
        return
    jobs = _by_run(kube, path_to("batch/v1", "Job", namespace), runs)
    pods = _by_run(kube, path_to("v1", "Pod", namespace), runs)
    snapshot = Snapshot(kube)
    quota_retries: defaultdict[str, int] = defaultdict(int)
    for run in runs:
        # The old operator's Jobs have no label of ours.
        own_jobs = jobs_named_for(run) if run.intent.get("byOldRunner") else jobs[run.uid]
        try:
            plan = plan_for(snapshot, run, Runners.among(run, own_jobs, pods[run.uid]))
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            # Tenants may write status, and one that is mangled must not stop the sweep for everyone.
            yield f"{run.kind} {run.namespace}/{run.name}: {describe_bug(error)}"
            continue
        if plan.step == "start" and run.reason == "QuotaExceeded":
            quota_retries[run.namespace] += 1
            if quota_retries[run.namespace] > QUOTA_RETRIES_PER_SWEEP:
                continue
        if is_news(run, plan, has_job=bool(own_jobs)) and (line := _nudge(run, _why(plan))):
            yield line


def is_news(run: Run, plan: Plan, *, has_job: bool) -> bool:
    if plan.step in ("wait", "queue", "hold") and plan.problem:
        # What Kubernetes says about a pod changes its wording all the time.
        if has_job:
            return run.reason != plan.problem.reason
        return not run.says(Outcome(Phase.WAITING, plan.problem.reason, plan.problem.message))
    return plan.step != "leave"


def _why(plan: Plan) -> str:
    return plan.problem.reason if plan.problem else f"it is ready to {plan.step}"


def _by_run(kube: Kube, path: str, runs: list[Run]) -> defaultdict[str, list[Json]]:
    """Asks by UID, so that the Jobs and pods that finished runs left behind are not read."""
    found: defaultdict[str, list[Json]] = defaultdict(list)
    for start in range(0, len(runs), UIDS_PER_LIST):
        uids = ",".join(run.uid for run in runs[start : start + UIDS_PER_LIST])
        for item in kube.list(path, labels=f"{RUN_LABEL} in ({uids})"):
            item["metadata"].pop("managedFields", None)
            found[item["metadata"]["labels"][RUN_LABEL]].append(item)
    return found


def _nudge(run: Run, why: str, labels: Json | None = None) -> str | None:
    with contextlib.suppress(Gone, KubeError):
        run.nudge(why, labels=labels)
        return f"{run.kind} {run.namespace}/{run.name}: {why}"
    return None


def _delete_if_expired(run: Run) -> str | None:
    try:
        expired = seconds_since(run.annotations[EXPIRY_ANNOTATION]) >= 0
    except (KeyError, ValueError, TypeError):
        return None
    if not expired or is_managed(run):
        return None
    run.kube.delete(run.path, run.uid)
    return f"{run.kind} {run.namespace}/{run.name}: deleted after ttl_after_finished"
