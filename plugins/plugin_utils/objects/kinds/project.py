"""Projects: one is Ready once AWX has synced it."""

from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.records import Difference
from .syncs import (
    FAILED,
    NEVER,
    SYNCING,
    as_left_by,
    is_new_revision,
    is_worth_another_sync,
    newest_sync,
    sync_failure,
    wait_briefly,
)

_SOURCE_FIELDS = {"scm_type", "scm_url", "scm_branch", "scm_refspec"}
# Our own status for a project that has had no sync since its `sync_revision` changed.
_DUE = "due"


class Project(AwxObject):
    # While the sync for `sync_revision` has not succeeded: the id of the newest sync that is too old to count.
    _sync_after: int | None = None

    def prepare(self) -> None:
        super().prepare()
        if self.values.get("scm_url"):
            self.values.setdefault("scm_type", "git")
        if self.kind.fields["scm_url"].spelling_in(self.resource.spec) == "repo":
            self.values.setdefault("scm_update_on_launch", True)
        if self.values.get("scm_type") and self.values.pop("local_path", None):
            self.warnings.append("AWX chooses the folder of a project that it syncs, so local_path is ignored.")

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if not self.may_write:
            return difference
        self._note_revision(plan.row)
        if plan.row and self._needs_sync(self._as_requested(plan.row), difference):
            plan.writes.append(Write("sync", "POST", self.endpoint, plan.record, "update", {}, [Change(("sync",))]))
        return difference

    def _note_revision(self, row: Json | None) -> None:
        """Status has both fields before the sync is asked for, so a sync whose reply is lost is found by its id."""
        revision = self.values.get("sync_revision")
        if revision and not self.values.get("scm_type", (row or {}).get("scm_type")):
            self.warnings.append("AWX does not sync a manual project, so sync_revision is ignored.")
            revision = None
        if revision and is_new_revision(self, row):
            self._sync_after = newest_sync(self.reader.awx, row)["id"] if row else 0
        elif revision:
            self._sync_after = self.resource.status.get("syncAfter")
        self.findings |= {"syncRevision": revision or None, "syncAfter": self._sync_after}

    def _as_requested(self, row: Json) -> Json:
        """The record with the state of the sync that `sync_revision` waits for, if it waits for one."""
        if self._sync_after is None:
            return row
        sync = newest_sync(self.reader.awx, row)
        if sync["id"] <= self._sync_after:
            return row | {"status": _DUE}
        return as_left_by(row, sync) | {"scm_revision": sync["scm_revision"] or row["scm_revision"]}

    def _needs_sync(self, row: Json, difference: Difference) -> bool:
        """AWX syncs by itself when the source changes, but not after a corrected credential, say."""
        if (
            not row["scm_type"]
            or row["status"] not in (*FAILED, NEVER, _DUE)
            or difference.body.keys() & _SOURCE_FIELDS
        ):
            return False
        return row["status"] == _DUE or bool(difference.body) or is_worth_another_sync(row, self.resolver)

    def settle(self, row: Json) -> Json:
        def is_syncing() -> bool:
            row.update(self.reader.awx.find(f"projects/{row['id']}/") or {})
            return row["status"] in SYNCING

        if row["status"] in SYNCING:
            wait_briefly(is_syncing)
        return row

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        row = self._as_requested(row)
        self.findings |= {"revision": row.get("scm_revision") or None, "syncId": None}
        if self._sync_after is not None and row["status"] == "successful":
            self.findings["syncAfter"] = None
        # The sync before each job must not take a working project's Ready away.
        is_awaited = just_written or not self.was_in_sync or self._sync_after is not None
        if row["status"] in (NEVER, _DUE) or (row["status"] in SYNCING and is_awaited):
            return Outcome(Phase.WORKING, "Syncing", f"Waiting for AWX to sync {self}.")
        if row["status"] in FAILED:
            advice = "Check scm_url, scm_branch and the credential."
            return sync_failure(self, "project_updates", row, str(self), advice)
        if row["status"] == "missing" and not row["scm_type"]:
            message = f'AWX has no folder "{row["local_path"]}" in its project root. Correct spec.local_path.'
            return Outcome(Phase.STALLED, "FolderMissing", message)
        return None


AWX_OBJECT = Project
