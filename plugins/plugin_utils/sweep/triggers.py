"""The sweep over triggers. It decides as a reconcile would, and asks for one where that would change anything."""

import time
from collections import Counter

from .. import metrics, settings
from ..api.names import API_VERSION
from ..api.triggers import ANSIBLE_TRIGGER, TAKEN_AS_RUN
from ..conditions import condition_in
from ..kube.client import Kube, KubeError, path_to
from ..kube.resource import Resource
from ..kube.snapshot import Snapshot
from ..problems import Problem
from ..triggers.causes import LATE_SECONDS
from ..triggers.decision import decide
from ..triggers.facts import Facts
from ..triggers.observe import Observer
from ..triggers.obstacles import find_obstacles
from ..triggers.record import as_moment
from ..triggers.verdict import Verdict
from .flux_launches import record_launches
from .objects_pass import keeping_trouble_to, label_of

# How long a missed time shows in the metric. It comes from status, to outlast a restart that caused it.
MISSED_SECONDS = 3600
STATES = ("Ready", "Reconciling", "Stalled")


def sweep_triggers(kube: Kube) -> list[str]:
    done: list[str] = []
    states: Counter[str] = Counter()
    missed = 0
    observed: list[tuple[Resource, Facts]] = []
    for namespace in settings.watched_namespaces():
        try:
            documents = kube.list(path_to(API_VERSION, ANSIBLE_TRIGGER.name, namespace))
            if not (triggers := [Resource(kube, document) for document in documents]):
                continue
            observer = Observer(kube, namespace)
        except (KubeError, Problem) as error:
            done.append(f"The triggers in namespace {namespace or '*'} were not swept: {error.message}")
            continue
        for trigger in triggers:
            with keeping_trouble_to(trigger, done):
                states[_state_of(trigger)] += 1
                missed += has_missed_schedule(trigger, time.time())
                # One without a status is still in the runtime's queue, and a deleted one comes back by itself.
                if trigger.status and not trigger.deleting:
                    observed.append((trigger, observer.facts(trigger, time.time())))
    find_obstacles(Snapshot(kube), (facts for _, facts in observed), is_sweep=True)
    for trigger, facts in observed:
        with keeping_trouble_to(trigger, done):
            if why := reason_to_reconcile(trigger, facts):
                trigger.nudge(why)
                done.append(f"{label_of(trigger)}: {why}")
    done += record_launches(kube, (trigger for trigger, _ in observed if _has_run(trigger)))
    with metrics.updating() as values:
        values.replace("belfry_triggers", {metrics.labels(state=state.lower()): states[state] for state in STATES})
        values.replace("belfry_triggers_missed_schedule", {"": missed})
    return done


def reason_to_reconcile(trigger: Resource, facts: Facts) -> str | None:
    decision = decide(facts)
    if decision.create:
        return f"a run is due: {decision.create[0].cause}"
    verdict = Verdict(decision)
    is_current = trigger.status.get("observedGeneration") == trigger.generation and trigger.says(verdict.outcome())
    if not is_current or any(trigger.status.get(name) != value for name, value in verdict.status().items()):
        return "its status is out of date"
    return (
        "it has runs to release, cancel or delete" if decision.release or decision.cancel or decision.delete else None
    )


def has_missed_schedule(trigger: Resource, now: float) -> bool:
    missed, due = trigger.status.get("lastMissedTime"), trigger.status.get("nextRunTime")
    return bool((missed and now - as_moment(missed) < MISSED_SECONDS) or (due and now - as_moment(due) > LATE_SECONDS))


def _has_run(trigger: Resource) -> bool:
    return "lastRun" in trigger.status or trigger.reason == TAKEN_AS_RUN


def _state_of(trigger: Resource) -> str:
    return next((name for name in STATES if condition_in(trigger.status, name).get("status") == "True"), "Reconciling")
