"""Reconciling objects as the operator does, with each plan's writes made in memory, until nothing is left to write."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cache, partial

from belfry.api.objects import object_kind
from belfry.awx.naming import organization_of
from belfry.conditions import Outcome, Phase, status_for
from belfry.documents import Json
from belfry.kube.resource import Resource
from belfry.objects.executing.executor import Execution, execute, known_ids, with_ids
from belfry.objects.kinds.strays import PUSHED_MARK
from belfry.objects.plan import RECORD, Plan, Write, changed_paths, path_of
from belfry.objects.planning.awx_object import AwxObject
from belfry.objects.reading.awx_reader import AwxReader
from belfry.objects.reading.context import ReconcileContext
from belfry.objects.reporting.differences import SYNC_STEPS, Differences, FieldDifference
from belfry.objects.reporting.namesakes import distinct_name, namesakes
from belfry.objects.reporting.review import Review, review_object
from belfry.problems import PermanentError, Problem, TransientError

from .effects import RehearsedAwx, starts_sync
from .new_records import is_new
from .overlay_target import OverlayTarget
from .sources import RehearsalDigests
from .stage import Stage, connection_name

# Each round gets at least one step further along the longest chain of objects that wait for each other.
MAX_ROUNDS = 50
MAX_PLANS = 8
_WRITTEN = Outcome(Phase.READY, "InSync", "")


@dataclass
class Reconciled:
    """One resource, and what has come of it so far."""

    document: Json
    # Set if its hosts from the cluster cannot be known, and so must be left as AWX has them.
    keeps_pushed_hosts: bool = False
    # The spec before the change.
    earlier_spec: Json | None = None
    description: str = ""
    is_created: bool = False
    is_deleted: bool = False
    is_adopted: bool = False
    is_restarted: bool = False
    is_handed_over: bool = False
    fields: list[FieldDifference] = field(default_factory=list)
    syncs: list[str] = field(default_factory=list)
    requests: list[str] = field(default_factory=list)
    # The playbook for which its project is synced, because AWX does not list it.
    awaited_playbook: str = ""
    outcome: Outcome | None = None
    problem: Problem | None = None
    is_gone: bool = False
    plans: int = 0
    sent: set[str] = field(default_factory=set)
    # How many writes, and how many changes of any resource's state, there had been when it was last looked at.
    seen: tuple[int, int] | None = None


class Rehearsal:
    def __init__(self, stage: Stage, advance: Callable[[], None], *, show_values: bool = False) -> None:
        self._stage = stage
        self._show_values = show_values
        self._advance = advance
        self._writes = 0
        self._transitions = 0
        # By namespace and connection Secret. A reader keeps what it has looked up, so it lasts until the next write.
        self._reader = cache(lambda *connection: AwxReader(stage.awx(*connection)))

    def run(self, resources: list[Reconciled]) -> None:
        """Tools apply first and prune afterwards, so deletions wait until the rest has settled."""
        ordered = sorted(resources, key=_turn)
        self._settle([each for each in ordered if "deletionTimestamp" not in each.document["metadata"]])
        self._settle(ordered)

    def _settle(self, resources: list[Reconciled]) -> None:
        for _ in range(MAX_ROUNDS):
            before = (self._writes, self._transitions)
            for resource in resources:
                if resource.seen is None:
                    self._advance()
                while self._is_due(resource):
                    self._reconcile(resource)
                    self._stage.note(resource.document)
            if before == (self._writes, self._transitions):
                return

    def _is_due(self, resource: Reconciled) -> bool:
        if resource.seen is None:
            return True
        is_waiting = resource.problem and resource.seen[1] != self._transitions
        return not resource.is_gone and bool(resource.seen[0] != self._writes or is_waiting)

    def _reconcile(self, resource: Reconciled) -> None:
        context, review = self._review(resource)
        status = resource.document["status"] = _merged(context.resource.status, context.findings)
        resource.is_adopted |= any(reason == "Adopted" for reason, _ in context.events)
        resource.problem, resource.outcome = review.problem, review.outcome
        if review.handover:
            successor = review.handover.successor
            successor["status"] = _merged(successor.get("status") or {}, review.handover.status)
            self._stage.note(successor)
            resource.is_handed_over = True
        if review.plan and review.awx_object and resource.keeps_pushed_hosts:
            kept = [write for write in review.plan.writes if not _removes_pushed(review.awx_object.reader, write)]
            review.plan = replace(review.plan, writes=kept)
        if review.plan and review.awx_object:
            if self._is_worth_writing(resource, review.plan, review.awx_object):
                self._write(resource, review.plan, review.awx_object)
                resource.seen = None
                return
            resource.problem, resource.outcome = review.plan.obstacle, _WRITTEN
            status["secrets"] = context.digests.record(None)
        outcome = Outcome.of(resource.problem) if resource.problem else resource.outcome
        self._transitions += outcome is None or not context.resource.says(outcome)
        if context.resource.deleting and not isinstance(resource.problem, TransientError):
            resource.is_gone = True
            self._stage.remove(resource.document)
        elif outcome:
            status |= status_for(outcome, context.generation, status)
        resource.seen = (self._writes, self._transitions)

    def _review(self, resource: Reconciled) -> tuple[ReconcileContext, Review]:
        context, digests = self._context(resource.document)
        review = review_object(context)
        if not (review.problem and review.problem.reason == "InvalidSpec" and digests.stand_ins):
            return context, review
        # The refusal may be of the stand-in's text, where the field takes only true or false, say.
        for stand_in in digests.stand_ins:
            stand_in.substitute = "1"
        second = review_object(self._context(resource.document)[0])
        for stand_in in digests.stand_ins:
            stand_in.substitute = ""
        if second.problem and second.problem.message == review.problem.message:
            return context, review
        message = f"It cannot be compared without the values of {digests.stand_ins[-1]}. Add that to the input."
        return context, Review(problem=PermanentError("ValuesNotSeen", message))

    def _context(self, document: Json) -> tuple[ReconcileContext, RehearsalDigests]:
        stage, resource = self._stage, Resource(self._stage.kube, document)
        connection = (resource.namespace, connection_name(resource.spec))
        context = ReconcileContext(resource, stage, partial(self._reader, *connection))
        record = resource.status.get("secrets") or {}
        digests = context.digests = RehearsalDigests(record, resource.generation, is_applied=stage.before)
        return context, digests

    def _is_worth_writing(self, resource: Reconciled, plan: Plan, awx_object: AwxObject) -> bool:
        """Not if it repeats earlier writes, which happens where the overlay does not show a write's effect."""
        return resource.plans < MAX_PLANS and not set(map(_signature, plan.writes)) <= resource.sent

    def _write(self, resource: Reconciled, plan: Plan, awx_object: AwxObject) -> None:
        awx, status = awx_object.reader.awx, resource.document["status"]
        assert isinstance(awx, RehearsedAwx)
        if not self._stage.before:
            resource.fields += Differences(awx_object, plan, resource.earlier_spec, show_values=self._show_values)
            _describe(resource, plan, awx_object)
        execution = Execution(writes=plan.writes, ids=known_ids(plan.row))
        execute(execution, OverlayTarget(awx, status, partial(_secret, awx_object)))
        self._reader.cache_clear()
        made = [with_ids(write, execution.ids) for write in execution.writes]
        resource.sent |= set(map(_signature, (*plan.writes, *made)))
        resource.requests += (_request_line(write) for write in made if not write.busy)
        if plan.first_name:
            number = execution.ids[RECORD]
            status |= {"id": number, "created": (awx.record(awx_object.endpoint, number) or {})["created"]}
        if not plan.obstacle:
            status["managed"] = plan.managed
        resource.plans += 1
        self._writes += 1


def _turn(resource: Reconciled) -> tuple[bool, int]:
    """What others need comes first and goes last."""
    document = resource.document
    is_leaving = "deletionTimestamp" in document["metadata"] or document["spec"].get("state") == "absent"
    order = object_kind(document["kind"]).order
    return is_leaving, -order if is_leaving else order


def _describe(resource: Reconciled, plan: Plan, awx_object: AwxObject) -> None:
    resource.description = str(awx_object) + _place(awx_object, plan.row)
    resource.is_created |= plan.row is None
    resource.is_deleted |= ("state",) in changed_paths(plan.writes)
    resource.is_restarted |= any(write.step == "resume" for write in plan.writes)
    for write in plan.writes:
        if write.step in SYNC_STEPS:
            resource.syncs.append(_synced(awx_object, write, resource.description))
        elif not write.relation and starts_sync(write.endpoint, plan.row, write.body or {}):
            resource.syncs.append(resource.description)
        if write.step == "sync_project" and awx_object.endpoint == "job_templates":
            resource.awaited_playbook = awx_object.values["playbook"]
        if write.step == "copy":
            resource.fields.append(FieldDifference(("copy_from",), None, awx_object.values["copy_from"]))


def _place(awx_object: AwxObject, row: Json | None) -> str:
    """Its organization, if another organization has an object of that name. A new one has it among its fields."""
    own = organization_of(row or {})
    others = namesakes(awx_object.reader, awx_object.endpoint, row) if row and own else []
    return f' in organization "{own}"' if any(organization_of(each) != own for each in others) else ""


def _synced(awx_object: AwxObject, write: Write, description: str) -> str:
    if write.endpoint == awx_object.endpoint:
        return description
    if write.endpoint != "projects":
        return f'source "{write.changes[0].path[-1]}" of {description}'
    project = awx_object.reader.by_id("projects", write.record) if isinstance(write.record, int) else None
    if project:
        return f'project "{distinct_name(awx_object.reader, "projects", project)}"'
    return description


def _request_line(write: Write) -> str:
    parts = path_of(write, write.record).split("/")
    return f"{write.method} " + "/".join("new" if is_new(part) else part for part in parts)


def _signature(write: Write) -> str:
    return f"{write.method} {path_of(write, write.record)} {sorted(((write.body or {}) | write.ids).items())}"


def _secret(awx_object: AwxObject, name: str, key: str) -> str:
    return awx_object.digests.take(awx_object.cluster.secret(awx_object.resource.namespace, name), key)


def _removes_pushed(reader: AwxReader, write: Write) -> bool:
    if write.step != "prune" or write.endpoint not in ("hosts", "groups", "inventories"):
        return False
    number = (write.body or {}).get("id") or write.record
    endpoint = "hosts" if "hosts" in (write.endpoint, write.relation) else "groups"
    return str((reader.by_id(endpoint, int(str(number))) or {}).get("description")).startswith(PUSHED_MARK)


def _merged(status: Json, findings: Json) -> Json:
    """As the API server stores it, without the fields that are None."""
    return {key: value for key, value in (status | json.loads(json.dumps(findings))).items() if value is not None}
