"""What a resource's status says, also where the operator has yet to see it, or the old operator wrote it."""

from typing import Literal, NamedTuple

from belfry.conditions import condition_in
from belfry.kube.resource import Resource
from belfry.runs.dependencies import has_verdict
from belfry.runs.run import Run

Health = Literal["ready", "working", "waiting", "failed"]


class State(NamedTuple):
    health: Health
    reason: str
    message: str

    @property
    def has_ended(self) -> bool:
        return self.health in ("ready", "failed")


def is_seen(resource: Resource) -> bool:
    return resource.status.get("observedGeneration") == resource.generation


def state_of(resource: Resource) -> State:
    status = resource.status
    message = str(status.get("message") or status.get("error_message") or "")
    if isinstance(resource, Run) and resource.started_by_old_operator and resource.finished:
        is_ready = resource.result.get("status") == "successful"
        return State("ready", "Successful", message) if is_ready else State("failed", "JobFailed", message)
    if not is_seen(resource):
        return State("working", "Pending", "The operator has not looked at the present spec yet.")
    if has_verdict(resource):
        return State("ready" if _holds(resource, "Ready") else "failed", resource.reason, message)
    return State("working" if _holds(resource, "Running") else "waiting", resource.reason, message)


def _holds(resource: Resource, condition: str) -> bool:
    return condition_in(resource.status, condition).get("status") == "True"
