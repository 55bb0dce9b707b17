"""Projects: one is Ready once AWX has synced it."""

import json
import re
import time

from ...conditions import Outcome, Phase
from ...documents import Json, seconds_since, shorten
from ..subject import Subject

SYNCING = ("new", "pending", "waiting", "running")
FAILED = ("failed", "error", "canceled")
# A longer sync is left to the sweep, so that it holds up no other reconcile.
SETTLE_SECONDS = 10
RESYNC_SECONDS = 600


class Project(Subject):
    def prepare(self) -> None:
        super().prepare()
        if self.values.get("scm_url"):
            self.values.setdefault("scm_type", "git")
        if self.kind.fields["scm_url"].spelling_in(self.resource.spec) == "repo":
            self.values.setdefault("scm_update_on_launch", True)
        if self.values.get("scm_type") and self.values.pop("local_path", None):
            self.warnings.append("AWX chooses the folder of a project that it syncs, so local_path is ignored.")

    def settle(self, row: Json) -> Json:
        # A corrected credential, say, starts no sync by itself.
        if row["scm_type"] and row["status"] in (*FAILED, "never updated"):
            row = self._sync(row)
        deadline = time.monotonic() + SETTLE_SECONDS
        while row["status"] in SYNCING and time.monotonic() < deadline:
            time.sleep(0.5)
            row = self.read_again(row) or row
        return row

    def readiness(self, row: Json, *, may_write: bool, just_written: bool) -> tuple[Outcome | None, Json]:
        if may_write and not just_written and self._is_worth_another_sync(row):
            row = self._sync(row)
        fields: Json = {"revision": row.get("scm_revision") or None, "syncId": None}
        status = self.resource.status
        # The sync before each job must not take a working project's Ready away.
        is_routine = self.resource.reason == "InSync" and status.get("observedGeneration") == self.resource.generation
        if row["status"] == "never updated" or (row["status"] in SYNCING and (just_written or not is_routine)):
            return Outcome(Phase.WORKING, "Syncing", f"Waiting for AWX to sync {self}."), fields
        if row["status"] in FAILED:
            sync = _last_sync_id(row)
            known = self.resource.reason == "SyncFailed" and status.get("syncId") == sync
            message = status["message"] if known else self._sync_failure(sync)
            return Outcome(Phase.STALLED, "SyncFailed", message), fields | {"syncId": sync}
        if row["status"] == "missing" and not row["scm_type"]:
            message = f'AWX has no folder "{row["local_path"]}" in its project root. Correct spec.local_path.'
            return Outcome(Phase.STALLED, "FolderMissing", message), fields
        return None, fields

    def _is_worth_another_sync(self, row: Json) -> bool:
        if not row["scm_type"] or row["status"] not in (*FAILED, "never updated"):
            return False
        ended = row.get("last_job_run") or row["created"]
        credential = self.resolver.seen.get(f"credentials/{row['credential']}")
        return seconds_since(ended) > min(RESYNC_SECONDS, seconds_since(credential) if credential else RESYNC_SECONDS)

    def _sync(self, row: Json) -> Json:
        self.view.awx.post(f"projects/{row['id']}/update/")
        return row | {"status": "pending"}

    def _sync_failure(self, sync: int | None) -> str:
        awx = self.view.awx
        update = awx.find(f"project_updates/{sync}/") if sync else None
        cause = ""
        if update and not update.get("event_processing_finished", True):
            time.sleep(1)  # The last lines of output come after the final status.
        if update:
            output = awx.get(f"project_updates/{sync}/stdout/", {"format": "json"})["content"]
            cause = failure_in(output) or update.get("job_explanation") or f"the sync ended as {update['status']}."
        return (
            f"AWX could not sync {self}: {shorten(awx.redactor.text(cause), 800) or 'its record has been removed.'} "
            "Check scm_url, scm_branch and the credential."
        )


def failure_in(output: str) -> str:
    """What the last failed task of a sync said."""
    plain = re.sub(r"\x1b\[[0-9;]*[A-Za-z]", "", output)
    lines = re.findall(r"(?m)^(?:fatal: \[.*?\]: \w+! => |ERROR! )(.*)$", plain)
    if not lines:
        return ""
    try:
        result = json.loads(lines[-1])
        text = str(result.get("msg") or result.get("stderr") or lines[-1])
    except (ValueError, AttributeError):
        text = lines[-1]
    return " ".join(re.sub(r"://[^/@\s]*@", "://", text).split())


def _last_sync_id(row: Json) -> int | None:
    summary = row.get("summary_fields", {})
    return (summary.get("last_update") or summary.get("last_job") or {}).get("id")


SUBJECT = Project
