"""The writes of `unmanaged: Delete`: a notice on each object that will go, and later its backup and its deletion."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from .... import settings
from ....api.objects import object_kind
from ....api.objects.organizations import MAX_UNMANAGED
from ....conditions import Outcome, Phase
from ....documents import Json
from ....kube.client import KubeError
from ....problems import PermanentError, Problem, invalid_spec
from ...plan import Change, Plan, Write, listed
from ...planning.awx_object import AwxObject
from ...planning.deletion_notice import deadline_in, with_notice, without_notice
from ..unmanaged import cause_of
from .candidates import Record, is_chosen, own_obstacle, read_records, undeclared_among
from .usage import Usage
from .watch import CONFIRM_ANNOTATION, Watch, deadline_in_seconds, has_passed, look

TOO_MANY = "More objects are undeclared than spec.prune.max_objects allows."
UNCONFIRMED = "It needs a confirmation, because a resource that this operator cannot see may declare it."
_TO_KEEP = "To leave that object alone, add its name to spec.prune.keep."


class Survey(NamedTuple):
    """An organization's records at one moment."""

    records: list[Record]
    undeclared: list[Record]
    # Those of the undeclared that `spec.prune` covers.
    chosen: list[Record]
    # By key, why some of the chosen stay.
    kept: dict[str, str]
    usage: Usage

    def keeping(self, reasons: dict[str, str]) -> "Survey":
        """With these records staying too, and all that they refer to."""
        kept = reasons | self.kept
        return self._replace(kept=kept | self.usage.held_by_others(self._replace(kept=kept).leaving))

    @property
    def leaving(self) -> list[Record]:
        return [record for record in self.chosen if record.key not in self.kept]


def prune_options(organization: AwxObject) -> Json:
    options: Json = organization.values.get("prune") or {}
    if not options.get("kinds"):
        raise invalid_spec("spec.prune.kinds must name at least one kind, because spec.unmanaged is Delete.")
    return options


def survey(organization: AwxObject, row: Json, options: Json, unasked: Iterable[str] = ()) -> Survey:
    """It takes no account of time, so `belfry diff` can make it too."""
    _check_sees_everything(organization)
    # AWX is read first: a resource that had made its object by then is in the cluster's lists.
    records, usage = read_records(organization, row["id"]), Usage(organization, unasked)
    undeclared = undeclared_among(organization, records)
    chosen = [record for record in undeclared if is_chosen(record, options)]
    if _are_too_many(chosen, options):
        return Survey(records, undeclared, chosen, {record.key: TOO_MANY for record in chosen}, usage)
    kept = {each.key: why for each in chosen if (why := own_obstacle(each) or usage.named_by_resource(each))}
    return Survey(records, undeclared, chosen, kept, usage).keeping({})


def plan_pruning(organization: AwxObject, row: Json) -> Plan:
    """Its `basis` is what the resource should say in place of `InSync`, if anything."""
    options = prune_options(organization)
    try:
        _check_not_rebuilding()
        return _plan(organization, row, options)
    except (Problem, KubeError) as trouble:
        words = f"Nothing is deleted, and status.unmanaged is not up to date. {cause_of(trouble)}"
        watch = Watch.stored_in(organization.resource.status).interrupted()
        entries = [
            {field: value for field, value in entry.items() if field != "deleteAfter"}
            for entry in organization.resource.status.get("unmanaged") or []
        ]
        count = organization.resource.status.get("unmanagedCount")
        findings = {"prune": watch.for_status, "unmanaged": entries, "unmanagedCount": count}
        return Plan(findings=findings, basis=Outcome(Phase.READY, "PruningPaused", words, warning=True))


def plan_stopping(organization: AwxObject, row: Json) -> Plan:
    """Once `unmanaged` is no longer `Delete`, the notices are taken out."""
    writes = [_withdrawing(record) for record in read_records(organization, row["id"]) if deadline_in(record.original)]
    ended = replace(Watch.stored_in(organization.resource.status).interrupted(), notices={})
    return Plan(writes=writes, findings={"prune": ended.for_status if writes else None})


def _plan(organization: AwxObject, row: Json, options: Json) -> Plan:
    # Finding what refers to an object takes a dozen requests. That is done before its notice, and again when it is due.
    notices = Watch.stored_in(organization.resource.status).notices
    early = {key for key, notice in notices.items() if not has_passed(notice["deleteAfter"])}
    seen, seconds = survey(organization, row, options, early), options["after_seconds"]
    watch = look(organization, row, seen.undeclared, seen.chosen)
    seen = seen.keeping({record.key: UNCONFIRMED for record in seen.chosen if record.key in watch.unconfirmed})
    deadlines = {record.key: watch.deadline_of(record, seconds) for record in seen.leaving}
    watch = replace(watch, notices={key: notice for key, notice in watch.notices.items() if key in deadlines})
    writes = [_withdrawing(each) for each in seen.records if deadline_in(each.original) and each.key not in deadlines]
    writes += [_announcing(record, seconds) for record in seen.leaving if not deadlines[record.key]]
    due = [record for record in seen.leaving if deadlines[record.key] and record.key not in early]
    # These keep their notice, and go as soon as they can.
    waiting = {record.key: why for record in due if (why := seen.usage.used_by_job(record))}
    waiting |= seen.usage.held_by_others(record for record in due if record.key not in waiting)
    for record in sorted(due, key=lambda record: -object_kind(record.kind).order):
        writes += _deleting(organization, record) if record.key not in waiting else []
    reasons = seen.kept | waiting
    entries = [
        record.entry | _given(deleteAfter=deadlines.get(record.key), kept=reasons.get(record.key))
        for record in sorted(seen.undeclared, key=lambda each: (each.key not in deadlines, *each.entry.values()))
    ]
    findings = {"prune": watch.for_status, "unmanaged": entries[:MAX_UNMANAGED], "unmanagedCount": len(entries)}
    return Plan(writes=writes, findings=findings, basis=_outcome(organization, seen, watch, options))


def too_many_message(seen: Survey, options: Json) -> str:
    return (
        f"Nothing is deleted, because {len(seen.chosen)} objects are undeclared and spec.prune.max_objects is "
        f"{options['max_objects']}. If resources are missing, apply them. Otherwise raise that limit."
    )


def _outcome(organization: AwxObject, seen: Survey, watch: Watch, options: Json) -> Outcome | None:
    """The organization stays Ready, because the resources that are missing may be waiting for that."""
    if _are_too_many(seen.chosen, options):
        return Outcome(Phase.READY, "TooManyUnmanaged", too_many_message(seen, options), warning=True)
    if not (held := [str(record) for record in seen.chosen if seen.kept.get(record.key) == UNCONFIRMED]):
        return None
    resource = organization.resource
    message = (
        "Some undeclared objects are kept, because a resource that is still missing or is another operator's may "
        f"declare them. If none does, run `kubectl annotate --overwrite -n {resource.namespace} ansibleorganization "
        f"{resource.name} {CONFIRM_ANNOTATION}={watch.token}`. They are: {listed(held)}."
    )
    return Outcome(Phase.READY, "PruneUnconfirmed", message, warning=True)


def _are_too_many(chosen: list[Record], options: Json) -> bool:
    return bool(len(chosen) > options["max_objects"])


def _check_not_rebuilding() -> None:
    if settings.is_rebuilding():
        raise PermanentError("PruningPaused", "The operator has BELFRY_REBUILDING set.")


def _check_sees_everything(organization: AwxObject) -> None:
    me = organization.reader.awx.get("me/")["results"][0]
    if not (me["is_superuser"] or me.get("is_system_auditor")):
        raise PermanentError(
            "PruningPaused",
            f'User "{me["username"]}" cannot see whether another organization uses an object. '
            "Make that user a system auditor as well.",
        )


def _given(**fields: str | None) -> Json:
    return {name: value for name, value in fields.items() if value}


def _describing(record: Record, description: str, event: tuple[str, str]) -> Write:
    change = Change(("unmanaged", str(record), "description"))
    body = {"description": description}
    return Write("notice", "PATCH", record.home, record.original["id"], body=body, changes=[change], event=event)


def _announcing(record: Record, seconds: int) -> Write:
    deadline = deadline_in_seconds(seconds)
    event = "DeletionScheduled", f"No resource declares {record}, so it will be deleted from AWX after {deadline}."
    write = _describing(record, with_notice(record.original["description"], deadline), event)
    write.remember = ("prune", "notices", record.key), {"deleteAfter": deadline, "seconds": seconds}
    write.if_stopped = _TO_KEEP
    return write


def _withdrawing(record: Record) -> Write:
    event = "DeletionCanceled", f"The {record} is no longer going to be deleted."
    return _describing(record, without_notice(record.original["description"]), event)


def _deleting(organization: AwxObject, record: Record) -> list[Write]:
    secret = f"{organization.resource.name[:200].rstrip('.-')}-pruned-{record.key}"
    changes = [Change(("unmanaged", str(record)), "present", "absent")]
    event = "Pruned", f'Deleted {record} from AWX, because no resource declares it. Secret "{secret}" has its manifest.'
    saving = Write("back_up", "GET", *record.place, body={"secret": secret}, changes=changes, if_stopped=_TO_KEEP)
    deleting = Write("delete_unmanaged", "DELETE", record.home, record.original["id"], changes=changes, event=event)
    deleting.current = {"deadline": deadline_in(record.original)}
    return [saving, deleting]
