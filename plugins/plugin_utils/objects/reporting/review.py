"""Looking at one resource: either there is work for a reconcile, or an outcome to report. Nothing here writes."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ...api.objects import ENDPOINTS, object_kind
from ...awx.naming import place_of
from ...conditions import Outcome, Phase
from ...documents import Json, digest, seconds_since
from ...kube.resource import Gone, Resource
from ...problems import PermanentError, Problem, TransientError
from ...reasons import Trait
from ..plan import Plan, field_names, listed
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Observation, behaviour_of, declare
from ..planning.handover import Handover, find_handover, spare_settings
from ..planning.held_secrets import unsent_outcome
from ..planning.own_login import check_writes
from ..planning.planner import Planned, Written, plan_deletion, plan_object
from ..planning.policy import Policy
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
    # What has been learnt for the resource's status. None clears a field.
    findings: Json = field(default_factory=dict)
    # The Events to make once that is stored, as reason and message.
    events: Sequence[tuple[str, str]] = ()
    # With `outcome`: the names of the objects whose arrival in AWX would change it.
    awaited: Sequence[str] = ()


def review_object(context: ReconcileContext, written: Written | None = None) -> Review:
    """The review's findings and Events also join those that the context has from earlier tasks."""
    resource, policy = context.resource, Policy.of(context.resource.document)
    if resource.deleting and not _deletes_its_object(resource, policy):
        return Review()
    try:
        review = _review(context, policy, written)
    except Exception as error:
        review = _troubled(context, error)
    review.findings = {"differences": None} | review.findings
    context.findings |= review.findings
    context.events += review.events
    return review


def deletion_wait(resource: Resource, problem: Problem) -> int:
    """For how many more seconds a deletion waits for this trouble to pass. With 0, the object is left in AWX."""
    left = DELETION_SECONDS - seconds_since(resource.metadata["deletionTimestamp"])
    is_hopeless = not isinstance(problem, TransientError) or problem.has(Trait.GONE_WITH_NAMESPACE)
    return 0 if left <= 0 or is_hopeless else int(left) + 1


def absent_review(resource: Resource, description: str) -> Review:
    cleared = dict.fromkeys(("id", "created", "url", "managed", "secrets", "retry"))
    outcome = Outcome(
        Phase.READY, "Absent", f"{place_of(ENDPOINTS[resource.kind])} has no {description}, as the spec asks."
    )
    return Review(outcome=outcome, findings=cleared | {"appliedGeneration": resource.generation})


def fields_for_old_readers(resource: Resource, outcome: Outcome, *, has_written: bool) -> Json:
    status, is_error = resource.status, outcome.phase is Phase.STALLED
    fields: Json = {"inheritedGeneration": inherited_generation(resource.document)}
    for name in (each.name for each in object_kind(resource.kind).status):
        if name == "error":
            fields["error"] = is_error
        elif name.endswith("Result"):
            same_spec = resource.generation in (status.get("observedGeneration"), fields["inheritedGeneration"])
            changed = has_written or (same_spec and bool((status.get(name) or {}).get("changed")))
            fields[name] = {"changed": changed} | ({"status": "error"} if is_error else {})
    return fields


def describe_difference(awx_object: AwxObject, plan: Plan, fields: str) -> str:
    if awx_object.state == "absent":
        return f"In {awx_object.place}, {awx_object} still exists."
    return f"In {awx_object.place}, {awx_object} {fields if plan.row else 'does not exist'}."


def _deletes_its_object(resource: Resource, policy: Policy) -> bool:
    is_ours = policy.may_write and resource.status.get("claim")
    return bool(is_ours) and resource.spec.get("deletion_policy") == "Delete"


def _review(context: ReconcileContext, policy: Policy, written: Written | None) -> Review:
    resource = context.resource
    if resource.spec.get("suspend"):
        if resource.deleting:
            return Review(problem=PermanentError("Suspended", "The resource was suspended."))
        return Review(outcome=SUSPENDED)
    awx_object = declare(resource, context.reader, context.cluster, context.digests)
    if not resource.deleting:
        planned = plan_object(awx_object, policy, written)
    elif handover := find_handover(awx_object):
        return Review(handover=handover)
    else:
        plan = spare_settings(awx_object, plan_deletion(awx_object))
        planned = Planned(awx_object, plan, {}, trouble=plan.refusal)
    try:
        review = _troubled(context, planned.trouble) if planned.trouble else _decide(context, planned, policy, written)
    except Exception as error:
        review = _troubled(context, error)
    review.findings = planned.findings | planned.plan.findings | review.findings
    review.events = planned.events
    return review


def _troubled(context: ReconcileContext, error: Exception) -> Review:
    if isinstance(error, Gone):
        raise error
    return Review(problem=context.as_problem(error))


def _decide(context: ReconcileContext, planned: Planned, policy: Policy, written: Written | None) -> Review:
    """Only here do a plan's writes become work."""
    awx_object, plan = planned.awx_object, planned.plan
    if plan.writes and policy.may_write:
        return _work(context, awx_object, plan, written)
    if context.resource.deleting:
        return Review()
    findings: Json = {"retry": None}
    if awx_object.state == "present" and policy.owns:
        findings["managed"] = plan.managed
    seen = behaviour_of(awx_object.kind).observe(awx_object, plan.row) if plan.row else Observation()
    if plan.writes:
        review = _differing(awx_object, plan, policy)
    elif awx_object.state == "absent" or plan.row is None:
        review = absent_review(context.resource, str(awx_object))
    else:
        # A plan that could compare only part of the spec keeps this back.
        findings["appliedGeneration"] = plan.findings.get("appliedGeneration", context.generation)
        findings |= _secrets_in_step(awx_object, plan) if policy.may_write else {}
        plan = replace(plan, warnings=[*plan.warnings, *seen.warnings]) if seen.warnings else plan
        review = _in_step(context, awx_object, plan, policy, just_written=written is not None)
    review.findings = findings | seen.findings | review.findings
    return review


def _work(context: ReconcileContext, awx_object: AwxObject, plan: Plan, written: Written | None) -> Review:
    check_writes(awx_object.reader.awx, plan.writes, awx_object.secrets.taken.values())
    work = f"differs in {listed(field_names(plan.writes))}" if plan.row else f"missing in {awx_object.place}"
    # If what is left holds no secret, the next pass must not send those of this one again.
    has_sent_secrets = written and not plan.obstacle and all(write.origin is None for write in plan.writes)
    findings = _secrets_in_step(awx_object, plan) if has_sent_secrets else {}
    versions = (context.digests.version, context.connection_secret.version, awx_object.resolver.seen)
    return Review(work, awx_object=awx_object, plan=plan, circumstances=digest(*versions), findings=findings)


def _differing(awx_object: AwxObject, plan: Plan, policy: Policy) -> Review:
    why = (
        "The resource is from before the upgrade, so nothing is written until its spec is next edited."
        if policy.is_held
        else "Nothing is written, because of spec.observe_only."
    )
    found = describe_difference(awx_object, plan, f"differs from the spec in {listed(field_names(plan.writes))}")
    findings = {"differences": Differences(awx_object, plan).for_status() if plan.row else None}
    return Review(outcome=Outcome(Phase.STALLED, "Differs", f"{found} {why}"), findings=findings)


def _in_step(
    context: ReconcileContext, awx_object: AwxObject, plan: Plan, policy: Policy, *, just_written: bool
) -> Review:
    """Trouble is returned, because status has to record in any case that AWX matches the spec."""
    assert plan.row
    behaviour, seen = behaviour_of(awx_object.kind), Observation()
    try:
        seen = behaviour.readiness(awx_object, plan, plan.row, just_written=just_written)
        if isinstance(seen.hindrance, Problem):
            raise seen.hindrance
        # An object that was Ready stays so while something that it names is edited.
        if not seen.hindrance and behaviour.waits_for_references and not awx_object.was_in_sync:
            awx_object.resolver.check_found_ready()
    except Exception as error:
        return replace(_troubled(context, error), findings=seen.findings)
    outcome = seen.hindrance or (unsent_outcome(context.digests, str(awx_object)) if policy.may_write else None)
    if outcome is None:
        verb = "exists" if awx_object.state == "exists" else "matches the spec"
        warnings = [*awx_object.resolver.warnings, *plan.warnings]
        message = " ".join([f"In {awx_object.place}, {awx_object} {verb}.", *warnings])
        outcome = Outcome(Phase.READY, "InSync", message, warning=bool(warnings))
    return Review(outcome=outcome, findings=seen.findings, awaited=seen.awaited)


def _secrets_in_step(awx_object: AwxObject, plan: Plan) -> Json:
    modified = (plan.row or {}).get("modified") if behaviour_of(awx_object.kind).modified_means_edited else None
    return {"secrets": awx_object.digests.record(modified)}
