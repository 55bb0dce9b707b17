"""What a trigger's status says after a decision, and when the trigger has to be looked at again."""

import math
from collections import Counter

from .. import settings
from ..api.triggers import DELETION_SECONDS, MAX_FAILED_OBJECTS, REQUEST_ANNOTATION, TAKEN_AS_RUN
from ..conditions import Outcome, Phase
from ..documents import Json, shorten
from ..kube.recreation import ANSWER_ANNOTATION
from ..problems import Problem
from ..reasons import Trait
from .decision import Decision, is_leaving
from .failures import (
    annotate_command,
    awaits_trouble,
    explain_failure,
    explain_stop,
    failure_message,
    names_of,
)
from .record import Target, as_timestamp

POLL_SECONDS = 3
# Objects that are deleted along with their trigger may go a moment after it.
DELETION_GRACE_SECONDS = 5
MAX_POLL_SECONDS = 60
MAX_LISTED_MESSAGE_LENGTH = 500


class Verdict:
    def __init__(self, decision: Decision) -> None:
        self._decision, self._facts, self._record = decision, decision.facts, decision.record
        self._due = {target.uid for target in (*decision.queued, *(run.target for run in decision.create))}
        self._held = {target.uid for target in decision.held}
        self._is_stopped = bool(decision.gate and decision.gate.is_stopped)
        self._is_suspended = bool(self._facts.spec and self._facts.spec.suspend)
        self._by_state: dict[str, list[Target]] = {}
        for target in self._record.targets.values():
            if not target.uid or decision.match_of(target) or (target.is_gone and not target.awaits_restore):
                self._by_state.setdefault(self._state_of(target), []).append(target)

    def _state_of(self, target: Target) -> str:
        if target.state == "running":
            return "running"
        can_run, is_behind = self._decision.can_run(target), target.handled < self._record.cause.number
        is_stopped = self._is_stopped and not target.is_gone
        if target.uid in self._decision.refused or (is_stopped and target.state == "failed" and not is_behind):
            return "failed"
        if target.uid in self._due or target.uid in self._held:
            return "waiting"
        if self._is_suspended and can_run and (not target.state if target.is_gone else is_behind):
            return "waiting"
        if target.retry_at and can_run:
            return "retrying"
        if target.is_gone or target.state in ("failed", "unknown"):
            return target.state
        if is_behind:
            return "notReady"
        # The run that is on record was made from an earlier template.
        return "skipped" if 0 < target.ran < self._record.cause.last_change else target.state or "idle"

    def status(self) -> Json:
        facts, next_time = self._facts, self._record.cause.next_time
        is_scheduled = next_time and facts.spec and not (facts.spec.suspend or facts.deleted)
        fields = self._record.as_status() | {"nextRunTime": as_timestamp(next_time) if is_scheduled else None}
        # Objects that could not be listed keep their counts.
        if facts.trouble or (facts.spec and facts.spec.for_each and not facts.objects):
            return fields
        counts = self._counts()
        done = counts and counts.get("successful", 0) + counts.get("takenAsRun", 0)
        progress = f"{done}/{counts['selected']}" if counts else None
        return fields | {"objects": counts, "progress": progress, "failedObjects": self._failed_objects() or None}

    def _failed_objects(self) -> list[Json]:
        entries = []
        for target in self._failed[:MAX_FAILED_OBJECTS] if self._facts.objects else ():
            refusal = self._decision.refused.get(target.uid)
            message = shorten(refusal.message if refusal else failure_message(target), MAX_LISTED_MESSAGE_LENGTH)
            entries.append({"name": target.name, **({} if refusal else {"run": target.run}), "message": message})
        return entries

    @property
    def _failed(self) -> list[Target]:
        return sorted(self._by_state.get("failed", []), key=lambda target: target.turn)

    def _counts(self) -> Json | None:
        if not (objects := self._facts.objects):
            return None
        counts = Counter({state: len(targets) for state, targets in self._by_state.items()})
        for uid in objects.matches.keys() - self._record.targets.keys():
            counts["waiting" if self._is_suspended and objects.matches[uid].is_ready else "notReady"] += 1
        return {"selected": len(objects.matches), **+counts}

    def outcome(self, refusal: Problem | None = None) -> Outcome:
        """`refusal` is why a run could not be created."""
        facts = self._facts
        if facts.trouble:
            return Outcome.of(facts.trouble)
        if self._is_suspended:
            return Outcome(Phase.WAITING, "Suspended", "The trigger is suspended. Remove spec.suspend to resume it.")
        if refusal and self._decision.create:
            return Outcome.of(refusal)
        return self._stopped() or self._in_progress() or self._unsuccessful() or self._obstructed() or self._ready()

    def _stopped(self) -> Outcome | None:
        facts, decision, gate = self._facts, self._decision, self._decision.gate
        if gate is None or facts.deleted:
            return None
        failed = [each for each in self._failed if not each.is_gone and each.uid not in decision.refused]
        gone = gate.failures - len(failed)
        if gate.is_stopped:
            why = "More objects have failed than spec.for_each.max_failures allows"
            return Outcome(Phase.STALLED, "TooManyFailures", explain_stop(facts, why, failed, gone))
        if gate.has_failed_canary and self._held and not decision.under_way:
            return Outcome(Phase.STALLED, "CanaryFailed", explain_stop(facts, "A canary has failed", failed, gone))
        return None

    def _in_progress(self) -> Outcome | None:
        running, waiting, retrying = (self._by_state.get(state, []) for state in ("running", "waiting", "retrying"))
        # An object that waits for its predecessor's failed `on_delete` is not getting anywhere.
        blocked = {target.name for target in self._by_state.get("failed", []) if target.is_gone and target.due_at}
        blocked |= {target.name for target in self._failed if target.is_gone and target.uid in self._decision.refused}
        waiting = [target for target in waiting if target.name not in blocked]
        # If nothing is under way, then a rollout is held by a failure, and that is the news.
        if not self._decision.under_way and (retrying or self._failed):
            waiting = [target for target in waiting if target.uid not in self._held]
        last = self._record.last_run
        if running:
            shown = next((target for target in running if target.run == last["name"]), running[0])
            news = last.get("message", "") if shown.run == last["name"] else ""
            queue = " Another run waits for it." if shown.uid in self._due else ""
            return Outcome(Phase.WORKING, "Running", self._with_counts(f"Run {shown.run} has not ended.{queue} {news}"))
        if waiting:
            why = "is being created" if self._decision.create else "waits for an earlier run to end"
            return Outcome(Phase.WORKING, "Starting", self._with_counts(f"A run for {waiting[0]} {why}."))
        if retrying:
            first = min(retrying, key=lambda target: target.retry_at)
            message = f"Run {first.run} failed, and is tried again at {as_timestamp(first.retry_at)}. {first.message}"
            return Outcome(Phase.WAITING, "BackOff", self._with_counts(message))
        return None

    def _unsuccessful(self) -> Outcome | None:
        request = annotate_command(self._facts, REQUEST_ANNOTATION)
        refused = self._decision.refused
        if failed := [target for target in self._failed if target.uid not in refused]:
            return Outcome(Phase.STALLED, *explain_failure(self._facts, failed))
        if refusal := next(iter(refused.values()), None):
            return Outcome(Phase.STALLED, refusal.reason, self._with_counts(refusal.message))
        if skipped := self._by_state.get("skipped"):
            message = f"A change did not run for {names_of(skipped)}, because a run had not ended (Forbid). To run it: "
            return Outcome(Phase.STALLED, "RunSkipped", message + request)
        if unknown := self._by_state.get("unknown"):
            message = (
                f"The trigger was restored from a backup that does not show whether it ran for {names_of(unknown)}, "
                "so that is not repeated. New causes run as usual. To run now: "
            )
            return Outcome(Phase.WAITING, "RestoredFromBackup", message + request)
        return None

    def _obstructed(self) -> Outcome | None:
        for field, obstacle in sorted(self._facts.obstacles.items(), reverse=True):
            if obstacle:
                return Outcome.of(obstacle)._replace(message=f"spec.{field} could not launch now. {obstacle.message}")
        return None

    def _ready(self) -> Outcome:
        if "takenAsRun" in self._by_state and "successful" not in self._by_state:
            message = (
                f"Taken as having run, because of BELFRY_REBUILDING or {ANSWER_ANNOTATION}. New causes run as usual. "
                f"To run now: `{annotate_command(self._facts, REQUEST_ANNOTATION)}`."
            )
            return Outcome(Phase.READY, TAKEN_AS_RUN, self._with_counts(message))
        if not (succeeded := self._by_state.get("successful")):
            return Outcome(Phase.READY, "NoRunDue", self._with_counts("No run is due."))
        if self._facts.objects:
            return Outcome(Phase.READY, "Successful", self._with_counts("The latest runs succeeded."))
        message = self._record.last_run.get("message") or f"Run {succeeded[0].run} succeeded."
        return Outcome(Phase.READY, "Successful", message)

    def _with_counts(self, message: str) -> str:
        counts = ", ".join(f"{count} {state}" for state, count in sorted((self._counts() or {}).items(), key=_order))
        counts = counts.replace("notReady", "not ready").replace("takenAsRun", "taken as run")
        return f"{message.strip()} Objects: {counts}." if counts else message.strip()

    @property
    def has_on_delete_left(self) -> bool:
        """For a trigger that is being deleted."""
        facts = self._facts
        if not (facts.deleted and facts.spec and facts.spec.on_delete) or facts.spec.suspend:
            return False
        targets = self._record.targets.values()
        is_going = any(match.is_terminating for match in map(self._decision.match_of, targets) if match)
        may_follow = bool(facts.objects and targets) and facts.now - facts.deleted < DELETION_GRACE_SECONDS
        is_open = any(is_leaving(each) and (awaits_trouble(each) or not each.due_at) for each in targets)
        return bool(facts.trouble and targets) or is_going or may_follow or is_open

    @property
    def _on_delete_awaits_awx(self) -> bool:
        """Nothing could make such a run up once the trigger has gone, so its deletion waits past the usual limit."""
        facts = self._facts
        obstacle = facts.obstacles.get("on_delete")
        # The connection Secret goes with a namespace or a release that is deleted, and will not be back.
        if obstacle and not Trait.NO_AWX.is_of(obstacle.reason):
            return False

        def awaits_awx(target: Target) -> bool:
            if target.state == "running" and (run := facts.runs.get(target.run)):
                return not run.is_launched and Trait.NO_AWX.is_of(run.reason)
            return bool(target.due_at) and Trait.NO_AWX.is_of(target.reason)

        return any(awaits_awx(target) for target in self._record.targets.values() if target.is_gone)

    def wait_seconds(self) -> int:
        """Until the next reconcile, or 0 if the sweep will ask for one in time."""
        facts, decision = self._facts, self._decision
        if facts.deleted:
            waited = facts.now - facts.deleted
            goes_on = self.has_on_delete_left and (
                waited < DELETION_SECONDS or self._held or self._on_delete_awaits_awx
            )
            return int(min(MAX_POLL_SECONDS, max(POLL_SECONDS, waited / 10))) if goes_on else 0
        moments: list[float] = [target.retry_at for target in self._by_state.get("retrying", [])]
        moments += [target.due_at for target in self._by_state.get("failed", []) if awaits_trouble(target)]
        moments.append(self._record.cause.next_time)
        # Short jobs are seen to end at once, and a long one costs no playbooks. An object's run reports its own end.
        newest = facts.runs.get(self._record.last_run.get("name", ""))
        is_polled = newest and not (newest.is_finished or newest.object_uid)
        if newest and is_polled and (age := facts.now - newest.created) < settings.sweep_seconds():
            moments.append(facts.now + max(POLL_SECONDS, age / 2))
        if decision.cancel:
            moments.append(facts.now + 2 * POLL_SECONDS)
        return min((math.ceil(moment - facts.now) for moment in moments if moment > facts.now), default=0)


def _order(count: tuple[str, int]) -> tuple[bool, str]:
    return count[0] != "selected", count[0]
