"""The tasks of an object's reconcile, as the action plugins take them: compare, write, and report."""

import time
from collections.abc import Mapping
from pathlib import Path

from .. import metrics
from ..api.names import API_VERSION, NUDGE_ANNOTATION
from ..api.objects import ENDPOINTS
from ..documents import Json
from ..kube.client import Kube
from ..kube.resource import Resource
from ..problems import PermanentError, Problem
from .executing.executor import known_ids
from .executing.locks import object_lock
from .executing.progress import Progress, attempt_digest
from .executing.retry import problem_in, problem_record, retry_record, standing_failure
from .executing.writer import Writer
from .plan import RECORD, changed_paths, field_names, listed, union
from .planning.planner import Written
from .planning.references import ANY_DELETION
from .reading.cluster_cache import ClusterCache
from .reading.context import ReconcileContext
from .reading.declared import declared_name
from .reporting.events import write_events
from .reporting.review import Review, absent_review, review_object
from .reporting.status import Reporter
from .reporting.wakeups import hasten_sweep_if_awaited

# A reconcile whose writes leave something to do is followed by another, as after copying an inventory.
MAX_PASSES = 4


def compare(kube: Kube, reference: Json, folder: str) -> Json:
    """Plans the writes. If there are none, it reports the outcome, and the reconcile is `done`."""
    context = ReconcileContext(Resource.live(kube, reference), ClusterCache(kube))
    resource, reporter = context.resource, Reporter(context)
    identity = {key: resource.metadata[key] for key in ("name", "namespace", "uid")}
    progress = Progress(
        {"apiVersion": API_VERSION, "kind": resource.kind, "metadata": identity, "endpoint": ENDPOINTS[resource.kind]},
        context.generation,
        resource.annotations.get(NUDGE_ANNOTATION),
        time.time(),
    )
    # Once the claim is in status, another resource for the same object finds that and writes nothing.
    with object_lock(resource.kind, "" if resource.kind == "AnsibleSettings" else declared_name(resource.document)):
        review = _unless_disruptive(context, review_object(context), progress.nudge)
        if review.work:
            _begin(context, review, progress)
        else:
            progress.wait_seconds = reporter.conclude(review)
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    if not (review.work or progress.wait_seconds):
        return {"changed": False, "done": True, "steps": []}
    file = f"{folder}/belfry-plan-{resource.uid}.json"
    progress.save(file)
    steps = list(dict.fromkeys(write.step for write in progress.writes))
    return {"changed": False, "done": False, "steps": steps, "why": review.work, "id": progress.record, "file": file}


def perform(kube: Kube, plan: Json, steps: Mapping[str, str]) -> Json:
    progress = Progress.load(plan["file"])
    count = Writer(kube, progress).perform(steps)
    progress.save(plan["file"])
    return {"changed": bool(count), "writes": count, "id": progress.record, "stopped": bool(progress.failure)}


def call_module(kube: Kube, plan: Json, name: str, arguments: Json) -> Json:
    progress = Progress.load(plan["file"])
    result = Writer(kube, progress).call_module(name, arguments)
    progress.save(plan["file"])
    return {"changed": bool(result.get("changed")), "id": result.get("id"), "stopped": bool(progress.failure)}


def report(kube: Kube, plan: Json) -> Json:
    """Looks at what the writes have done. With `wait_seconds`, the resource needs another reconcile after that time."""
    progress = Progress.load(plan["file"])
    Path(plan["file"]).unlink()
    if progress.wait_seconds:
        return {"changed": False, "wait_seconds": progress.wait_seconds}
    context = ReconcileContext(Resource.live(kube, progress.resource), ClusterCache(kube))
    resource = context.resource
    is_whole = not (progress.pending or progress.failure)
    own = [write.event for write in progress.writes[: progress.done] if write.event]
    for event in (*own, *(progress.events if is_whole else ())):
        resource.event(*event)
        metrics.count("belfry_drift_repairs_total", int(event[0] == "DriftRepaired"))
    if resource.generation != progress.generation:
        # The runtime has another reconcile waiting, which finds the record by what is in status.
        return {"changed": bool(progress.done), "wait_seconds": int(resource.deleting)}
    review = _review_writes(context, progress)
    if review.work:
        context.record(context.findings)
        wait_seconds = 1
    else:
        wait_seconds = Reporter(context, progress.nudge, progress.began).conclude(review, has_written=progress.done > 0)
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    if not wait_seconds:
        hasten_sweep_if_awaited(kube, ANY_DELETION if resource.deleting else declared_name(resource.document))
    return {"changed": bool(progress.done), "wait_seconds": wait_seconds}


def _unless_disruptive(context: ReconcileContext, review: Review, nudge: str | None) -> Review:
    """The operator's restart must not stop an object for an edit that is known to fail. Someone's asking may."""
    status, writes = context.resource.status, review.plan.writes if review.plan else []
    if nudge != status.get("lastHandledReconcile") or not any(write.rescue for write in writes):
        return review
    failure = standing_failure(status.get("retry") or {}, attempt_digest(review.circumstances, writes))
    return Review(problem=failure) if failure else review


def _begin(context: ReconcileContext, review: Review, progress: Progress) -> None:
    awx_object, plan = review.awx_object, review.plan
    assert awx_object
    assert plan
    secret = context.connection_secret
    progress.description, progress.writes, progress.managed = str(awx_object), plan.writes, plan.managed
    progress.connection = {"secret": secret.name, "version": secret.version}
    progress.connection |= {"server": context.reader.awx.server.answers, "timeout": context.timeout}
    progress.secret_versions, progress.held_secrets = context.digests.versions, list(map(list, context.digests.held))
    progress.circumstances, progress.previous_retry = review.circumstances, context.resource.status.get("retry") or {}
    progress.is_draft = plan.first_name == awx_object.draft_name or awx_object.is_draft(plan.row)
    progress.events = write_events(awx_object, plan, is_adopted=bool(context.events))
    progress.obstacle = problem_record(plan.obstacle) if plan.obstacle else None
    progress.ids = known_ids(plan.row)
    if plan.writes[0].step != "delete" and (plan.row or plan.first_name):
        # Recorded first, so that a field is reset later even if this process dies half way.
        context.findings["managed"] = union(plan.before, plan.managed)
    if plan.first_name:
        # If the reply is lost and the spec is then edited, only this leads to the record.
        scope = {field: number or 0 for field, number in plan.found.scope.items()}
        context.findings["creating"] = {"name": plan.first_name, "host": context.connection.host, "scope": scope}
    if "ungranted" in progress.previous_retry:
        # These writes may grant those roles after all.
        context.findings["retry"] = {key: value for key, value in progress.previous_retry.items() if key != "ungranted"}
    context.record(context.findings)
    context.announce()


def _review_writes(context: ReconcileContext, progress: Progress) -> Review:
    if failure := progress.failure:
        context.findings["retry"] = failure
        is_new = progress.is_draft or progress.writes[0].creates == RECORD
        if is_new and not (progress.record or failure["passing"]):
            context.findings |= dict.fromkeys(("id", "created", "url", "creating", "managed"))
        return Review(problem=problem_in(failure))
    if progress.pending:
        step = progress.pending[0].step
        return Review(problem=PermanentError("InternalError", f'The role has no task for the step "{step}".'))
    if progress.obstacle:
        context.findings["retry"] = None
        return Review(problem=problem_in(progress.obstacle))
    if progress.writes[0].step == "delete":
        review = Review() if context.resource.deleting else absent_review(context.resource, progress.description)
        context.findings |= review.findings
        return review
    if _connection_version(context) == progress.connection["version"]:
        context.server_answers = progress.connection["server"]
        held = list(map(tuple, progress.held_secrets))
        written = Written(progress.record, progress.managed, changed_paths(progress.writes), held)
        return _unless_endless(context, review_object(context, written), progress)
    return Review("its connection has changed")


def _connection_version(context: ReconcileContext) -> str | None:
    try:
        return context.connection_secret.version
    except Problem:
        return None


def _unless_endless(context: ReconcileContext, review: Review, progress: Progress) -> Review:
    """What is left to write gets another pass, unless the last pass left the same."""
    if not review.plan:
        return review
    attempt, previous = attempt_digest(review.circumstances, review.plan.writes), progress.previous_retry
    passes = previous.get("passes", 0) + 1
    if attempt not in (previous.get("left"), previous.get("circumstances")) and passes < MAX_PASSES:
        context.findings["retry"] = {"left": attempt, "passes": passes}
        return review
    problem = PermanentError(
        "NotKept",
        f"AWX accepted {listed(field_names(review.plan.writes))}, but shows another value. "
        "It may be read-only, or AWX may have rewritten it: look it up there, and put that form in the spec.",
    )
    context.findings["retry"] = retry_record(problem, attempt, previous)
    return Review(problem=problem)
