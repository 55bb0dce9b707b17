"""Projects: one is Ready once AWX has synced it."""

from ...conditions import Outcome, Phase
from ...documents import Json
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation, Spec
from ..planning.saving import saved_fields
from .syncs import (
    FAILED,
    NEVER,
    SYNCING,
    after_brief_wait,
    as_left_by,
    is_new_revision,
    is_worth_another_sync,
    newest_sync,
    sync_failure,
)

_SOURCE_FIELDS = {"scm_type", "scm_url", "scm_branch", "scm_refspec"}
# Our own status for a project that has had no sync since its `sync_revision` changed.
_DUE = "due"


class Project(Behaviour):
    """Until the sync for `sync_revision` has succeeded, `status.syncAfter` is the newest that is too old to count."""

    def prepare(self, awx_object: AwxObject) -> Spec:
        values = dict(awx_object.values)
        if values.get("scm_url"):
            values.setdefault("scm_type", "git")
        if awx_object.kind.fields["scm_url"].spelling_in(awx_object.resource.spec) == "repo":
            values.setdefault("scm_update_on_launch", True)
        if values.get("scm_type") and values.pop("local_path", None):
            return Spec(values, ["AWX chooses the folder of a project that it syncs, so local_path is ignored."])
        return Spec(values)

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        plan += _plan_revision(awx_object, plan.row)
        if not (plan.row and _needs_sync(awx_object, plan, _as_requested(awx_object, plan, plan.row))):
            return plan
        sync = Write("sync", "POST", awx_object.endpoint, plan.record, "update", {}, [Change(("sync",))])
        return plan + Plan(writes=[sync])

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        if just_written:
            row = after_brief_wait(awx_object, row, lambda latest: latest["status"] in SYNCING)
        row = _as_requested(awx_object, plan, row)
        is_requested = plan.findings.get("syncAfter") is not None
        findings = {"revision": row.get("scm_revision") or None, "syncId": None}
        if is_requested and row["status"] == "successful":
            findings["syncAfter"] = None
        # The sync before each job must not take a working project's Ready away.
        is_awaited = just_written or not awx_object.was_in_sync or is_requested
        if row["status"] in (NEVER, _DUE) or (row["status"] in SYNCING and is_awaited):
            return Observation(Outcome(Phase.WORKING, "Syncing", f"Waiting for AWX to sync {awx_object}."), findings)
        if row["status"] in FAILED:
            advice = "Check scm_url, scm_branch and the credential."
            failure = sync_failure(awx_object, "project_updates", row, str(awx_object), advice)
            return Observation(failure.hindrance, findings | failure.findings)
        if row["status"] == "missing" and not row["scm_type"]:
            message = f'AWX has no folder "{row["local_path"]}" in its project root. Correct spec.local_path.'
            return Observation(Outcome(Phase.STALLED, "FolderMissing", message), findings)
        return Observation(findings=findings)


def _plan_revision(awx_object: AwxObject, row: Json | None) -> Plan:
    """Status has both fields before the sync is asked for, so a sync whose reply is lost is found by its id."""
    revision, after, warnings = awx_object.values.get("sync_revision"), None, []
    if revision and not awx_object.values.get("scm_type", (row or {}).get("scm_type")):
        revision, warnings = None, ["AWX does not sync a manual project, so sync_revision is ignored."]
    if revision and is_new_revision(awx_object, row):
        after = newest_sync(awx_object.reader.awx, row)["id"] if row else 0
    elif revision:
        after = awx_object.resource.status.get("syncAfter")
    return Plan(findings={"syncRevision": revision or None, "syncAfter": after}, warnings=warnings)


def _as_requested(awx_object: AwxObject, plan: Plan, row: Json) -> Json:
    """The record with the state of the sync that `sync_revision` waits for, if it waits for one."""
    if (after := plan.findings.get("syncAfter")) is None:
        return row
    sync = newest_sync(awx_object.reader.awx, row)
    if sync["id"] <= after:
        return row | {"status": _DUE}
    return as_left_by(row, sync) | {"scm_revision": sync["scm_revision"] or row["scm_revision"]}


def _needs_sync(awx_object: AwxObject, plan: Plan, row: Json) -> bool:
    """AWX syncs by itself when the source changes, but not after a corrected credential, say."""
    changes = saved_fields(awx_object, plan)
    if not row["scm_type"] or row["status"] not in (*FAILED, NEVER, _DUE) or changes.keys() & _SOURCE_FIELDS:
        return False
    return row["status"] == _DUE or bool(changes) or is_worth_another_sync(row, awx_object.resolver)


BEHAVIOUR = Project()
