"""Projects of Event-Driven Ansible: one is Ready once it has been synced.

The server keeps no record of a sync, so `status.sync` says whether one is owed. It is noted only after the request.
A sync whose reply is lost is therefore repeated, which changes nothing.
"""

from ....awx.server import EDA
from ....conditions import Outcome, Phase
from ....documents import Json, seconds_since, shorten
from ....problems import invalid_spec
from ....secret_names import without_secret_text
from ...plan import Change, Plan, Write
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Observation
from ...planning.saving import saved_fields
from ...secrets.digests import ENCRYPTED
from ..syncs import RESYNC_SECONDS, after_brief_wait
from .records import EdaRecord, waiting

SYNCING = ("pending", "running")
_SOURCE_FIELDS = {"url", "scm_branch", "scm_refspec"}


class EdaProject(EdaRecord):
    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        row, saved = plan.row, saved_fields(awx_object, plan)
        if saved.get("proxy") == ENCRYPTED:
            raise invalid_spec(f"spec.proxy is {ENCRYPTED}, but the server has none to keep. Use spec.proxy_from.")
        revision = awx_object.values.get("sync_revision") or None
        started = {"revision": revision, "due": None}
        if row is None:
            return plan + Plan(findings={"sync": {"revision": revision} if revision else None})
        status = awx_object.resource.status
        noted: Json = (status.get("sync") or {}) if status.get("id") in (None, row["id"]) else {}
        # A sync that is under way may have read the old source.
        idle = [waiting(awx_object, plan, "import_state", SYNCING)] if row["import_state"] in SYNCING else []
        if saved.keys() & _SOURCE_FIELDS or (saved and row["import_state"] == "failed"):
            # Only some versions sync by themselves after an edit. The next pass finds the sync due.
            return plan + Plan(findings={"sync": noted | {"due": True}})
        if not (noted.get("due") or revision not in (None, noted.get("revision")) or _may_work_now(awx_object, row)):
            return plan
        sync = Write("sync", "POST", awx_object.endpoint, plan.record, "sync", {}, [Change(("sync",))])
        sync.remember = ("sync",), started
        return plan + Plan(writes=[*idle, sync])

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        if just_written:
            row = after_brief_wait(awx_object, row, lambda latest: latest["import_state"] in SYNCING)
        findings = {"revision": row["git_hash"] or None}
        said = shorten(" ".join(without_secret_text(row.get("import_error") or "").split()), 800).rstrip(".")
        # A sync that someone else has started must not take a working project's Ready away.
        if row["import_state"] in SYNCING and (just_written or not awx_object.was_in_sync):
            message = f"Waiting for Event-Driven Ansible to sync {awx_object}."
            return Observation(Outcome(Phase.WORKING, "Syncing", message), findings)
        if row["import_state"] == "failed":
            message = f"The sync of {awx_object} failed: {said}. Check url, scm_branch and the credential."
            return Observation(Outcome(Phase.STALLED, "SyncFailed", awx_object.digests.scrub(message)), findings)
        if row["import_state"] == "completed" and said:
            message = f"The {awx_object} has no rulebook: {said}."
            return Observation(Outcome(Phase.STALLED, "NoRulebooks", message), findings)
        return Observation(findings=findings)


def _may_work_now(awx_object: AwxObject, row: Json) -> bool:
    """After a failure: whether enough time has passed, or the credential has changed. A sync moves `modified`."""
    if row["import_state"] != "failed":
        return False
    credential = awx_object.resolver.seen.get(f"{EDA}credentials/{row['credential']}")
    return seconds_since(row["modified"]) > RESYNC_SECONDS or (credential or "") > row["modified"]


BEHAVIOUR = EdaProject()
