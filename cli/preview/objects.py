"""What the change would do to objects.

The earlier resources are rehearsed first, to learn the status that the operator keeps for them. A second rehearsal
starts again from AWX as it is, with the new specs and that status.
"""

from collections.abc import Callable
from copy import deepcopy

from belfry.api.objects import ENDPOINTS, object_kind
from belfry.awx.naming import noun
from belfry.conditions import Phase
from belfry.documents import Json, timestamp
from belfry.objects.planning.policy import Policy
from belfry.objects.planning.references import Missing
from belfry.objects.reading.declared import declared_name
from belfry.problems import Problem
from belfry.reasons import Trait

from .new_records import is_new
from .pairs import Base, Pair
from .pruning import foretell_pruning, prunes, without_pruning
from .rehearsal import Reconciled, Rehearsal
from .report import LEFT_IN_AWX, Action, Entry, Message, Report
from .stage import Stage, connection_name

_TAKEN_ALONG = {
    "AnsibleApplication": "tokens",
    "AnsibleInventory": "hosts, groups and sources",
    "AnsibleProject": "schedules",
    "JobTemplate": "schedules",
    "WorkflowTemplate": "nodes and schedules",
}

OpenStage = Callable[[list[Json], bool], Stage]


def foretell_objects(
    pairs: list[Pair],
    base: Base,
    open_stage: OpenStage,
    advance: Callable[[], None],
    report: Report,
    *,
    show_values: bool,
) -> Stage:
    """Returns the stage as the writes leave it."""
    objects = [pair for pair in pairs if pair.subject.kind in ENDPOINTS]
    earlier = {id(pair): _reconciled(_as_applied(pair.before), base) for pair in objects if pair.before}
    Rehearsal(open_stage([each.document for each in earlier.values()], True), advance).run(list(earlier.values()))

    later = {}
    for pair in objects:
        document = pair.after or _being_deleted(pair)
        if id(pair) in earlier:
            document["status"] = _status(pair, earlier[id(pair)], base)
        later[id(pair)] = _reconciled(document, base)
        later[id(pair)].earlier_spec = pair.before and pair.before["spec"]
    others = [pair.after for pair in pairs if pair.after and pair.subject.kind not in ENDPOINTS]
    # Without a finalizer, a deleted resource is gone at once, and another may take over its object.
    present = [pair for pair in objects if pair.after or _deletes_its_object(pair)]
    stage = open_stage([*(later[id(pair)].document for pair in present), *others], False)
    # What a bystander would write in any case is no part of this change.
    acting = [pair for pair in present if not (pair.is_bystander and earlier[id(pair)].requests)]
    Rehearsal(stage, advance, show_values=show_values).run([later[id(pair)] for pair in acting])
    pruned: set[tuple[str, object]] = set()
    for pair in filter(prunes, objects):
        try:
            records = foretell_pruning(pair, later[id(pair)].document.get("status") or {}, base, stage, report)
            pruned |= {record.place for record in records}
        except Problem as problem:
            report_problem(pair, problem, _description(later[id(pair)].document), report)
    for pair in objects:
        _report(pair, earlier.get(id(pair)), later[id(pair)], report)
        place = ENDPOINTS[pair.subject.kind], (later[id(pair)].document.get("status") or {}).get("id")
        if not pair.after and place not in pruned and _is_left(later[id(pair)], stage):
            cure = "To delete it too, first set `deletion_policy: Delete` in a change of its own."
            text = f"The resource is deleted, and {_description(later[id(pair)].document)} stays in AWX. {cure}"
            report.notes.append(Message(pair.subject, LEFT_IN_AWX, text))
    return stage


def _reconciled(document: Json, base: Base) -> Reconciled:
    if base == "cluster" or not document["spec"].get("from_cluster"):
        return Reconciled(without_pruning(document))
    spec = {field: value for field, value in document["spec"].items() if field != "from_cluster"}
    return Reconciled(document | {"spec": spec}, keeps_pushed_hosts=True)


def _as_applied(document: Json) -> Json:
    """The digests in status have the operator's login as their key, so they are made anew."""
    copy = deepcopy(document)
    copy.get("status", {}).pop("secrets", None)
    # A resource that is suspended now has as a rule been applied before.
    copy["spec"].pop("suspend", None)
    return copy


def _being_deleted(pair: Pair) -> Json:
    assert pair.before
    return pair.before | {"metadata": pair.before["metadata"] | {"deletionTimestamp": timestamp()}}


def _deletes_its_object(pair: Pair) -> bool:
    return bool(pair.before and pair.before["spec"].get("deletion_policy") == "Delete")


def _status(pair: Pair, earlier: Reconciled, base: Base) -> Json:
    rehearsed = earlier.document.get("status") or {}
    if base != "cluster":
        # Only the cluster knows whether a binding granted a role, or found it there.
        grants = {holder: dict.fromkeys(roles, True) for holder, roles in rehearsed.get("grants", {}).items()}
        return deepcopy(rehearsed) | ({"grants": grants} if grants else {})
    assert pair.before
    status: Json = deepcopy(pair.before.get("status") or {})
    if status.get("claim") and rehearsed.get("claim"):
        # A claim includes AWX's address, which may be another from inside the cluster.
        status["claim"] = rehearsed["claim"]
    if status.get("secrets") and rehearsed.get("secrets"):
        status["secrets"] |= {
            key: rehearsed["secrets"].get(key, {}) for key in ("version", "stamps", "login", "origins")
        }
    return status


def _report(pair: Pair, earlier: Reconciled | None, result: Reconciled, report: Report) -> None:
    if result.requests:
        report.changes.append(_entry(pair, result))
    is_old_trouble = earlier and earlier.problem and result.problem and earlier.problem.reason == result.problem.reason
    if result.problem and not (pair.is_bystander and is_old_trouble):
        report_problem(pair, result.problem, _description(result.document), report)
    if pair.is_bystander:
        return
    if earlier and earlier.problem and pair.is_edited and not earlier.document["status"].get("managed"):
        text = f"What it declared before cannot be worked out, so removals may be missing. {earlier.problem.message}"
        report.unknowns.append(Message(pair.subject, "EarlierSpecUnknown", text))
    if result.keeps_pushed_hosts or (earlier and earlier.keeps_pushed_hosts):
        _report_pushed_hosts(pair, report)
    if pair.after and (note := _note(result)):
        report.notes.append(Message(pair.subject, *note))


def report_problem(pair: Pair, problem: Problem, description: str, report: Report) -> None:
    if problem.has(Trait.OUTAGE):
        raise problem
    if problem.has(Trait.UNSEEN):
        text = problem.message.removesuffix(", and the token write scope.")
        remark = text if text == problem.message else f"{text} to read this."
        report.changes.append(Entry(pair.subject, "unknown", description, remarks=[remark]))
        report.unknowns.append(Message(pair.subject, problem.reason, "It could not be compared with AWX."))
    elif problem.has(Trait.AWAITS_OBJECT):
        text = f"{problem.message} It cannot be compared with AWX until then."
        report.unknowns.append(Message(pair.subject, problem.reason, text))
    else:
        lead = "" if pair.after else "Its object would be left in AWX. "
        tail = " Nothing in this change ends that wait." if isinstance(problem, Missing) else ""
        report.refusals.append(Message(pair.subject, problem.reason, lead + problem.message + tail))


def _entry(pair: Pair, result: Reconciled) -> Entry:
    fields = [] if result.is_deleted else result.fields
    name = (object_kind(pair.subject.kind).name_field,)
    action: Action = "change" if fields or not result.syncs else "sync"
    if result.is_deleted:
        action = "delete"
    elif result.is_created:
        action, fields = "create", [each for each in fields if each.path != name and each.new not in (None, "")]
    elif any(each.path == name for each in fields):
        action = "rename"
    entry = Entry(pair.subject, action, result.description, fields, result.syncs, requests=result.requests)
    if result.is_adopted:
        entry.remarks.append("AWX has this object already, and the resource takes it over.")
    if result.is_restarted:
        entry.remarks.append("It is stopped and started again, and misses the events that arrive meanwhile.")
    if result.awaited_playbook:
        entry.remarks.append(f'AWX lists no playbook "{result.awaited_playbook}". It must come with the sync.')
    if result.is_deleted and pair.subject.kind in _TAKEN_ALONG:
        entry.remarks.append(f"Its {_TAKEN_ALONG[pair.subject.kind]} go with it.")
    return entry


def _report_pushed_hosts(pair: Pair, report: Report) -> None:
    before, after = ((each or {}).get("spec", {}).get("from_cluster") for each in (pair.before, pair.after))
    text = "The hosts of spec.from_cluster are known only when the change is compared with the cluster."
    report.unknowns.append(Message(pair.subject, "NeedsCluster", text))
    if pair.after and before != after:
        description = _description(pair.after)
        report.changes.append(Entry(pair.subject, "unknown", description, remarks=["spec.from_cluster changes."]))


def _is_left(result: Reconciled, stage: Stage) -> bool:
    """Whether what a deleted resource managed stays in AWX, with no other resource to manage it."""
    document, status = result.document, result.document.get("status") or {}
    if result.requests or result.problem or not (Policy.of(document).may_write and status.get("claim")):
        return False
    if result.is_handed_over or stage.has_heir(document):
        return False
    if not (number := status.get("id")):
        # Settings and role bindings have no record of their own.
        return bool(status.get("managed") or status.get("grants"))
    awx = stage.awx(document["metadata"]["namespace"], connection_name(document["spec"]))
    return not is_new(number) and awx.record(ENDPOINTS[document["kind"]], number) is not None


def _note(result: Reconciled) -> tuple[str, str] | None:
    outcome = result.outcome
    if outcome and outcome.reason == "Suspended":
        return outcome.reason, "It is suspended, so nothing is compared or written until spec.suspend is removed."
    if outcome and (outcome.phase is not Phase.READY or outcome.warning):
        return outcome.reason, outcome.message
    if result.is_adopted and not result.requests:
        return "Adopted", f"AWX has {_description(result.document)} already, and the resource takes it over as it is."
    return None


def _description(document: Json) -> str:
    return f'{noun(ENDPOINTS[document["kind"]])} "{declared_name(document)}"'
