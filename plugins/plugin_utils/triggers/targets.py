"""Keeping the record's targets in step with the objects that exist, and with the results of their runs."""

from ..documents import shorten
from ..problems import Problem
from ..runs.run import ENDED
from .facts import Facts, Match, Objects, RunFacts
from .failures import failure_message, listed_failures
from .notices import Notice, Notices
from .rebuilding import take_as_run
from .record import Record, Target, as_timestamp
from .rollout import follow_runs_of_the_gone, note_departure
from .spec import TriggerSpec

# The pauses before retries are those of a Kubernetes Job.
FIRST_BACKOFF_SECONDS, MAX_BACKOFF_SECONDS = 10, 360
# A run that is made up and ends unlaunched again has trouble that Belfry cannot see beforehand, and which may last.
MAX_MAKE_UP_SECONDS = 3600
# How long after a trigger's restore its objects may take to come back.
RESTORE_SECONDS = 3600
MAX_MESSAGE_LENGTH = 1500


def follow_runs(facts: Facts, record: Record, notices: Notices) -> None:
    """Records how each target's latest run has ended."""
    for target in record.targets.values():
        run = facts.runs.get(target.run)
        # A refused run starts again when someone edits it, and a relaunch can make a failed one good.
        if (
            target.state == "failed"
            and run
            and run.trigger_uid == facts.uid
            and not (run.has_failed or run.is_deleting)
        ):
            target.start()
        if target.state != "running" or (run and not run.is_finished):
            continue
        target.launch_digest = run.launch_digest if run and run.reason != "Canceled" else ""
        if run.state == "successful" if run else target.run in facts.succeeded:
            target.state = "successful"
            record.last_successful_time = (run and run.ended) or as_timestamp(facts.now)
            continue
        failure = _failure(target, run)
        notices.add(Problem("RunFailed", f"Run {target.run} for {target} did not succeed. {failure.message}"))
        target.state, target.reason = "failed", failure.reason
        target.message = shorten(failure.message, MAX_MESSAGE_LENGTH)
        if run and run.reason == "JobFailed" and not run.is_canceled and facts.spec:
            backoff = min(MAX_BACKOFF_SECONDS, FIRST_BACKOFF_SECONDS * 2**target.attempt)
            target.retry_at = int(facts.now) + backoff if target.attempt < facts.spec.retries else 0
        elif run and not (run.is_launched or run.is_canceled) and run.trigger_uid == facts.uid:
            target.due_at = int(facts.now) + min(MAX_MAKE_UP_SECONDS, FIRST_BACKOFF_SECONDS * 2**target.repeats)
            # A run from before an upgrade has no record of its template, which is not to be taken for an edit.
            if not target.made_from and (template := getattr(facts.spec, target.template_field, None)):
                target.made_from = template.whole_digest
    _keep_listed_messages(facts, record)
    follow_runs_of_the_gone(facts, record.cause)
    _follow_last_run(facts, record)


def _keep_listed_messages(facts: Facts, record: Record) -> None:
    listed = {target.uid for target in listed_failures(facts, record)}
    for target in record.targets.values():
        if target.uid not in listed:
            target.message = ""
        elif not target.message:
            run = facts.runs.get(target.run)
            target.message = (
                shorten(run.message, MAX_MESSAGE_LENGTH) if run and run.message else failure_message(target)
            )


def _failure(target: Target, run: RunFacts | None) -> Problem:
    if run:
        return Problem(run.reason or "JobFailed", run.message)
    return Problem("RunDeleted", f"Run {target.run} was deleted before its result was known, and is not made again.")


def _follow_last_run(facts: Facts, record: Record) -> None:
    last = record.last_run
    has_ended = last.get("state") in ENDED
    if run := facts.runs.get(last.get("name", "")):
        # A run that was restored without its status no longer knows how it ended.
        if run.reason and (run.trigger_uid == facts.uid or not has_ended):
            last |= {"state": run.state, "message": run.message, "url": run.url}
    elif last and not has_ended:
        last |= {"state": "successful" if last["name"] in facts.succeeded else "deleted", "message": ""}


def track_trigger(facts: Facts, spec: TriggerSpec, record: Record) -> None:
    """Without `for_each`, the one target is the trigger itself."""
    _forget_other_kinds(record, "", "")
    target = record.targets.setdefault("", Target())
    take_as_run(record.cause, target, None)
    if facts.deleted and spec.on_delete and not target.is_gone:
        record.targets[""] = target.as_gone()


def track_objects(facts: Facts, spec: TriggerSpec, objects: Objects, record: Record, notices: Notices) -> None:
    _forget_other_kinds(record, objects.kind, objects.group)
    targets = record.targets
    awaited = {
        each.name: each
        for each in targets.values()
        if each.awaits_restore and not each.is_gone and each.uid not in objects.matches
    }
    for match in objects.matches.values():
        if match.uid not in targets and match.is_restored and match.name in awaited:
            targets[match.uid] = targets.pop(awaited.pop(match.name).uid)
        elif match.uid not in targets and match.is_ready:
            targets[match.uid] = _new_target(match, objects, spec, record)
        if target := targets.get(match.uid):
            target.uid, target.awaits_restore = match.uid, False
            take_as_run(record.cause, target, match)
            target.labels = match.labels if spec.on_delete else {}
            # A stopped machine has no address, so its last one is kept.
            target.address = (match.address or target.address) if spec.on_delete else ""
    for target in list(targets.values()):
        if target.uid in objects.unselected:
            target.awaits_restore = False
        elif target.uid not in objects.matches:
            _note_absence(facts, spec, target, record, notices)


def _new_target(match: Match, objects: Objects, spec: TriggerSpec, record: Record) -> Target:
    """A change applies to objects that come later too. Last night's schedule does not."""
    is_late = not spec.run_on_change and match.created > record.cause.time
    return Target(match.uid, objects.kind, objects.group, match.name, handled=record.cause.number if is_late else 0)


def _note_absence(facts: Facts, spec: TriggerSpec, target: Target, record: Record, notices: Notices) -> None:
    if target.awaits_restore:
        if facts.now - record.cause.restored_at > RESTORE_SECONDS:
            del record.targets[target.uid]
            message = (
                f"{target} did not come back after the restore. It may exist elsewhere, so on_delete does not run."
            )
            notices.add(Notice("ObjectForgotten", message))
        return
    if spec.rollout:
        note_departure(spec.rollout, record.cause, target)
    if not spec.on_delete:
        del record.targets[target.uid]
    elif not target.is_gone:
        record.targets[target.uid] = target.as_gone()


def _forget_other_kinds(record: Record, kind: str, group: str) -> None:
    """After an edit of `for_each.kind`, the earlier objects have not gone. They are only no longer looked for."""
    record.targets = {
        uid: each for uid, each in record.targets.items() if (each.kind, each.group) == (kind, group) or each.is_gone
    }


def forget_the_gone(facts: Facts, spec: TriggerSpec, record: Record) -> None:
    """A failed `on_delete` is kept, and so reported, for as long as its run exists."""

    def is_over(target: Target) -> bool:
        is_dismissed = target.state == "failed" and not target.retry_at and target.run not in facts.runs
        # The run of a trigger that is being deleted has no owner, and expires by itself.
        is_dismissed &= not (facts.deleted and target.due_at)
        return target.state == "successful" or is_dismissed or not spec.on_delete

    record.targets = {uid: each for uid, each in record.targets.items() if not (uid and each.is_gone and is_over(each))}
