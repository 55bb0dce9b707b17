"""One resource, with its runs, its workflow's jobs and what it depends on."""

import contextlib

from belfry.api.runs import RUN_KINDS
from belfry.api.triggers import OBJECT_LABEL, TRIGGER_LABEL
from belfry.documents import Json
from belfry.kube.client import KubeError
from belfry.kube.resource import Resource
from belfry.problems import PermanentError
from belfry.runs.dependencies import Dependency, find, readable_dependencies
from belfry.runs.run import TRIGGER_KIND, Run
from belfry.triggers.manifest import label_value

from .session import Session
from .states import Health
from .tree import MAX_DEPTH, Node

_HEALTH: dict[str, Health] = {"successful": "ready", "running": "working"}
_HEALTH |= dict.fromkeys(("failed", "error", "canceled"), "failed")


def runs_of(session: Session, trigger: Resource, object_name: str | None = None) -> list[Run]:
    """Oldest first."""
    found = session.resources(RUN_KINDS, f"{TRIGGER_LABEL}={label_value(trigger.name)}").resources
    runs = [each for each in found if isinstance(each, Run) and each.result_owner["uid"] == trigger.uid]
    if object_name:
        runs = [each for each in runs if each.labels.get(OBJECT_LABEL) == label_value(object_name)]
    newest = trigger.status.get("lastRun", {}).get("name")
    return sorted(runs, key=lambda run: (run.metadata["creationTimestamp"], run.name == newest))


def details_of(session: Session, resource: Resource) -> Node:
    root = Node.of(resource)
    root.children = _parts(session, resource)
    seen = {resource.uid}
    # A run is drawn above what it depends on.
    todo = [(resource, root.children, 1)]
    for waiting, level, depth in todo:
        for dependency in readable_dependencies(waiting) if isinstance(waiting, Run) else ():
            other = _look_for(session, dependency)
            if isinstance(other, Node):
                level.append(other)
            elif other.uid not in seen:
                seen.add(other.uid)
                level.append(node := _brief(other))
                todo.append((other, node.children if depth < MAX_DEPTH else level, depth + 1))
    return root


def _look_for(session: Session, dependency: Dependency) -> Resource | Node:
    state = "Unreadable"
    with contextlib.suppress(KubeError, PermanentError):
        if found := find(session.kube, session.namespace, dependency):
            return found
        state = "Missing"
    return Node(dependency.kind or "run", dependency.name, "waiting", state)


def _brief(resource: Resource) -> Node:
    node = Node.of(resource)
    node.object = resource.labels.get(OBJECT_LABEL, "")
    if node.health == "ready" or node.state == "Running":
        node.message = ""
    return node


def _parts(session: Session, resource: Resource) -> list[Node]:
    status = resource.status
    if resource.kind != TRIGGER_KIND:
        return _jobs(status) + [Node("host", name, "failed", "failed") for name in status.get("failedHosts", [])]
    runs = runs_of(session, resource)
    if "for_each" not in resource.spec:
        return [_brief(run) for run in runs]
    latest = {run.labels.get(OBJECT_LABEL, run.name): _brief(run) for run in runs}
    for failed in status.get("failedObjects", []):
        node = Node("object", failed["name"], "failed", "failed", failed.get("message", ""))
        latest.setdefault(label_value(failed["name"]), node)
    return [node for _, node in sorted(latest.items())]


def _jobs(status: Json) -> list[Node]:
    """A nested workflow has a lower id than its jobs, so it comes before them."""
    top: list[Node] = []
    nodes: dict[int, Node] = {}
    decided = {each["id"]: each for each in status.get("decisions", [])}
    expiries = {each["id"]: each.get("expires") for each in status.get("approvals", [])}
    for job in status.get("nodes", []):
        kind = job["type"].removeprefix("workflow_") if job["type"] == "workflow_approval" else job["type"]
        node = Node(
            kind.replace("_", " "), f"{job['name']} #{job['id']}", _HEALTH.get(job["state"], "waiting"), job["state"]
        )
        node.since, node.duration = job.get("started", ""), job.get("duration", "")
        if decision := decided.get(job["id"]):
            by = decision.get("by") or decision.get("awxUser")
            node.message = decision["result"] + (f" by {by}" if by else "")
        elif expires := expiries.get(job["id"]):
            node.message = f"Expires at {expires}"
        nodes[job["id"]] = node
        (nodes[job["parent"]].children if job.get("parent") in nodes else top).append(node)
    return top
