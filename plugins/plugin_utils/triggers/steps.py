"""The steps of a trigger's role. Each may be the last for a long time, so each starts from what the cluster holds."""

import contextlib
from collections.abc import Callable

from ..api.names import API_VERSION
from ..api.triggers import DELETION_SECONDS, REPLACED_ANNOTATION, UNRECORDED_ANNOTATION, UNRECORDED_LABEL
from ..conditions import Outcome, Phase, status_for
from ..documents import Json, seconds_since
from ..kube.client import Conflict, Kube, KubeError, NotFound, path_to
from ..kube.recreation import remember_launch
from ..kube.resource import Resource
from ..objects.reporting.wakeups import hasten_sweep_if_awaited
from ..problems import PermanentError, Problem, TransientError, describe_bug
from ..runs.artifact_objects import follow_deletion_policy
from .decision import Decision, decide
from .facts import Facts, RunFacts
from .inputs import KeyNotMade, make_key
from .manifest import run_manifest
from .notices import Notice
from .observe import Observer
from .obstacles import find_obstacles
from .verdict import Verdict

# A reconcile does so much of each and then comes back, so that it does not keep others from its slot.
BATCH = 100
TROUBLE_SECONDS = 10
_NAMESPACE_IS_GOING = "because it is being terminated"


def create_due_runs(trigger: Resource, now: float) -> Json:
    """`refusal` says why one could not be created. The next step reports it, and any other trouble."""
    created: list[str] = []
    failure: Exception | None = None
    try:
        facts = _observe(trigger, now)
        # Only a run that is made up waits for its obstacles to pass, so no other is delayed by asking AWX.
        if facts.still_due:
            find_obstacles(trigger.kube, [facts])
        for due in decide(facts).create[:BATCH]:
            # An admission rule may refuse only this one.
            try:
                trigger.kube.create(run_manifest(trigger, due))
                created.append(due.name)
            except KubeError as error:
                failure = error
    except Exception as error:
        failure = error
    refusal = {}
    if failure:
        problem = _as_problem(failure, "a run could not be created")
        refusal = {"reason": problem.reason, "message": problem.message, "lasts": isinstance(problem, PermanentError)}
    return {"changed": bool(created), "created": created, "refusal": refusal}


def record_trigger(trigger: Resource, now: float, refused: Json) -> Json:
    """Returns the runs to release, cancel and delete, and the seconds after which to come back, or 0."""
    refusal = None
    if refused:
        refusal = (PermanentError if refused["lasts"] else TransientError)(refused["reason"], refused["message"])
    version = trigger.version
    try:
        facts = _observe(trigger, now)
        find_obstacles(trigger.kube, [facts])
        decision = decide(facts)
        verdict = Verdict(decision)
        if trigger.status.get("observedGeneration", trigger.generation) != trigger.generation and not trigger.deleting:
            follow_deletion_policy(trigger, (each.name for each in decision.record.targets.values() if each.uid))
        _write_status(trigger, verdict.outcome(refusal), verdict.status())
        if decision.release:
            remember_launch(trigger)
        _drop_needless_finalizer(trigger)
    except Conflict:
        return _next_steps(None, 1)
    except Exception as error:
        with contextlib.suppress(KubeError, TransientError):
            _write_status(trigger, Outcome.of(_as_problem(error, "the trigger could not be brought up to date")), {})
        return _next_steps(None, 0 if _is_out_of_time(trigger) else TROUBLE_SECONDS)
    for notice in decision.notices:
        trigger.event(notice.reason, notice.message, warning=not isinstance(notice, Notice))
    wait = verdict.wait_seconds()
    if (decision.create and not refusal) or max(map(len, (decision.release, decision.cancel, decision.delete))) > BATCH:
        wait = 1
    elif trigger.deleting:
        wait = 0 if refusal and _NAMESPACE_IS_GOING in refusal.message else wait
        if not wait:
            _warn_of_unfinished_deletion(trigger, decision, verdict)
    return _next_steps(decision, wait) | {"changed": trigger.version != version}


def change_runs(trigger: Resource, lists: Json) -> Json:
    """`again` says that a release was refused. The sweep finds whatever else is left."""
    is_done = {change: _try_change(trigger, change, lists[change]) for change in _CHANGES}
    return {"changed": True, "again": not is_done["release"] and not _is_out_of_time(trigger)}


def _try_change(trigger: Resource, change: str, runs: list[Json]) -> bool:
    """Returns whether it succeeded for every run."""
    failure = None
    for run in runs:
        try:
            _CHANGES[change](
                trigger.kube, path_to(API_VERSION, run["kind"], trigger.namespace, run["name"]), run["uid"]
            )
        except NotFound:
            continue
        except (KubeError, TransientError) as error:
            failure = _as_problem(error, f"the operator could not {change} run {run['name']}")
            if isinstance(error, TransientError):
                break
    if failure:
        trigger.event(failure.reason, failure.message, warning=True)
    return failure is None


def _release(kube: Kube, path: str, uid: str) -> None:
    annotations = kube.request("GET", path)["metadata"].get("annotations", {})
    if UNRECORDED_ANNOTATION in annotations:
        spec = {"suspend": annotations[UNRECORDED_ANNOTATION] == "true" or None}
        metadata = {"uid": uid, "labels": {UNRECORDED_LABEL: None}, "annotations": {UNRECORDED_ANNOTATION: None}}
        kube.patch(path, {"metadata": metadata, "spec": spec})


def _cancel(kube: Kube, path: str, uid: str) -> None:
    kube.patch(path, {"metadata": {"uid": uid, "annotations": {REPLACED_ANNOTATION: "true"}}, "spec": {"cancel": True}})


_CHANGES: dict[str, Callable[[Kube, str, str], None]] = {"cancel": _cancel, "release": _release, "delete": Kube.delete}


def _observe(trigger: Resource, now: float) -> Facts:
    def look() -> Facts:
        return Observer(trigger.kube, trigger.namespace, trigger.name).facts(trigger, now)

    facts = look()
    if isinstance(facts.trouble, KeyNotMade):
        try:
            make_key(trigger.kube, trigger.namespace)
        except KubeError as refusal:
            facts.trouble = _as_problem(refusal, "the Secret with the key for the trigger's digests is missing")
        else:
            facts = look()
    return facts


def _write_status(trigger: Resource, outcome: Outcome, fields: Json) -> None:
    """Raises Conflict if the decision no longer stands. The sweep's annotation alone does not outdate it."""
    before, generation = trigger.status, trigger.generation
    # Progress over many objects changes the message all the time, and is no news.
    is_news = trigger.reason != outcome.reason or (outcome.warning and not trigger.says(outcome))
    fields = status_for(outcome, generation, before) | fields
    try:
        trigger.write_status(fields)
    except Conflict:
        trigger.refresh()
        is_written = all(trigger.status.get(name) == value for name, value in fields.items())
        if not is_written and (trigger.status, trigger.generation) != (before, generation):
            raise
        trigger.write_status(fields)
    if is_news and outcome.phase is not Phase.WORKING:
        trigger.event(outcome.reason, outcome.message, warning=outcome.warning or outcome.phase is Phase.STALLED)
        hasten_sweep_if_awaited(trigger.kube, trigger.name)


def _drop_needless_finalizer(trigger: Resource) -> None:
    """The runtime adds it before each reconcile, and takes it off after a deletion's last."""
    if not trigger.deleting and not trigger.spec.get("on_delete"):
        trigger.mark(drop_finalizer=True)


def _warn_of_unfinished_deletion(trigger: Resource, decision: Decision, verdict: Verdict) -> None:
    spec = decision.facts.spec
    if trigger.spec.get("on_delete") and (spec is None or spec.suspend or verdict.has_on_delete_left):
        message = f"The trigger is deleted although on_delete has not ended. {trigger.status['message']}"
        trigger.event("OnDeleteUnfinished", message, warning=True)


def _is_out_of_time(trigger: Resource) -> bool:
    return trigger.deleting and seconds_since(trigger.metadata["deletionTimestamp"]) > DELETION_SECONDS


def _next_steps(decision: Decision | None, wait_seconds: int) -> Json:
    def references(runs: list[RunFacts]) -> list[Json]:
        return [{"kind": run.kind, "name": run.name, "uid": run.uid} for run in runs[:BATCH]]

    lists = {change: references(getattr(decision, change)) if decision else [] for change in _CHANGES}
    return {**lists, "wait_seconds": wait_seconds}


def _as_problem(error: Exception, what: str) -> Problem:
    if isinstance(error, Problem):
        return error
    if not isinstance(error, KubeError):
        return PermanentError("InternalError", describe_bug(error))
    if error.status in (400, 422):
        return PermanentError("InvalidSpec", f"Kubernetes refused the request, so {what}: {error.message}")
    return TransientError("ClusterRefused", f"Kubernetes refused the request, so {what}: {error.message}")
