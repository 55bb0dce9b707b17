"""What follows from a run that has failed, and the words that tell a person how to go on."""

from ..api.triggers import MAX_FAILED_OBJECTS, RETRY_ANNOTATION
from ..documents import shorten
from ..reasons import Trait
from .facts import Facts
from .record import Record, Target
from .spec import Template

MAX_NAMED = 5
# Leaves room for the advice, which comes last.
MAX_QUOTED_LENGTH = 700


def may_be_made_up(facts: Facts, target: Target, template: Template) -> bool:
    """Whether a run that ended unlaunched has a better chance now."""
    if not target.due_at:
        return False
    if target.made_from != template.whole_digest:
        return True
    is_clear = target.template_field in facts.obstacles and facts.obstacles[target.template_field] is None
    return Trait.WORTH_ANOTHER_RUN.is_of(target.reason) and target.due_at <= facts.now and is_clear


def awaits_trouble(target: Target) -> bool:
    return bool(target.due_at) and Trait.WORTH_ANOTHER_RUN.is_of(target.reason)


def listed_failures(facts: Facts, record: Record) -> list[Target]:
    """Only these keep their messages, or status could outgrow its limit."""
    unselected = facts.objects.unselected if facts.objects else frozenset()
    failed = (each for each in record.targets.values() if each.state == "failed" and each.uid not in unselected)
    # A failure for an earlier cause is about to be replaced.
    order = sorted(failed, key=lambda each: (not each.is_gone and each.handled < record.cause.number, each.turn))
    return order[:MAX_FAILED_OBJECTS]


def failure_message(target: Target) -> str:
    return target.message or f"Run {target.run} ended with {target.reason}."


def explain_failure(facts: Facts, failed: list[Target]) -> tuple[str, str]:
    """The reason and the message. A failed `on_delete` goes first, because no later run replaces it."""
    gone = [target for target in failed if target.is_gone]
    shown = max(gone or failed, key=lambda target: bool(target.message))
    message = failure_message(shown)
    if advice := _advice(facts, shown, gone):
        message = f"{shorten(message, MAX_QUOTED_LENGTH)} {advice}"
    lead = f"on_delete failed for {names_of(gone)}. " if gone else f"Failed for {names_of(failed)}. " * bool(shown.uid)
    return shown.reason, lead + message


def explain_stop(facts: Facts, why: str, failed: list[Target], gone: int) -> str:
    """`gone` is how many of the objects that count as failed are no longer selected."""
    names = f" Failed for {names_of(failed)}." if failed else ""
    others = f" {gone} of the failed objects are no longer selected." if gone > 0 else ""
    first = f" {shorten(failure_message(failed[0]), MAX_QUOTED_LENGTH)}" if failed else ""
    retry = annotate_command(facts, RETRY_ANNOTATION)
    return f"{why}, so no more runs start.{names}{others}{first} To run the failed ones again and go on: `{retry}`."


def annotate_command(facts: Facts, annotation: str) -> str:
    return f'kubectl annotate --overwrite -n {facts.namespace} ansibletrigger {facts.name} {annotation}="$(date)"'


def names_of(targets: list[Target]) -> str:
    more = len(targets) - MAX_NAMED
    return ", ".join(map(str, targets[:MAX_NAMED])) + (f" and {more} more" if more > 0 else "")


def _advice(facts: Facts, shown: Target, gone: list[Target]) -> str:
    retry = annotate_command(facts, RETRY_ANNOTATION)
    if awaits_trouble(shown):
        obstacle = facts.obstacles.get(shown.template_field)
        now = f" At present: {shorten(obstacle.message, 300)}" if obstacle and obstacle.reason != shown.reason else ""
        advice = f"Nothing was launched, so the run is still due, and is made once that has passed.{now}"
    elif shown.due_at:
        advice = f"Nothing was launched, so it runs when you edit spec.{shown.template_field}, or with: `{retry}`."
    else:
        advice = f"To run it again: `{retry}`." if gone else ""
    runs = [f"{run.kind.lower()}/{run.name}" for target in gone[:MAX_NAMED] if (run := facts.runs.get(target.run))]
    if facts.deleted:
        return f"{advice} To delete the trigger without it, set spec.suspend." if shown.due_at else ""
    return f"{advice} To let it go: `kubectl delete -n {facts.namespace} {' '.join(runs)}`." if runs else advice
