"""What the syncs of projects and of inventory sources have in common."""

import json
import re
import time
from collections.abc import Callable

from ...awx.client import Awx
from ...conditions import Outcome, Phase
from ...documents import Json, seconds_since, shorten
from ...slots import slot_released
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation
from ..planning.references import Resolver

SYNCING = ("new", "pending", "waiting", "running")
FAILED = ("failed", "error", "canceled")
NEVER = "never updated"
# A longer sync is left to the sweep, so that it holds up no other reconcile.
SETTLE_SECONDS = 10
POLL_SECONDS = 0.5
RESYNC_SECONDS = 600


@slot_released()
def wait_briefly(is_syncing: Callable[[], bool]) -> None:
    deadline = time.monotonic() + SETTLE_SECONDS
    while is_syncing() and time.monotonic() < deadline:
        time.sleep(POLL_SECONDS)


def after_brief_wait(awx_object: AwxObject, row: Json, is_busy: Callable[[Json], bool]) -> Json:
    """The record once the server has had a moment for what a write has started."""
    latest = dict(row)

    def is_still_busy() -> bool:
        latest.update(awx_object.reader.awx.find(f"{awx_object.endpoint}/{row['id']}/") or {})
        return is_busy(latest)

    if is_busy(row):
        wait_briefly(is_still_busy)
    return latest


def is_worth_another_sync(row: Json, resolver: Resolver) -> bool:
    """After a failure: whether enough time has passed, or the credential has changed since."""
    ended = row.get("last_job_run") or row["created"]
    credential = resolver.seen.get(f"credentials/{row['credential']}")
    return seconds_since(ended) > min(RESYNC_SECONDS, seconds_since(credential) if credential else RESYNC_SECONDS)


def has_unknown_files(project: Json) -> bool:
    """Whether AWX has yet to learn what is in a project."""
    is_synced = project.get("scm_revision") or project["status"] == "successful"
    return bool(project["scm_type"]) and (project["status"] in SYNCING or not is_synced)


def may_sync(project: Json) -> bool:
    return bool(project["scm_type"] and project["summary_fields"].get("user_capabilities", {}).get("start", True))


def last_sync_id(row: Json) -> int | None:
    summary = row.get("summary_fields", {})
    return (summary.get("last_update") or summary.get("last_job") or {}).get("id")


def newest_sync(awx: Awx, row: Json) -> Json:
    """Of a project or a source, whether it has ended or not. Without any, its `id` is 0."""
    query: Json = {"order_by": "-id", "page_size": 1}
    if row["type"] == "project":
        # The other type only fetches, for a job, the revision that the project has already.
        page = awx.get(f"projects/{row['id']}/project_updates/", query | {"job_type": "check"})
    else:
        page = awx.get(f"inventory_sources/{row['id']}/inventory_updates/", query)
    return next(iter(page["results"]), {"id": 0})


def as_left_by(row: Json, sync: Json) -> Json:
    """The record as if this sync were its last. AWX shows whichever ended last, which can be an older one."""
    summary = row["summary_fields"] | {"last_update": {"id": sync["id"]}}
    return row | {"status": sync["status"], "last_job_run": sync["finished"], "summary_fields": summary}


def is_new_revision(awx_object: AwxObject, row: Json | None) -> bool:
    """Whether `sync_revision` asks for a sync of this record that status does not know of yet."""
    status, revision = awx_object.resource.status, awx_object.values.get("sync_revision")
    is_same_record = row is not None and status.get("id") in (None, row["id"])
    return bool(revision) and not (is_same_record and revision == status.get("syncRevision"))


def sync_failure(awx_object: AwxObject, endpoint: str, row: Json, what: str, advice: str) -> Observation:
    """The output of a failed sync is read once. While status has that sync's id, its message is kept."""
    status, sync = awx_object.resource.status, last_sync_id(row)
    if awx_object.resource.reason == "SyncFailed" and status.get("syncId") == sync:
        message = status["message"]
    else:
        cause = _cause_of_failure(awx_object.reader.awx, endpoint, sync)
        message = f"AWX could not sync {what}: {cause.rstrip('.')}. {advice}"
    return Observation(Outcome(Phase.STALLED, "SyncFailed", message), {"syncId": sync})


def _cause_of_failure(awx: Awx, endpoint: str, sync: int | None) -> str:
    update = awx.find(f"{endpoint}/{sync}/") if sync else None
    if not update:
        return "its record has been removed."
    if not update.get("event_processing_finished", True):
        time.sleep(1)  # The last lines of output come after the final status.
    output = awx.get(f"{endpoint}/{sync}/stdout/", {"format": "json"})["content"]
    cause = failure_in(output) or update.get("job_explanation") or f"the sync ended as {update['status']}."
    return shorten(awx.redactor.text(cause), 800)


def failure_in(output: str) -> str:
    """What the last failed task of a sync said, or why no inventory was parsed."""
    plain = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", output)
    lines = re.findall(r"(?m)^(?:fatal: \[.*?\]: \w+! => |ERROR! |\[ERROR\]: )(.*)$", plain)
    if not lines:
        return ""
    try:
        result = json.loads(lines[-1])
        text = str(result.get("msg") or result.get("stderr") or lines[-1])
    except (ValueError, AttributeError):
        # Ansible wraps these warnings, and the first is from the plugin that the file names.
        warning = re.search(r"(?ms)^\[WARNING\]: +(?:\* )?((?:Failed|Unable) to parse.*?)(?=^\[|^ERROR|^  |\Z)", plain)
        text = f"{lines[-1]} {warning[1] if warning else ''}"
    return " ".join(re.sub(r"://[^/@\s]*@", "://", text).split())
