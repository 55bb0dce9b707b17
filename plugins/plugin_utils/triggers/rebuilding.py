"""A trigger that is created while the cluster is rebuilt from Git has run before, and so have its objects."""

from ..documents import digest
from .facts import Facts, Match
from .record import UNREADABLE, Cause, Record, Target


def note_rebuilding(facts: Facts, record: Record) -> None:
    """Also for a trigger that is suspended, wrong or waiting for a Secret, which may outlast the rebuilding."""
    cause = record.cause
    if cause.is_rebuilding and not facts.is_rebuilding:
        cause.is_rebuilding, cause.rebuilt_at = False, int(facts.now)
    if not facts.is_rebuilding or cause.trigger_uid:
        return
    template = facts.spec.run_template if facts.spec else None
    requests = [digest(facts.request)] if facts.request else []
    record.cause = Cause(
        trigger_uid=facts.uid,
        number=1,
        words="the cluster was rebuilt",
        time=int(facts.now),
        requests=requests,
        last_request="".join(requests),
        is_rebuilding=True,
        rebuilt_from=template.digest if template else UNREADABLE,
    )


def take_as_run(cause: Cause, target: Target, match: Match | None) -> None:
    """Does so for the first cause, if the target is from before the rebuilding's end."""
    was_there = cause.is_rebuilding or (cause.rebuilt_at and (match is None or match.created <= cause.rebuilt_at))
    if was_there and not target.state and not target.is_gone and target.handled <= 1:
        target.handled, target.state = 1, "takenAsRun"
