"""A resource's state, and the conditions that say it."""

from enum import Enum
from typing import NamedTuple

from .documents import Json, shorten, timestamp
from .problems import Problem, TransientError

MAX_MESSAGE_LENGTH = 2000
CONDITION_TYPES = ("Ready", "Reconciling", "Stalled", "Successful", "Running", "Failure")
# The CRDs' default for status.observedGeneration. Helm and Flux take a resource without any status for done.
NOT_OBSERVED = -1


class Phase(Enum):
    """Each value lists the conditions that are true."""

    WAITING = ("Reconciling",)
    WORKING = ("Reconciling", "Running")
    READY = ("Ready", "Successful")
    STALLED = ("Stalled", "Failure")


class Outcome(NamedTuple):
    """`reason` is never `Failed`: RHACM's cluster curator gives up on any condition that has it."""

    phase: Phase
    reason: str
    message: str
    warning: bool = False
    ansible_result: Json | None = None

    @classmethod
    def of(cls, problem: Problem) -> "Outcome":
        phase = Phase.WAITING if isinstance(problem, TransientError) else Phase.STALLED
        return cls(phase, problem.reason, problem.message, warning=True)


def status_for(outcome: Outcome, generation: int, previous: Json) -> Json:
    """The status fields that every kind has."""
    summary, now = summary_of(outcome), timestamp()
    conditions = []
    for name in CONDITION_TYPES:
        truth = str(name in outcome.phase.value)
        before = condition_in(previous, name)
        since = before.get("lastTransitionTime") if before.get("status") == truth else None
        condition: Json = {
            "type": name,
            "status": truth,
            "reason": outcome.reason,
            "message": summary["message"],
            "observedGeneration": generation,
            "lastTransitionTime": since or now,
        }
        if outcome.ansible_result and name == outcome.phase.value[-1]:
            condition["ansibleResult"] = outcome.ansible_result
        conditions.append(condition)
    return {"observedGeneration": generation, "conditions": conditions, **summary}


def summary_of(outcome: Outcome) -> Json:
    """The status fields that repeat the conditions."""
    is_finished = outcome.phase in (Phase.READY, Phase.STALLED)
    return {"message": shorten(outcome.message, MAX_MESSAGE_LENGTH), "isFinished": is_finished}


def written_status(document: Json) -> Json:
    """The status without the CRD's default, which stays beside whatever the old operator or the runtime adds to it."""
    status: Json = document.get("status") or {}
    if status.get("observedGeneration") != NOT_OBSERVED:
        return status
    return {field: value for field, value in status.items() if field != "observedGeneration"}


def condition_in(status: Json, name: str) -> Json:
    return next((entry for entry in status.get("conditions") or [] if entry.get("type") == name), {})
