"""Finding the record that a resource stands for, and planning the writes to it. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ...api.names import GROUP
from ...documents import Json
from ...kube.client import KubeError
from ...problems import PermanentError, Problem, TransientError, invalid_spec
from ..plan import Found, Path, Plan, in_order
from ..secrets.references import take_out_secrets
from .awx_object import AwxObject
from .behaviour import behaviour_of, prepared_spec, with_whole_spec
from .deletion_notice import deadline_in, removing_notice
from .held_secrets import answer_of, withhold
from .ownership import check_ownership, claim_of
from .policy import Policy
from .previous_names import find_renamed, leftover_warnings
from .records import Comparer
from .references import Missing, case_hint

# From `belfry export`: the record that the manifest was made from. Its Secrets may hold placeholders.
EXPORTED_ANNOTATION = f"{GROUP}/exported-from"
_MANAGING = Policy(owns=True, is_held=False)


class Written(NamedTuple):
    """What the writes of this reconcile have done, for the plan that checks them."""

    record: int | None
    managed: Json
    paths: list[Path]
    held_secrets: list[Path]


class Planned(NamedTuple):
    """`findings` tell status which record it is. They hold even if `trouble` has left the plan without writes."""

    awx_object: AwxObject
    plan: Plan
    findings: Json
    events: Sequence[tuple[str, str]] = ()
    trouble: Problem | KubeError | None = None


def edition_of(row: Json) -> str:
    return f"{row['id']}@{row.get('modified') or row.get('created')}"


def plan_object(awx_object: AwxObject, policy: Policy, written: Written | None = None) -> Planned:
    findings: Json = {}
    events: list[tuple[str, str]] = []
    try:
        awx_object = with_whole_spec(awx_object)
        former_secrets = awx_object.digests.recorded_names
        tracked = _tracked(awx_object, policy, written)
        findings |= {} if policy.owns else {"claim": None, "managed": None}
        if (located := _locate(awx_object, tracked, policy)) is None:
            plan = _plan_removal(awx_object, _if_still_named(awx_object, tracked), policy)
            return Planned(awx_object, plan, findings, events, plan.refusal)
        findings |= located.findings
        found = _choose(awx_object, tracked, located)
        findings |= _claim(awx_object, tracked, found, policy)
        is_present = awx_object.state == "present"
        if policy.owns and is_present and found.row and found.row["id"] and not tracked.row:
            adoption = f"Took over {awx_object}, which {awx_object.place} already had (id {found.row['id']})."
            events.append(("Adopted", adoption))
        if not tracked.row:
            awx_object.digests.start_anew(findings["secrets"] or {})
        if awx_object.state == "absent":
            plan = _plan_removal(awx_object, found, policy)
        elif awx_object.state == "exists":
            plan = _plan_nothing(awx_object, found)
        else:
            # What was declared for another record says nothing about this one. What has left the spec is reset once.
            managed = written.managed if written else awx_object.resource.status.get("managed")
            found = replace(found, before=managed) if tracked.row and managed else found
            if policy.may_write and found.row and deadline_in(found.row):
                return Planned(awx_object, _plan_rescue(awx_object, found, found.row), findings, events)
            warnings = leftover_warnings(awx_object, found)
            awx_object, of_spec = _prepared(awx_object, found, policy)
            _weigh_secrets(awx_object, found.row, policy, written, is_tracked=tracked.row is not None)
            plan = _plan_writes(awx_object, found, policy, [*warnings, *of_spec])
            withhold(plan.writes, awx_object.digests)
            take_out_secrets(plan.writes, awx_object.secrets.taken, former_secrets)
    except (Problem, KubeError) as trouble:
        return Planned(awx_object, Plan(), findings, events, trouble)
    return Planned(awx_object, plan, findings, events, plan.refusal)


def plan_deletion(awx_object: AwxObject) -> Plan:
    """For a resource that is being deleted, and whose policy lets it take its object along."""
    found = behaviour_of(awx_object.kind).identity.tracked(awx_object)
    return _plan_removal(awx_object, found if found.row else _unrecorded(awx_object, found), _MANAGING)


def plan_unclaimed(awx_object: AwxObject, conflict: Problem) -> Plan:
    """For an object that Belfry makes for itself. It asks no other resource, and raises `conflict` for a namesake."""
    awx_object, identity = with_whole_spec(awx_object), behaviour_of(awx_object.kind).identity
    tracked = identity.tracked(awx_object)
    located = _locate(awx_object, tracked, _MANAGING) or tracked
    if located.row and not (tracked.row and located.row["id"] == tracked.row["id"]):
        raise conflict
    awx_object = replace(awx_object, values=prepared_spec(awx_object).values)
    return _plan_writes(awx_object, replace(located, row=tracked.row), _MANAGING, [])


def _tracked(awx_object: AwxObject, policy: Policy, written: Written | None) -> Found:
    if not (written and written.record):
        return behaviour_of(awx_object.kind).identity.tracked(awx_object) if policy.owns else Found()
    if row := awx_object.reader.by_id(awx_object.endpoint, written.record):
        return Found(row)
    raise TransientError("NotInAwx", f"The {awx_object} went from AWX while it was being written.")


def _locate(awx_object: AwxObject, tracked: Found, policy: Policy) -> Found | None:
    """None if the object has to be absent, and AWX lacks even the place where it would be."""
    try:
        located = behaviour_of(awx_object.kind).identity.locate(awx_object, tracked)
    except Missing:
        if awx_object.state != "absent":
            raise
        return None
    if located.unmanageable and policy.may_write:
        raise located.unmanageable
    return located


def _if_still_named(awx_object: AwxObject, tracked: Found) -> Found:
    is_named = tracked.row and tracked.row.get(awx_object.kind.name_field) == awx_object.name
    return tracked if is_named else Found()


def _choose(awx_object: AwxObject, tracked: Found, located: Found) -> Found:
    """The resource keeps the record that it has. Otherwise it takes the one with its name, or an earlier name."""
    if awx_object.state != "present":
        return located
    if not tracked.row:
        return located if located.row else replace(located, row=find_renamed(awx_object, located))
    if located.row and located.row["id"] != tracked.row["id"]:
        raise PermanentError(
            "Conflict",
            f"This resource's object (id {tracked.row['id']}) cannot become {awx_object}, because AWX has another "
            f"such (id {located.row['id']}). Choose another name, or remove that one.",
        )
    return located if located.row is tracked.row else replace(located, row=tracked.row)


def _claim(awx_object: AwxObject, tracked: Found, found: Found, policy: Policy) -> Json:
    """The status fields that say which record it is. Raises a Problem if the resource cannot have that one."""
    behaviour, row = behaviour_of(awx_object.kind), found.row
    findings: Json = {}
    if policy.owns:
        if row and not tracked.row:
            behaviour.identity.check_adoptable(awx_object, row, found.scope)
        findings["claim"] = claim_of(awx_object, found.scope)
        check_ownership(awx_object, found, findings["claim"])
    findings |= {
        "id": (row or {}).get("id"),
        "created": (row or {}).get("created"),
        "url": row and behaviour.identity.link(awx_object, row, found.home),
        "creating": found.creating if policy.may_write else None,
    }
    if not tracked.row:
        # Stored with the claim, because the Secrets may arrive only later.
        is_wary = policy.owns and row and (behaviour.has_personal_secrets or _is_exported(awx_object))
        findings |= {"managed": None, "secrets": {"adopted": True} if is_wary else None}
    return findings


def _prepared(awx_object: AwxObject, found: Found, policy: Policy) -> tuple[AwxObject, Sequence[str]]:
    """The object as a kind plans with it, and the warnings about its spec."""
    kind, reader, digests = awx_object.kind, awx_object.reader, awx_object.digests
    values, warnings = prepared_spec(awx_object)
    reader.awx.redactor.add(digests.values)
    # The schema asks for these too, but not of a resource that was stored before it.
    if found.row is None and policy.may_write and (lacking := [need for need in kind.needs if not values.get(need)]):
        raise invalid_spec(f"spec.{lacking[0]} is required to create {awx_object}.")
    # An edit is applied to the letter, while a repair leaves alone what an earlier release did differently.
    comparer = Comparer(reader, awx_object.resolver, digests, verbatim=policy.may_write and awx_object.is_edited)
    is_repair = policy.may_write and not awx_object.is_edited
    return replace(awx_object, values=values, comparer=comparer, keeps_inherited_faults=is_repair), warnings


def _plan_writes(awx_object: AwxObject, found: Found, policy: Policy, warnings: list[str]) -> Plan:
    behaviour = behaviour_of(awx_object.kind)
    plan = behaviour.plan(awx_object, found)
    if policy.may_write:
        plan = behaviour.for_writing(awx_object, plan)
    if not (plan.writes or warnings):
        return plan
    return replace(plan, writes=[] if plan.refusal else in_order(plan.writes), warnings=warnings + plan.warnings)


def _plan_rescue(awx_object: AwxObject, found: Found, row: Json) -> Plan:
    """The notice of `unmanaged: Delete` goes first and by itself, since the rest of the spec may have to wait."""
    write = removing_notice(found.home + awx_object.endpoint, row.get("gateway") or row)
    rescued = TransientError("DeletionCanceled", f"The {awx_object} was about to be deleted as undeclared, and stays.")
    return Plan(found, [write], found.before, obstacle=rescued)


def _plan_removal(awx_object: AwxObject, found: Found, policy: Policy) -> Plan:
    if not found.row:
        return Plan(found)
    behaviour = behaviour_of(awx_object.kind)
    plan = behaviour.plan_removal(awx_object, found, found.row)
    if policy.may_write:
        plan = behaviour.for_removing(awx_object, plan)
    if plan.writes:
        behaviour.check_removable(awx_object, found, found.row)
    return plan


def _plan_nothing(awx_object: AwxObject, found: Found) -> Plan:
    if found.row is None:
        hint = case_hint(awx_object.reader, awx_object.endpoint, awx_object.name)
        message = f"Waiting for someone to create {awx_object} in {awx_object.place}."
        raise Missing("NotInAwx", message, awx_object.name, hint)
    return Plan(found)


def _is_exported(awx_object: AwxObject) -> bool:
    return EXPORTED_ANNOTATION in awx_object.resource.annotations


def _weigh_secrets(
    awx_object: AwxObject, row: Json | None, policy: Policy, written: Written | None, *, is_tracked: bool
) -> None:
    status, digests = awx_object.resource.status, awx_object.digests
    digests.is_exported = _is_exported(awx_object)
    digests.is_personal = behaviour_of(awx_object.kind).has_personal_secrets
    digests.answer, digests.trusting = answer_of(awx_object.resource), not policy.may_write
    if written:
        digests.left_out = written.held_secrets
        digests.note_sent(written.paths)
    elif row and is_tracked:
        is_edited = (status.get("secrets") or {}).get("modified") not in (None, row.get("modified"))
        digests.disturbed = policy.may_write and is_edited
        origin = awx_object.resource.annotations.get(EXPORTED_ANNOTATION, "").partition("@")[0]
        if origin == str(row["id"]) and not status.keys() & {"secrets", "appliedGeneration", "creating"}:
            # An earlier release adopted the record, and was still waiting for the Secrets.
            digests.start_anew({"adopted": True})


def _unrecorded(awx_object: AwxObject, tracked: Found) -> Found:
    """The object that a write made without its id reaching status, under a release that kept no `creating`."""
    status = awx_object.resource.status
    if status.get("id") or "managed" not in status:
        return Found()
    try:
        found = _locate(awx_object, tracked, _MANAGING)
    except Missing:
        return Found()
    return found if found and claim_of(awx_object, found.scope) == status["claim"] else Found()
