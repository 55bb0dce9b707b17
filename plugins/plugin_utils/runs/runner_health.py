"""Why a runner Job has no working pod, read from the Job, its pods and their Events."""

from collections.abc import Callable
from typing import NamedTuple

from ..conditions import condition_in
from ..documents import Json, seconds_since, shorten
from ..problems import TransientError

# A registry may only be busy, but nobody should wait ten minutes to hear of a typing error.
IMAGE_PULL_SECONDS = 90
# A pod that is merely on its way gets this long before its Events are read.
GRACE_SECONDS = 5
# A pod whose runner has exited gets this long to end by itself, as it does when its sidecars are native ones.
SIDECAR_GRACE_SECONDS = 10
# The runner has recorded an unsuccessful end, so another pod would have nothing to do.
EXIT_UNSUCCESSFUL = 3
RUNNER_CONTAINER = "runner"
_NEVER_PULLED = ("InvalidImageName", "ErrImageNeverPull")
_NOT_PULLED = ("ErrImagePull", "ImagePullBackOff")
_NOT_CREATED = ("CreateContainerConfigError", "CreateContainerError")

# Takes an object's UID, and gives its newest Warning Event, if any.
WarningReader = Callable[[str], Json | None]


class Hindrance(NamedTuple):
    problem: TransientError
    # Queueing is the cluster's business and has no deadline.
    queued: bool = False
    # A limit below the run's start_deadline.
    patience: int | None = None


def has_ended(job: Json) -> bool:
    return any(condition_in(job.get("status", {}), name).get("status") == "True" for name in ("Complete", "Failed"))


def is_running(pods: list[Json]) -> bool:
    return any(pod["status"].get("phase") == "Running" and not is_stranded(pod) for pod in pods)


def is_stranded(pod: Json) -> bool:
    """Whether the runner has exited, and only an injected sidecar keeps its pod, and so its Job, from ending."""
    ending = _container_state(pod["status"]).get("terminated")
    if not ending or pod["status"].get("phase") in ("Succeeded", "Failed"):
        return False
    return seconds_since(ending.get("finishedAt") or pod["status"]["startTime"]) > SIDECAR_GRACE_SECONDS


def hindrance_of(job: Json, pods: list[Json], warning_about: WarningReader) -> Hindrance | None:
    if is_running(pods):
        return None
    if job["spec"].get("suspend"):
        return Hindrance(
            TransientError("Queued", "The runner Job is suspended until its queue admits it."), queued=True
        )
    pending = [pod for pod in pods if pod["status"].get("phase") == "Pending"]
    if pending:
        return _pending_pod(pending[0], warning_about)
    if seconds_since(job["metadata"]["creationTimestamp"]) > GRACE_SECONDS:
        warning = warning_about(job["metadata"]["uid"])
        if warning and warning["reason"] == "FailedCreate" and not job.get("status", {}).get("active"):
            return refusal_to_create("pod", warning["message"])
    return None


def refusal_to_create(what: str, answer: str) -> Hindrance:
    if "exceeded quota" in answer:
        message = f"The runner {what} waits for room in the namespace's quota: {answer[answer.index('exceeded') :]}"
        return Hindrance(TransientError("QuotaExceeded", message), queued=True)
    if "failed calling webhook" in answer:
        message = f"The runner {what} cannot be created until an admission webhook works again: {answer.rstrip('.')}."
        return Hindrance(TransientError("WebhookUnavailable", message))
    return Hindrance(TransientError("RunnerRefused", f"Kubernetes refused the runner {what}: {answer}"))


def last_death(pods: list[Json]) -> TransientError | None:
    failed = [pod for pod in pods if pod["status"].get("phase") == "Failed" or is_stranded(pod)]
    if not failed:
        return None
    pod = max(failed, key=lambda pod: str(pod["status"].get("startTime", "")))
    name, status = pod["metadata"]["name"], pod["status"]
    disruption = condition_in(status, "DisruptionTarget")
    if status.get("reason") == "Evicted" or disruption.get("status") == "True":
        cause = status.get("message") or disruption.get("message") or "no reason given"
        return TransientError("Evicted", f"Runner pod {name} was evicted: {cause.rstrip('. ')}.")
    ending = _container_state(status).get("terminated", {})
    if ending.get("reason") == "OOMKilled":
        return TransientError(
            "OOMKilled", f"Runner pod {name} ran out of memory. Raise the limit in spec.runner.resources."
        )
    cause = f"exit code {ending['exitCode']}" if "exitCode" in ending else status.get("reason", "no reason given")
    if ending.get("reason") == "StartError":
        cause = shorten(ending.get("message", cause), 300)
    return TransientError("RunnerCrashed", f"Runner pod {name} ended early ({cause}). See `kubectl logs {name}`.")


def _pending_pod(pod: Json, warning_about: WarningReader) -> Hindrance | None:
    status = pod["status"]
    scheduling = condition_in(status, "PodScheduled")
    if scheduling.get("reason") == "Unschedulable":
        message = f"No node can take the runner pod yet: {scheduling.get('message', '')}"
        return Hindrance(TransientError("Unschedulable", message), queued=True)
    waiting = _container_state(status).get("waiting", {})
    reason, detail = waiting.get("reason"), waiting.get("message", "")
    if reason in _NEVER_PULLED + _NOT_PULLED:
        image = _runner_container(status)["image"]
        message = f'The runner image "{image}" cannot be pulled. Check its name and the pull secrets. {detail}'
        return Hindrance(
            TransientError("ImagePullBackOff", message), patience=0 if reason in _NEVER_PULLED else IMAGE_PULL_SECONDS
        )
    if reason in _NOT_CREATED:
        return Hindrance(
            TransientError("RunnerNotStarted", f"The runner pod cannot start: {detail}. Check spec.runner.")
        )
    if "startTime" in status and seconds_since(status["startTime"]) > GRACE_SECONDS:
        warning = warning_about(pod["metadata"]["uid"])
        # The kubelet also says FailedMount while its own caches fill, which passes in a moment.
        if warning and warning["reason"] == "FailedMount" and "timed out" not in warning["message"]:
            return Hindrance(TransientError("RunnerNotStarted", f"The runner pod cannot start: {warning['message']}"))
    return None


def _container_state(status: Json) -> Json:
    return dict(_runner_container(status).get("state", {}))


def _runner_container(status: Json) -> Json:
    """A sidecar's status can come first. The old operator's pods have another name for their one container."""
    containers: list[Json] = status.get("containerStatuses") or []
    named = (each for each in containers if each.get("name") == RUNNER_CONTAINER)
    return next(named, containers[0] if len(containers) == 1 else {})
