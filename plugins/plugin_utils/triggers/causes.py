"""Noticing a new cause: a change, a time of the schedule, or a request."""

from ..api.triggers import REQUEST_ANNOTATION
from ..conditions import condition_in
from ..objects.plan import digest
from ..problems import Problem
from .facts import Facts
from .notices import Notices
from .record import Cause, Record, as_timestamp
from .schedule import Schedule
from .spec import Template, TriggerSpec

# A scheduled run that is later than this counts as missed, although it is made up.
LATE_SECONDS = 120
REMEMBERED_REQUESTS = 20


def note_causes(facts: Facts, spec: TriggerSpec, template: Template, record: Record, notices: Notices) -> None:
    """Brings `record.cause` up to date."""
    cause = record.cause
    is_restored = _was_restored(facts, cause)
    if is_restored:
        _note_restore(facts, record, notices)
    changes = _changes(facts, cause, template) if spec.run_on_change else []
    if not spec.run_on_change:
        cause.template, cause.inputs = "", {}
    due = _scheduled_time(facts, spec.schedule, record, notices)
    words = [*changes, *([f"scheduled for {as_timestamp(due)}"] if due else []), *_requests(facts, cause, notices)]
    if words:
        cause.number += 1
        cause.words, cause.time, cause.is_scheduled = " and ".join(words), int(facts.now), bool(due)
        cause.last_change = cause.number if changes else cause.last_change
    if is_restored:
        cause.restored_number = cause.number
    cause.trigger_uid = facts.uid


def note_missed(facts: Facts, record: Record, notices: Notices, message: str) -> None:
    record.last_missed_time = as_timestamp(facts.now)
    notices.add(Problem("ScheduleMissed", message))


def _was_restored(facts: Facts, cause: Cause) -> bool:
    """Whether the status is another trigger's, or is missing although this trigger has a past."""
    if cause.trigger_uid:
        return cause.trigger_uid != facts.uid
    return facts.is_restored or any(
        run.trigger_uid == facts.uid and not run.is_unrecorded for run in facts.runs.values()
    )


def _note_restore(facts: Facts, record: Record, notices: Notices) -> None:
    """What was due when the backup was taken may have run since, so it is not made up."""
    cause = record.cause
    if 0 < cause.next_time <= facts.now:
        message = (
            f"Times since {as_timestamp(cause.next_time)} are not made up, as they may have run before the restore."
        )
        note_missed(facts, record, notices, message)
    cause.restored_at, cause.schedule, cause.next_time = int(facts.now), "", 0
    for target in record.targets.values():
        target.awaits_restore, target.retry_at = bool(target.uid), 0


def _changes(facts: Facts, cause: Cause, template: Template) -> list[str]:
    before, inputs_before = cause.template, cause.inputs
    cause.template, cause.inputs = template.digest, facts.inputs
    if not before:
        return ["run_on_change was turned on" if cause.trigger_uid else "the trigger is new"]
    if before != cause.template:
        return ["run_template changed"]
    return [
        f"{name} changed" for name, stamps in facts.inputs.items() if not {*stamps} & {*inputs_before.get(name, [])}
    ]


def _scheduled_time(facts: Facts, schedule: Schedule | None, record: Record, notices: Notices) -> int | None:
    """The time that has come, if one has. `next_time` only moves on, so a clock that is set back repeats nothing."""
    cause = record.cause
    if schedule is None:
        cause.schedule, cause.next_time = "", 0
        return None
    if not (cause.trigger_uid or cause.restored_at):
        cause.schedule, cause.next_time = str(schedule), schedule.after(facts.created)
    due = cause.next_time if 0 < cause.next_time <= facts.now else None
    was_suspended = condition_in(facts.status, "Ready").get("reason") == "Suspended"
    if due and not was_suspended and (facts.now - due > LATE_SECONDS or schedule.after(due) <= facts.now):
        message = f"No run was made at {as_timestamp(due)}. One run now makes up for that time, and for any since."
        note_missed(facts, record, notices, message)
    if due or cause.schedule != str(schedule):
        cause.schedule, cause.next_time = str(schedule), schedule.after(facts.now)
    return due


def _requests(facts: Facts, cause: Cause, notices: Notices) -> list[str]:
    """An earlier value is no request, because a GitOps tool puts its own value back after someone has set another."""
    request = digest(facts.request)
    if not facts.request or request == cause.last_request:
        return []
    cause.last_request = request
    if request in cause.requests:
        message = (
            f"The annotation {REQUEST_ANNOTATION} has had this value before, so no run is made. Give it a new one."
        )
        notices.add(Problem("RequestIgnored", message))
        return []
    # The first value stays, as it is most likely the one in Git.
    cause.requests = [*cause.requests[:1], *cause.requests[1:][2 - REMEMBERED_REQUESTS :], request]
    return ["a run was requested"]
