"""Noticing a new cause: a change, a time of the schedule, or a request."""

from ..api.triggers import REQUEST_ANNOTATION, RETRY_ANNOTATION
from ..conditions import condition_in
from ..documents import digest
from ..problems import Problem
from .changes import forget_stamps, note_changes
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
    changes = note_changes(facts, cause, template, notices) if spec.run_on_change else []
    if not spec.run_on_change:
        forget_stamps(cause)
    due = _scheduled_time(facts, spec.schedule, record, notices)
    words = [*changes, *([f"scheduled for {as_timestamp(due)}"] if due else []), *_requests(facts, cause, notices)]
    if words:
        cause.number += 1
        cause.begin_rollout()
        cause.words, cause.time, cause.is_scheduled = " and ".join(words), int(facts.now), bool(due)
        cause.last_change = cause.number if changes else cause.last_change
        cause.only_changes_from = (cause.only_changes_from or cause.number) if words == changes else 0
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
        target.awaits_restore, target.is_retry_requested = bool(target.uid), False
        target.retry_at = target.due_at = 0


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
    request = digest(facts.request)
    if not facts.request or request == cause.last_request:
        return []
    cause.last_request = request
    return ["a run was requested"] if _is_new(request, REQUEST_ANNOTATION, cause, notices) else []


def note_retry_request(facts: Facts, record: Record, notices: Notices) -> None:
    cause, request = record.cause, digest(RETRY_ANNOTATION, facts.retry_request)
    if not facts.retry_request or request == cause.last_retry_request:
        return
    cause.last_retry_request = request
    if _is_new(request, RETRY_ANNOTATION, cause, notices):
        cause.failures_of_the_gone = 0
        for target in record.targets.values():
            target.is_retry_requested = target.state == "failed"


def _is_new(request: str, annotation: str, cause: Cause, notices: Notices) -> bool:
    """An earlier value is no request, because a GitOps tool puts its own value back after someone has set another."""
    if request in cause.requests:
        message = f"The annotation {annotation} has had this value before, so no run is made. Give it a new one."
        notices.add(Problem("RequestIgnored", message))
        return False
    # The first value stays, as it is most likely the one in Git.
    cause.requests = [*cause.requests[:1], *cause.requests[1:][2 - REMEMBERED_REQUESTS :], request]
    return True
