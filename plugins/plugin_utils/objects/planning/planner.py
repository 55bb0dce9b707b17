"""Finding the record that a resource stands for, and planning the writes to it. Nothing here writes."""

from copy import deepcopy
from typing import NamedTuple

from ...api.names import GROUP
from ...documents import Json
from ...problems import PermanentError, TransientError
from ..plan import Path, Plan
from ..reading.context import ReconcileContext
from ..reading.declared import inherited_generation
from ..secrets.references import take_out_secrets
from .awx_object import AwxObject
from .held_secrets import answer_of, withhold
from .ownership import check_ownership, claim_of, wants_to_own
from .previous_names import find_renamed, warn_of_leftovers
from .references import Missing, case_hint

# From `belfry export`: the record that the manifest was made from. Its Secrets may hold placeholders.
EXPORTED_ANNOTATION = f"{GROUP}/exported-from"


class Written(NamedTuple):
    """What the writes of this reconcile have done, for the plan that checks them."""

    record: int | None
    managed: Json
    paths: list[Path]
    held_secrets: list[Path]


def edition_of(row: Json) -> str:
    return f"{row['id']}@{row.get('modified') or row.get('created')}"


def is_held(document: Json) -> bool:
    """The old operator ignored edits, so what it left may be far from AWX without anyone's wanting that."""
    return bool(inherited_generation(document) == document["metadata"]["generation"])


def may_write(document: Json) -> bool:
    return wants_to_own(document) and not is_held(document)


def plan_object(context: ReconcileContext, awx_object: AwxObject, written: Written | None = None) -> Plan:
    """Puts what it learns of the record into `context.findings`, also if it then raises a Problem."""
    awx_object.read_spec()
    former_secrets = awx_object.digests.recorded_names
    tracked = _tracked_row(awx_object, written)
    row = _identify(context, awx_object, tracked)
    if awx_object.state == "absent":
        return _plan_removal(awx_object, row)
    if awx_object.state == "exists":
        if row is None:
            hint = case_hint(awx_object.reader, awx_object.endpoint, awx_object.name)
            raise Missing("NotInAwx", f"Waiting for someone to create {awx_object} in AWX.", awx_object.name, hint)
        return Plan(row, {})
    awx_object.prepare()
    awx_object.comparer.verbatim = awx_object.may_write and awx_object.is_edited
    awx_object.reader.awx.redactor.add(awx_object.digests.values)
    if row is None and awx_object.may_write:
        awx_object.check_needs()
    _weigh_secrets(awx_object, row, written, is_tracked=tracked is not None)
    # What was declared for another record says nothing about this one. What has left the spec is reset only once.
    managed = written.managed if written else awx_object.resource.status.get("managed")
    plan = awx_object.plan(row, deepcopy(managed or {}) if tracked else {})
    plan.put_in_order()
    withhold(plan.writes, awx_object.digests)
    take_out_secrets(plan.writes, awx_object.secret_values, former_secrets)
    return plan


def plan_deletion(awx_object: AwxObject) -> Plan:
    return _plan_removal(awx_object, awx_object.tracked_row() or _unrecorded_row(awx_object))


def _tracked_row(awx_object: AwxObject, written: Written | None) -> Json | None:
    if not (written and written.record):
        return awx_object.tracked_row() if wants_to_own(awx_object.resource.document) else None
    if row := awx_object.reader.by_id(awx_object.endpoint, written.record):
        return row
    raise TransientError("NotInAwx", f"The {awx_object} went from AWX while it was being written.")


def _identify(context: ReconcileContext, awx_object: AwxObject, tracked: Json | None) -> Json | None:
    findings, owning = context.findings, wants_to_own(awx_object.resource.document)
    if not owning:
        findings |= {"claim": None, "managed": None}
    try:
        row = awx_object.locate(tracked)
    except Missing:
        if awx_object.state != "absent":
            raise
        return tracked if tracked and tracked.get(awx_object.kind.name_field) == awx_object.name else None
    if tracked and awx_object.state == "present":
        if row and row["id"] != tracked["id"]:
            raise PermanentError(
                "Conflict",
                f"This resource's object (id {tracked['id']}) cannot become {awx_object}, because AWX has another "
                f"such (id {row['id']}). Choose another name, or remove that one.",
            )
        row = tracked
    elif row is None and awx_object.state == "present":
        row = find_renamed(awx_object)
    if owning:
        if row and not tracked:
            awx_object.check_adoptable(row)
        check_ownership(awx_object, row)
        findings["claim"] = claim_of(awx_object)
        if row and row["id"] and not tracked and awx_object.state == "present":
            context.events.append(("Adopted", f"Took over {awx_object}, which AWX already had (id {row['id']})."))
    if row and awx_object.state == "present":
        warn_of_leftovers(awx_object, row)
    found = row or {}
    findings |= {"id": found.get("id"), "created": found.get("created"), "url": row and awx_object.link(row)}
    findings["creating"] = None
    if not tracked:
        # Stored with the claim, because the Secrets may arrive only later.
        is_wary = owning and row and (awx_object.has_personal_secrets or _is_exported(awx_object))
        findings |= {"managed": None, "secrets": {"adopted": True} if is_wary else None}
        awx_object.digests.start_anew(findings["secrets"] or {})
    return row


def _is_exported(awx_object: AwxObject) -> bool:
    return EXPORTED_ANNOTATION in awx_object.resource.annotations


def _weigh_secrets(awx_object: AwxObject, row: Json | None, written: Written | None, *, is_tracked: bool) -> None:
    status, digests = awx_object.resource.status, awx_object.digests
    digests.is_exported, digests.is_personal = _is_exported(awx_object), awx_object.has_personal_secrets
    digests.answer, digests.trusting = answer_of(awx_object.resource), not awx_object.may_write
    if written:
        digests.left_out = written.held_secrets
        digests.note_sent(written.paths)
    elif row and is_tracked:
        is_edited = (status.get("secrets") or {}).get("modified") not in (None, row.get("modified"))
        digests.disturbed = awx_object.may_write and is_edited
        origin = awx_object.resource.annotations.get(EXPORTED_ANNOTATION, "").partition("@")[0]
        if origin == str(row["id"]) and not status.keys() & {"secrets", "appliedGeneration", "creating"}:
            # An earlier release adopted the record, and was still waiting for the Secrets.
            digests.start_anew({"adopted": True})


def _unrecorded_row(awx_object: AwxObject) -> Json | None:
    """The object that a write made without its id reaching status, under a release that kept no `creating`."""
    status = awx_object.resource.status
    if status.get("id") or "managed" not in status:
        return None
    try:
        row = awx_object.locate(None)
    except Missing:
        return None
    return row if claim_of(awx_object) == status["claim"] else None


def _plan_removal(awx_object: AwxObject, row: Json | None) -> Plan:
    plan = Plan(row, {})
    if row and (removals := awx_object.removals(row)):
        awx_object.check_removable(row)
        plan.writes += removals
    return plan
