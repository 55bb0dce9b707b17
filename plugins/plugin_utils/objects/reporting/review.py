"""Looking at one resource: either there is work for a reconcile, or an outcome to report. Nothing here writes."""

from dataclasses import dataclass

from ...api.objects import object_kind
from ...conditions import Outcome, Phase
from ...documents import Json, seconds_since
from ...kube.resource import Gone, Resource
from ...problems import PermanentError, Problem, TransientError
from ..plan import Plan, digest, field_names, listed
from ..planning.awx_object import AwxObject
from ..planning.handover import Handover, find_handover, spare_settings
from ..planning.held_secrets import unsent_outcome
from ..planning.own_login import check_writes
from ..planning.ownership import wants_to_own
from ..planning.planner import Written, is_held, may_write, plan_deletion, plan_object
from ..reading.context import ReconcileContext
from ..reading.declared import inherited_generation
from .differences import Differences

DELETION_SECONDS = 300
SUSPENDED = Outcome(Phase.WAITING, "Suspended", "Paused. Remove spec.suspend to go on.")


@dataclass
class Review:
    """At most one of `work`, `outcome` and `problem` is set. With none, there is nothing to do or to say."""

    # Why a reconcile has to write.
    work: str = ""
    outcome: Outcome | None = None
    problem: Problem | None = None
    # With `work`, for an object: what to write.
    awx_object: AwxObject | None = None
    plan: Plan | None = None
    # With `work`: a digest of everything, besides the writes themselves, that could make a refused one succeed.
    circumstances: str = ""
    # For a resource that is being deleted: who gets its object, which then stays.
    handover: Handover | None = None


def review_object(context: ReconcileContext, written: Written | None = None) -> Review:
    resource = context.resource
    if resource.deleting and not _deletes_its_object(resource):
        return Review()
    context.findings["differences"] = None
    if resource.spec.get("suspend"):
        if resource.deleting:
            return Review(problem=PermanentError("Suspended", "The resource was suspended."))
        return Review(outcome=SUSPENDED)
    awx_object = None
    try:
        awx_object = AwxObject.of(resource, context.reader, context.cluster, context.digests)
        awx_object.may_write = may_write(resource.document)
        if resource.deleting and (handover := find_handover(awx_object)):
            return Review(handover=handover)
        plan = plan_deletion(awx_object) if resource.deleting else plan_object(context, awx_object, written)
        if resource.deleting:
            spare_settings(awx_object, plan)
        if plan.writes and awx_object.may_write:
            check_writes(awx_object.reader.awx, plan.writes, awx_object.secret_values.values())
            work = f"differs in {listed(field_names(plan.writes))}" if plan.row else "missing in AWX"
            if written and not plan.obstacle and all(write.origin is None for write in plan.writes):
                # What is left holds no secret, so the next pass must not send those of this one again.
                _record_secrets(context, awx_object, plan)
            versions = (context.digests.version, context.connection_secret.version, awx_object.resolver.seen)
            return Review(work, awx_object=awx_object, plan=plan, circumstances=digest(*versions))
        return Review(outcome=None if resource.deleting else _outcome(context, awx_object, plan, written is not None))
    except Gone:
        raise
    except Exception as error:
        return Review(problem=context.as_problem(error))
    finally:
        context.findings |= awx_object.findings if awx_object else {}


def deletion_wait(resource: Resource, problem: Problem) -> int:
    """For how many more seconds a deletion waits for this trouble to pass. With 0, the object is left in AWX."""
    left = DELETION_SECONDS - seconds_since(resource.metadata["deletionTimestamp"])
    is_hopeless = not isinstance(problem, TransientError) or problem.reason == "SecretMissing"
    return 0 if left <= 0 or is_hopeless else int(left) + 1


def absent_outcome(context: ReconcileContext, description: str) -> Outcome:
    context.findings |= dict.fromkeys(("id", "created", "url", "managed", "secrets", "retry"))
    context.findings["appliedGeneration"] = context.generation
    return Outcome(Phase.READY, "Absent", f"AWX has no {description}, as the spec asks.")


def fields_for_old_readers(resource: Resource, outcome: Outcome, *, has_written: bool) -> Json:
    status, is_error = resource.status, outcome.phase is Phase.STALLED
    fields: Json = {"inheritedGeneration": inherited_generation(resource.document)}
    for field in object_kind(resource.kind).status:
        if field.name == "error":
            fields["error"] = is_error
        elif field.name.endswith("Result"):
            same_spec = status.get("observedGeneration") == resource.generation or is_held(resource.document)
            changed = has_written or (same_spec and bool((status.get(field.name) or {}).get("changed")))
            fields[field.name] = {"changed": changed} | ({"status": "error"} if is_error else {})
    return fields


def _deletes_its_object(resource: Resource) -> bool:
    is_ours = may_write(resource.document) and resource.status.get("claim")
    return bool(is_ours) and resource.spec.get("deletion_policy") == "Delete"


def _outcome(context: ReconcileContext, awx_object: AwxObject, plan: Plan, just_written: bool) -> Outcome:
    findings = context.findings
    findings["retry"] = None
    if awx_object.state == "present" and wants_to_own(awx_object.resource.document):
        findings["managed"] = plan.managed
    if plan.row:
        awx_object.observe(plan.row)
    if plan.writes:
        findings["differences"] = Differences(awx_object, plan).for_status() if plan.row else None
        return _difference(awx_object, plan)
    if awx_object.state == "absent" or plan.row is None:
        return absent_outcome(context, str(awx_object))
    findings["appliedGeneration"] = context.generation
    if awx_object.may_write:
        _record_secrets(context, awx_object, plan)
    row = awx_object.settle(plan.row) if just_written else plan.row
    if obstacle := awx_object.readiness(row, just_written=just_written):
        return obstacle
    # An object that was Ready stays so while something that it names is edited.
    if not awx_object.was_in_sync:
        awx_object.check_references_ready()
    if awx_object.may_write and (unsent := unsent_outcome(context.digests, str(awx_object))):
        return unsent
    verb = "exists" if awx_object.state == "exists" else "matches the spec"
    warnings = [*awx_object.resolver.warnings, *awx_object.warnings]
    return Outcome(
        Phase.READY, "InSync", " ".join([f"In AWX, {awx_object} {verb}.", *warnings]), warning=bool(warnings)
    )


def _record_secrets(context: ReconcileContext, awx_object: AwxObject, plan: Plan) -> None:
    modified = (plan.row or {}).get("modified") if awx_object.modified_means_edited else None
    context.findings["secrets"] = context.digests.record(modified)


def describe_difference(awx_object: AwxObject, plan: Plan, fields: str) -> str:
    if awx_object.state == "absent":
        return f"In AWX, {awx_object} still exists."
    return f"In AWX, {awx_object} {fields if plan.row else 'does not exist'}."


def _difference(awx_object: AwxObject, plan: Plan) -> Outcome:
    why = (
        "The resource is from before the upgrade, so nothing is written until its spec is next edited."
        if is_held(awx_object.resource.document)
        else "Nothing is written, because of spec.observe_only."
    )
    found = describe_difference(awx_object, plan, f"differs from the spec in {listed(field_names(plan.writes))}")
    return Outcome(Phase.STALLED, "Differs", f"{found} {why}")
