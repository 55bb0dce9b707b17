"""The tasks of an AnsibleAccess's reconcile, as the action plugins take them: compare, take each step, and report.

The plan names only users and steps. Each step looks again before it writes, so no token or password is ever in a file.
"""

import json
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from ... import metrics
from ...api.names import FINALIZER, NUDGE_ANNOTATION
from ...documents import Json, seconds_since
from ...kube.client import Kube
from ...kube.resource import Gone, Resource
from ..executing.awx_target import modules_for
from ..executing.retry import asked_pause, problem_record
from ..reading.cluster_cache import ClusterCache
from ..reading.context import ReconcileContext
from ..reporting.status import Reporter, outcome_of
from .failures import MAX_PAUSE_SECONDS
from .login import STEPS, Login
from .review import AccessReview, is_in_place, review_access
from .state import AccessState
from .writes import WRITES

# AWX takes its time over a password, and a task has a time limit. Further namespaces get the next reconcile.
MAX_USERS_PER_RECONCILE = 25
FIRST_DELETION_PAUSE_SECONDS = 10
# A step goes on to other namespaces until its failures have cost this long, as two requests that hang do.
MAX_WASTED_SECONDS = 45


@dataclass
class AccessPlan:
    resource: Json
    generation: int
    nudge: str | None
    began: float
    # Set in place of steps, if a deletion has to wait.
    wait_seconds: int = 0
    server_answers: Json = field(default_factory=dict)
    # By username: the steps to take, and those that were taken, each with its failure or None.
    steps: dict[str, list[str]] = field(default_factory=dict)
    taken: dict[str, Json] = field(default_factory=dict)

    @classmethod
    def load(cls, file: str) -> "AccessPlan":
        return cls(**json.loads(Path(file).read_text()))

    def save(self, file: str) -> None:
        Path(file).write_text(json.dumps(vars(self)))


def compare(kube: Kube, reference: Json, folder: str) -> Json:
    """Plans the steps. If there are none, it reports the outcome, and the reconcile is `done`."""
    context = ReconcileContext(Resource.live(kube, reference), ClusterCache(kube))
    resource = context.resource
    identity = {
        "kind": resource.kind,
        "metadata": {key: resource.metadata[key] for key in ("name", "namespace", "uid")},
    }
    plan = AccessPlan(identity, context.generation, resource.annotations.get(NUDGE_ANNOTATION), time.time())
    review = review_access(context)
    if review.work:
        # Recorded first, so that a Secret is still found if this process dies after deleting its user.
        _record_unfinished(context, review)
        plan.steps = dict(islice(review.steps.items(), MAX_USERS_PER_RECONCILE))
        plan.server_answers = context.reader.awx.server.answers
    else:
        plan.wait_seconds = _conclude(context, plan, review)
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    if not (plan.steps or plan.wait_seconds):
        return {"changed": False, "done": True, "steps": []}
    file = f"{folder}/belfry-plan-{resource.uid}.json"
    plan.save(file)
    steps = [step for step in STEPS if any(step in each for each in plan.steps.values())]
    return {"changed": False, "done": False, "steps": steps, "why": review.work, "file": file}


def perform(kube: Kube, result: Json, steps: Mapping[str, str]) -> Json:
    """Trouble goes into the plan, for the last task to report: the runtime retries a failed task at once."""
    plan, modules, written = AccessPlan.load(result["file"]), modules_for(steps, STEPS), []
    for step in STEPS:
        if step in modules and any(step in each for each in plan.steps.values()):
            written += _take(kube, plan, step, modules[step])
    plan.save(result["file"])
    return {"changed": bool(written), "namespaces": list(dict.fromkeys(written))}


def report(kube: Kube, result: Json) -> Json:
    """Looks at what the steps have done. With `wait_seconds`, the resource needs another reconcile after that time."""
    plan = AccessPlan.load(result["file"])
    Path(result["file"]).unlink()
    if plan.wait_seconds:
        return {"changed": False, "wait_seconds": plan.wait_seconds}
    context = _context(kube, plan)
    if context.generation != plan.generation:
        return {"changed": bool(plan.taken), "wait_seconds": 1}
    review = review_access(context, plan.taken)
    if review.work:
        _record_unfinished(context, review)
    wait_seconds = 1 if review.work else _conclude(context, plan, review)
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    return {"changed": bool(plan.taken), "wait_seconds": wait_seconds}


def _take(kube: Kube, plan: AccessPlan, step: str, module: str) -> list[str]:
    """Returns the namespaces for which it wrote. It looks afresh, because the steps before it have written."""
    context, state, written, wasted_seconds = _context(kube, plan), None, [], 0.0
    # After an edit, the runtime has another reconcile waiting.
    usernames = [name for name, steps in plan.steps.items() if step in steps and context.generation == plan.generation]
    for username in usernames:
        began = time.monotonic()
        try:
            state = state or AccessState(context)
            if (login := Login(state, username)).needs(step):
                WRITES[step](login, module)
                plan.taken.setdefault(username, {})[step] = None
                written.append(login.namespace)
        except Gone:
            raise
        except Exception as error:
            problem = context.as_problem(error)
            plan.taken.setdefault(username, {})[step] = problem_record(problem)
            wasted_seconds += time.monotonic() - began
            if state is None or asked_pause(problem) or wasted_seconds >= MAX_WASTED_SECONDS:
                break
    metrics.count("belfry_awx_errors_total", context.failed_calls)
    return written


def _context(kube: Kube, plan: AccessPlan) -> ReconcileContext:
    context = ReconcileContext(Resource.live(kube, plan.resource), ClusterCache(kube))
    context.server_answers = plan.server_answers
    return context


def _record_unfinished(context: ReconcileContext, review: AccessReview) -> None:
    """The nudge stays unanswered, so that the sweep leaves the resource to its reconciles."""
    resource = context.resource

    def write() -> None:
        if review.meanwhile and resource.generation == context.generation:
            resource.report(review.meanwhile, context.findings)
        else:
            resource.write_status(context.findings)

    resource.retry_on_conflict(write)


def _conclude(context: ReconcileContext, plan: AccessPlan, review: AccessReview) -> int:
    """Returns the seconds for which a deletion has to wait. It waits for as long as a user that it made may be left."""
    resource = context.resource
    if resource.deleting:
        if not (review.problem and is_in_place(resource) and (resource.status | context.findings).get("users")):
            return 0
        review.problem.message += (
            f" The resource stays until its users are deleted in AWX. To leave them there, with their tokens, "
            f"remove its finalizer {FINALIZER}."
        )
    if outcome := outcome_of(review):
        Reporter(context, plan.nudge, plan.began).report(outcome, context.findings)
    if not is_in_place(resource):
        resource.mark(drop_finalizer=True)
    if not resource.deleting:
        return 0
    waited = seconds_since(resource.metadata["deletionTimestamp"])
    return int(min(MAX_PAUSE_SECONDS, max(FIRST_DELETION_PAUSE_SECONDS, waited)))
