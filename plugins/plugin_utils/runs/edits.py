"""A run launches once, so a later edit does not run. This tells which fields that concerns, and says so in status."""

import hashlib
import json

from ..conditions import MAX_MESSAGE_LENGTH, condition_in
from ..documents import Json, shorten, timestamp
from ..problems import PermanentError
from .run import Run

# These steer the run or its pod. AWX never sees them, so changing one asks for no other job.
_STEERING_FIELDS = (
    "allow_no_hosts",
    "allow_partial_prompts",
    "backoff_limit",
    "cancel",
    "deletion_policy",
    "job_ttl",
    "job_wait_timeout",
    "request_timeout",
    "runner",
    "runner_image",
    "runner_pull_policy",
    "runner_version",
    "start_deadline",
    "suspend",
    "ttl_after_finished",
)
UNKNOWN_EDIT = (
    "The run was edited, and its status does not record the spec that it was launched with. "
    "A run launches once, so any change to what it launches did not run. Create a new run for that."
)


def spec_record(run: Run) -> Json:
    """The status field that later edits are compared with."""
    return {"launchedSpec": {"generation": run.generation, "digests": spec_digests(run)}}


def ignored_edits(run: Run) -> list[str]:
    record = run.status.get("launchedSpec")
    if not record or record.get("generation") == run.generation:
        return []
    then, now = record.get("digests", {}), spec_digests(run)
    return sorted(name for name in then | now if then.get(name) != now.get(name))


def explain_edits(edits: list[str]) -> str:
    fields = ", ".join(f"spec.{name}" for name in edits)
    return f"The edit to {fields} did not run, because a run launches only once. Create a new run, or undo the edit."


def showing_objections(status: Json, edits: list[str], *, no_hosts: bool) -> Json:
    """The status fields that say these edits and that the job matched no host, or that neither is so any more.

    GitOps tools read Ready and Stalled as a verdict on the present spec, so those change once the run has ended.
    Successful, Running and Failure, which RHACM and scripts read, keep the job's result.
    """
    fields: Json = {"ignoredEdits": edits or None}
    result = condition_in(status, "Successful")
    if not (status.get("isFinished") and result):
        return fields
    reason, message = result["reason"], result["message"]
    is_ready = result["status"] == "True"
    if is_ready and no_hosts:
        message = shorten(f"{message} If that is fine, set `allow_no_hosts: true`.", MAX_MESSAGE_LENGTH)
        reason, is_ready = "NoHostsMatched", False
    if edits:
        reason, message = "EditIgnored", shorten(f"{explain_edits(edits)} Before it: {message}", MAX_MESSAGE_LENGTH)
        is_ready = False
    truths = {"Ready": str(is_ready), "Reconciling": "False", "Stalled": str(not is_ready)}

    def verdict(entry: Json) -> Json:
        truth = truths[entry["type"]]
        since = {} if truth == entry["status"] else {"lastTransitionTime": timestamp()}
        return entry | since | {"status": truth, "reason": reason, "message": message}

    conditions = [verdict(entry) if entry["type"] in truths else entry for entry in status["conditions"]]
    return fields | {"conditions": conditions, "message": message}


def spec_digests(run: Run) -> dict[str, str]:
    """Of the values as they are read, so that another spelling of the same value is no edit."""
    digests = {}
    for field in run.declaration.spec.fields:
        spelling = field.spelling_in(run.spec)
        if not spelling or field.name in _STEERING_FIELDS:
            continue
        try:
            value = run.declaration.spec.read_only(run.spec, "spec", field.name).get(field.name)
        except PermanentError:
            value = "unreadable"
        if value not in (field.default, "", [], {}):
            digests[field.name] = hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
    return digests
