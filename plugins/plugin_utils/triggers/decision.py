"""Which runs a trigger makes, releases, cancels and deletes. The role acts on this, and the sweep asks for the role.

A run is created suspended, then recorded in status, and only then released. One that was never recorded has never
launched, so it is safe to make again. One that was recorded is never made again.
"""

import re
from collections import defaultdict
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from ..api.triggers import DELETION_SECONDS
from ..documents import digest
from ..problems import PermanentError, Problem
from .causes import note_causes, note_missed, note_retry_request
from .facts import Facts, Match, RunFacts
from .failures import may_be_made_up
from .limits import HostLimits
from .notices import Notice, Notices
from .rebuilding import note_rebuilding
from .record import MAX_PACKED_BYTES, Cause, Record, Target, as_timestamp
from .rollout import Gate
from .spec import Template, TriggerSpec
from .targets import follow_runs, forget_the_gone, track_objects, track_trigger

# A run's runner Job can have the same name if that is no longer than this.
MAX_NAME_LENGTH = 63
SUFFIX_LENGTH = 10


class DueRun(NamedTuple):
    name: str
    template: Template
    cause: str
    # It has the object's labels and address, even if the record does not keep them.
    target: Target
    # With `limit_to`: its value, and the object's host.
    limit_to: str = ""
    limit: str = ""


class _Wanted(NamedTuple):
    """A run that is due, and may have to wait for its turn."""

    target: Target
    template: Template
    words: str
    # That of its cause, or 0 for `on_delete`.
    number: int
    attempt: int = 0
    repeats: int = 0


@dataclass
class Decision:
    facts: Facts
    record: Record
    notices: Notices = field(default_factory=Notices)
    create: list[DueRun] = field(default_factory=list)
    # These three are to be done only after the record has been written.
    release: list[RunFacts] = field(default_factory=list)
    cancel: list[RunFacts] = field(default_factory=list)
    delete: list[RunFacts] = field(default_factory=list)
    # The targets whose next run waits for an earlier one to end.
    queued: list[Target] = field(default_factory=list)
    # The objects whose run waits for its turn in the rollout, and by UID those for which `limit_to` allows none.
    held: list[Target] = field(default_factory=list)
    refused: dict[str, Problem] = field(default_factory=dict)
    # How many runs take up a turn, and what has decided about the rest.
    under_way: int = 0
    gate: Gate | None = None

    def match_of(self, target: Target) -> Match | None:
        return self.facts.objects.matches.get(target.uid) if self.facts.objects else None

    def can_run(self, target: Target) -> bool:
        if target.is_gone or not target.uid:
            return not target.awaits_restore
        match = self.match_of(target)
        return bool(match and match.is_ready)


def decide(facts: Facts) -> Decision:
    """Reads and writes nothing, and takes the time from `facts`."""
    decision = Decision(facts, Record.of(facts.status))
    record, spec = decision.record, facts.spec
    note_rebuilding(facts, record)
    follow_runs(facts, record, decision.notices)
    if spec and not spec.suspend:
        earlier = replace(record.cause)
        if not facts.trouble:
            _look_for_causes(decision, spec)
        if facts.objects and len(record.as_status()["targets"] or "") > MAX_PACKED_BYTES:
            return decide(replace(facts, objects=None, trouble=_too_large()))
        _Scheduler(decision, spec, earlier).schedule()
        forget_the_gone(facts, spec, record)
    _cancel_misaddressed(decision)
    _tidy(decision)
    return decision


def _look_for_causes(decision: Decision, spec: TriggerSpec) -> None:
    facts, record = decision.facts, decision.record
    if spec.run_template:
        note_causes(facts, spec, spec.run_template, record, decision.notices)
    note_retry_request(facts, record, decision.notices)
    if not spec.for_each:
        track_trigger(facts, spec, record)
    elif facts.objects and record.cause.trigger_uid == facts.uid:
        track_objects(facts, spec, facts.objects, record, decision.notices)


def _too_large() -> PermanentError:
    return PermanentError(
        "TooManyObjects",
        f"The objects' names, and the labels that on_delete needs, take more than {MAX_PACKED_BYTES // 1000} kB of "
        "status, so no new runs are made. Split spec.for_each.selector over several triggers.",
    )


class _Scheduler:
    """Decides for each target whether it gets a run now. `earlier` is the newest cause that status has."""

    def __init__(self, decision: Decision, spec: TriggerSpec, earlier: Cause) -> None:
        self._decision, self._spec, self._earlier = decision, spec, earlier
        self._facts, self._record, self._cause = decision.facts, decision.record, decision.record.cause
        targets = self._record.targets.values()
        followed = {target.run: target.uid for target in targets if target.state == "running"}
        self._active: defaultdict[str, list[RunFacts]] = defaultdict(list)
        for run in self._facts.runs.values():
            is_ours = run.trigger_uid == self._facts.uid and not run.is_unrecorded
            if not run.is_finished and (is_ours or run.name in followed):
                self._active[followed.get(run.name, run.object_uid)].append(run)
        self._leaving = {target.name for target in targets if is_leaving(target)}
        self._wanted: list[_Wanted] = []

    def schedule(self) -> None:
        for target in self._record.targets.values():
            if target.attempt >= self._spec.retries:
                target.retry_at = 0
            if not self._decision.can_run(target):
                continue
            if target.is_gone:
                self._schedule_on_delete(target)
            elif self._spec.run_template and not self._facts.trouble:
                self._schedule_run(target, self._spec.run_template)
        self._give_turns()

    def _give_turns(self) -> None:
        facts, decision, rollout = self._facts, self._decision, self._spec.rollout
        if rollout:
            decision.under_way = sum(len(runs) for uid, runs in self._active.items() if self._takes_a_turn(uid))
            repeating = {wanted.target.uid for wanted in self._wanted}
            decision.gate = Gate(facts, rollout, self._record, decision.under_way, repeating)
        for wanted in sorted(self._wanted, key=lambda each: each.target.turn):
            target = wanted.target
            try:
                limit = self._limits.limit_for(target) if target.uid and self._spec.limit_to(wanted.template) else ""
            except PermanentError as refusal:
                decision.refused[target.uid] = refusal
                continue
            if decision.gate and not decision.gate.admit(target, is_first=wanted.number > target.handled):
                decision.held.append(target)
                self._note_merged_causes(target)
            else:
                self._make(wanted, limit)

    def _takes_a_turn(self, uid: str) -> bool:
        """A run that does not end must not keep a deleted trigger from its `on_delete`."""
        target = self._record.targets.get(uid)
        return not self._is_tired_of_waiting or bool(target and target.is_gone and target.state == "running")

    @property
    def _is_tired_of_waiting(self) -> bool:
        return bool(self._facts.deleted and self._facts.now - self._facts.deleted > DELETION_SECONDS / 2)

    @cached_property
    def _limits(self) -> HostLimits:
        assert self._spec.rollout
        return HostLimits(self._spec.rollout.limit_to, self._facts.objects)

    def _schedule_on_delete(self, target: Target) -> None:
        """It is never skipped, and under every policy it comes after the target's other runs."""
        facts, template, words = self._facts, self._spec.on_delete, f"{target} was deleted"
        if template is None or (target.uid and self._cause.trigger_uid != facts.uid):
            return
        # Without the list, it is unknown whether the host's name is another object's by now.
        if target.uid and self._spec.limit_to(template) and not facts.objects:
            return
        if target.state:
            self._repeat_if_due(target, template, words)
        elif self._active[target.uid] and not self._is_tired_of_waiting:
            self._queue(target)
        else:
            self._wanted.append(_Wanted(target, template, words, number=0))

    def _schedule_run(self, target: Target, template: Template) -> None:
        cause, active, policy = self._cause, self._active[target.uid], self._spec.concurrency_policy
        match = self._decision.match_of(target)
        words = f"{target} is new" if match and not match.is_restored and match.created > cause.time else cause.words
        if target.handled >= cause.number:
            self._repeat_if_due(target, template, words if target.ran == cause.number else "an earlier cause")
        elif self._may_have_run(target):
            target.handled, target.state, target.run, target.message = cause.number, "unknown", "", ""
        elif self._has_launched_the_same(target):
            target.handled = target.ran = cause.number
            message = f"No new run for {target}, although {cause.words}: {target.run} launched with just that."
            self._decision.notices.add(Notice("AlreadyLaunched", message))
        elif self._may_launch_the_same(target, template):
            self._decision.queued.append(target)
        elif active and policy == "Forbid":
            self._skip(target, active[0])
        # An object that is made again under its name must not be set up before its predecessor has been cleaned up.
        elif target.name in self._leaving or any(policy != "Allow" or run.is_unrecorded for run in active):
            self._queue(target)
        else:
            self._wanted.append(_Wanted(target, template, words, cause.number))

    def _may_have_run(self, target: Target) -> bool:
        match = self._decision.match_of(target)
        is_older = match is None or match.is_restored or match.created <= self._cause.restored_at
        return self._cause.restored_number == self._cause.number and is_older

    def _has_launched_the_same(self, target: Target) -> bool:
        """A run reads its inputs when it launches, so it may have had a change before the trigger noticed that."""
        run = self._open_run(target)
        launched = run.launch_digest if run else target.launch_digest
        return self._has_only_changes(target) and bool(launched) and launched == self._facts.inputs.digest

    def _may_launch_the_same(self, target: Target, template: Template) -> bool:
        """Under every policy, a changed input waits to see what a run that has yet to launch makes of it."""
        run = self._open_run(target)
        is_waiting = run is not None and not run.is_launched and target.made_from == template.whole_digest
        return is_waiting and self._has_only_changes(target)

    def _open_run(self, target: Target) -> RunFacts | None:
        return next((run for run in self._active[target.uid] if run.name == target.run and not run.is_canceled), None)

    def _has_only_changes(self, target: Target) -> bool:
        """A time of the schedule and a request get their run whatever the last one launched with."""
        return 0 < self._cause.only_changes_from <= target.handled + 1

    def _repeat_if_due(self, target: Target, template: Template, words: str) -> None:
        attempt, repeats = target.attempt, target.repeats
        if target.is_retry_requested:
            why, attempt, repeats = "again, on request", 0, repeats + 1
        elif may_be_made_up(self._facts, target, template):
            why, repeats = "still due", repeats + 1
        elif 0 < target.retry_at <= self._facts.now:
            why, attempt = f"retry {attempt + 1}", attempt + 1
        else:
            return
        # It is made from today's template and inputs, so it also stands for any change that was skipped meanwhile.
        self._wanted.append(_Wanted(target, template, f"{words} ({why})", target.handled, attempt, repeats))

    def _skip(self, target: Target, active: RunFacts) -> None:
        target.handled = self._cause.number
        message = f"No run for {target}, although {self._cause.words}: {active.name} has not ended (Forbid)."
        if self._cause.is_scheduled:
            note_missed(self._facts, self._record, self._decision.notices, message)
        else:
            self._decision.notices.add(Problem("RunSkipped", message))

    def _queue(self, target: Target) -> None:
        decision = self._decision
        decision.queued.append(target)
        if self._spec.concurrency_policy == "Replace":
            decision.cancel += [run for run in self._active[target.uid] if not run.is_canceled]
        self._note_merged_causes(target)

    def _note_merged_causes(self, target: Target) -> None:
        decision = self._decision
        if not target.is_gone and target.handled < self._earlier.number < self._cause.number:
            message = f"A run for {target} was waiting already, and now also stands for this: {self._cause.words}."
            if self._earlier.is_scheduled and self._cause.is_scheduled:
                note_missed(self._facts, self._record, decision.notices, message)
            else:
                decision.notices.add(Notice("CausesMerged", message))

    def _make(self, wanted: _Wanted, limit: str) -> None:
        facts, (target, template, words, number, attempt, repeats) = self._facts, wanted
        # After a restore the numbers may start again. The digest tells an outdated run from this one.
        parts = (facts.uid, self._cause.restored_at, target.uid, number, attempt, repeats, template.whole_digest)
        identity = digest(*parts, limit) if limit else digest(*parts)
        name = _run_name(f"{facts.name}-{target.name}", identity)
        run = facts.runs.get(name)
        if run is None or run.is_deleting:
            match = self._decision.match_of(target)
            described = replace(target, labels=match.labels, address=match.address) if match else target
            self._decision.create.append(DueRun(name, template, words, described, self._spec.limit_to(template), limit))
            return
        target.run, target.ran, target.attempt, target.handled = name, number, attempt, max(number, target.handled)
        target.repeats, target.made_from = repeats, template.whole_digest
        target.start()
        created = as_timestamp(run.created)
        self._record.last_run = {"kind": run.kind, "name": name, "cause": words, "created": created, "state": "waiting"}
        purpose = f" for {target}" if target.uid and not target.is_gone else ""
        self._decision.notices.add(Notice("RunCreated", f"Created {run.kind} {name}{purpose}: {words}."))


def is_leaving(target: Target) -> bool:
    """Whether its `on_delete` is still to run or to end."""
    is_open = target.state in ("", "running") or target.retry_at or target.due_at or target.is_retry_requested
    return target.is_gone and not target.awaits_restore and bool(is_open)


def _run_name(stem: str, identity: str) -> str:
    readable = re.sub(r"[^a-z0-9]+", "-", stem.lower())[: MAX_NAME_LENGTH - SUFFIX_LENGTH - 1]
    return f"{readable.rstrip('-')}-{identity[:SUFFIX_LENGTH]}"


def _cancel_misaddressed(decision: Decision) -> None:
    """A run can wait long for its launch, and by then its address may be another object's."""
    facts = decision.facts
    if not facts.objects:
        return
    for run in facts.runs.values():
        if not run.address or run.is_launched or run.is_finished or run.is_canceled or run in decision.cancel:
            continue
        match = facts.objects.matches.get(run.object_uid)
        if run.trigger_uid == facts.uid and (match is None or match.address != run.address):
            decision.cancel.append(run)
            message = f"Run {run.name} is canceled before its launch, as its object is no longer at {run.address}."
            decision.notices.add(Problem("LimitUnsafe", message))


def _tidy(decision: Decision) -> None:
    """Finds the runs to release and to delete."""
    facts, record = decision.facts, decision.record
    latest = {target.run: target for target in record.targets.values()}
    # Deleting such a run is how a person lets a failed `on_delete` go.
    kept = {name for name, target in latest.items() if target.is_gone and target.state == "failed"}
    finished = []
    for run in facts.runs.values():
        if run.is_deleting:
            continue
        if run.is_unrecorded and run.name in latest:
            decision.release.append(run)
        elif run.is_unrecorded and run.trigger_uid == facts.uid:
            # Its cause was overtaken by another, or it lost its turn, before it could be recorded.
            decision.delete.append(run)
        elif run.is_finished and run.trigger_uid == facts.uid and run.name not in kept:
            finished.append(run)

    def worth(run: RunFacts) -> tuple[bool, bool, int, str]:
        is_open_failure = run.name in latest and run.state != "successful"
        return is_open_failure, run.name == record.last_run.get("name"), run.created, run.name

    if facts.spec:
        surplus = sorted(finished, key=worth, reverse=True)[facts.spec.history_limit :]
        # `status.failedObjects` leads to these.
        failures = {name for name, target in latest.items() if target.uid and target.state == "failed"}
        decision.delete += [run for run in surplus if run.name not in failures]
