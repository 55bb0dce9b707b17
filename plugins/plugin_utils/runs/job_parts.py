"""The jobs that make up a run's job, which are a workflow's nodes or a template's slices, and their artifacts."""

import json
from collections.abc import Iterator

from ..awx.client import Awx, AwxRefused
from ..awx.job_replies import LEFT_OUT, ROOM
from ..awx.transport import ReplyTooLarge
from ..documents import Json, named_keys
from ..problems import PermanentError
from .awx_jobs import job_path
from .run import ENDED

# AWX refuses a workflow that contains itself, so this only bounds the number of calls.
MAX_NESTING = 10
# Ascender adds such artifacts to every job, to say which hosts changed or failed.
_ADDED_BY_SERVER = "ascender_stats_"


class JobUnreadable(PermanentError):
    """It is gone, or this user may not read it."""


def spawned_jobs(awx: Awx, workflow: Json, *, only_open: bool = False, depth: int = 0) -> Iterator[Json]:
    """A summary (id, type, name, status) of each job so far, nested workflows' too, or just those still open.

    Execute on a workflow does not let a user read the workflows nested in it. Those are marked `unread`.
    """
    for node in awx.list(job_path(workflow) + "workflow_nodes/"):
        job = node.get("summary_fields", {}).get("job")
        if not job:
            continue
        # AWX last changes a node when it starts the node's job.
        job = job | {"parent": workflow["id"], "reached": node.get("modified")}
        nested: list[Json] = []
        if job["type"] == "workflow_job" and depth < MAX_NESTING and not (only_open and job["status"] in ENDED):
            try:
                nested = list(spawned_jobs(awx, job, only_open=only_open, depth=depth + 1))
            except AwxRefused as refusal:
                if refusal.status == 401:
                    raise
                job = job | {"unread": True}
        yield job
        yield from nested


def parts_of(awx: Awx, job: Json) -> list[Json]:
    """Oldest first. A plain job is its own only part."""
    return sorted(spawned_jobs(awx, job), key=lambda part: part["id"]) if job["type"] == "workflow_job" else [job]


def detail_of(awx: Awx, part: Json) -> Json:
    """Empty for a node that runs no playbook, and for a job that this user may not read."""
    try:
        return awx.get(job_path(part)) if part["type"] == "job" else {}
    except ReplyTooLarge:
        return {}
    except AwxRefused as refusal:
        # A token that is being rotated is worth waiting for. A missing role is not.
        if refusal.status == 401:
            raise
        return {}


def is_unread(part: Json, detail: Json) -> bool:
    return not detail and (part["type"] == "job" or "unread" in part)


def are_hidden(job: Json) -> bool:
    """With `_ansible_no_log: true` among them, AWX shows a notice in place of all. A task's `no_log` hides none."""
    return isinstance(job.get("artifacts"), str)


def published(job: Json, key: str = "") -> Json:
    """The playbook's artifacts. Of those that the server has added, only `key`."""
    artifacts = (job.get("artifacts") or {}).items()
    return {name: value for name, value in artifacts if name == key or not name.startswith(_ADDED_BY_SERVER)}


def all_artifacts(awx: Awx, job: Json, key: str = "") -> Json:
    """A later job's win. Raises PermanentError rather than give only some, unless they include `key`."""
    artifacts: Json = {}
    for part in reversed(parts_of(awx, job)):
        detail = job if part is job else detail_of(awx, part)
        title = f'"{part["name"]}" (job {part["id"]})'
        if is_unread(part, detail):
            message = f"The artifacts of {title} could not be read. The AWX user needs the read role on its template."
            raise JobUnreadable("ArtifactsUnavailable", message)
        if are_hidden(detail):
            raise PermanentError(
                "ArtifactsUnavailable",
                f"AWX hides the artifacts of {title}, because its playbook set `_ansible_no_log` among them. Take that "
                "key out of `set_stats`. `write_artifacts_to` with a `secret` keeps them out of status and logs.",
            )
        artifacts = published(detail, key) | artifacts
        if key and key in artifacts:
            break
        if LEFT_OUT in detail or len(json.dumps(artifacts, ensure_ascii=False)) > ROOM:
            names = f", such as {named_keys(detail[LEFT_OUT][:3])}" if LEFT_OUT in detail else ""
            message = f"The artifacts of {title} are too large to read{awx.redactor.text(names)}. Publish less."
            raise PermanentError("ArtifactsUnavailable", message)
    return artifacts
