"""Which triggers would make a run because of the change."""

from belfry.api.triggers import REQUEST_ANNOTATION, RETRY_ANNOTATION
from belfry.documents import Json
from belfry.problems import PermanentError, Problem
from belfry.triggers.inputs import keys_read
from belfry.triggers.record import Record
from belfry.triggers.spec import Template, TriggerSpec, read_spec

from .objects import report_problem
from .pairs import Base, Pair, annotation
from .report import Entry, Message, Report
from .runs import check_launch, describe_run, launch
from .stage import Stage


def foretell_trigger(pair: Pair, base: Base, stage: Stage, report: Report) -> None:
    earlier = _earlier_spec(pair) if base != "none" else None
    if not pair.after:
        if earlier and earlier.on_delete and not (earlier.for_each or earlier.suspend):
            _launch(
                pair, earlier.on_delete, earlier, ["The trigger is deleted, and this is its on_delete."], stage, report
            )
        return
    spec = read_spec(pair.after["spec"], pair.subject.name, deleting=False)
    assert spec.run_template
    causes = _causes(pair, spec, earlier, stage)
    if spec.suspend:
        report.notes.append(Message(pair.subject, "Suspended", "It makes no run until spec.suspend is removed."))
    elif causes:
        remarks = [f"Because {' and '.join(causes)}."]
        remarks += [f"One run for each {spec.for_each.kind} that spec.for_each chooses."] if spec.for_each else []
        remarks += ["It does not launch if the cluster has this trigger already."] if base == "none" else []
        _launch(pair, spec.run_template, spec, remarks, stage, report)
    elif earlier and (what := _possible_cause(pair, spec, earlier)):
        description = describe_run(spec.run_template.spec)
        report.changes.append(
            Entry(pair.subject, "unknown", description, remarks=[f"It launches for whatever {what}."])
        )
        report.unknowns.append(Message(pair.subject, "NeedsCluster", "Whether that makes a run cannot be known."))
    if not (causes or spec.suspend):
        _check(pair, "run_template", spec.run_template, spec, stage, report)
    if spec.on_delete and not spec.suspend:
        _check(pair, "on_delete", spec.on_delete, spec, stage, report)
    if spec.schedule and str(spec.schedule) != str(earlier and earlier.schedule) and base != "none":
        text = f"From now on it launches {describe_run(spec.run_template.spec)} on the schedule {spec.schedule}."
        report.notes.append(Message(pair.subject, "Scheduled", text))


def _check(pair: Pair, field: str, template: Template, spec: TriggerSpec, stage: Stage, report: Report) -> None:
    """It makes no run now, but the change must not leave it with one that would be refused."""
    try:
        run, needs_variable = _as_launched(template, spec)
        check_launch(stage, pair.subject.namespace, run, for_each=needs_variable)
    except Problem as problem:
        placed = PermanentError(problem.reason, f"The run of spec.{field} could not launch. {problem.message}")
        report_problem(pair, placed, describe_run(template.spec), report)


def _launch(
    pair: Pair, template: Template, spec: TriggerSpec, remarks: list[str], stage: Stage, report: Report
) -> None:
    run, needs_variable = _as_launched(template, spec)
    launch(pair, run, template.given, remarks, stage, report, for_each=needs_variable)


def _as_launched(template: Template, spec: TriggerSpec) -> tuple[Json, bool]:
    """The spec of a run, and whether its template has to take `belfry_object`."""
    if spec.limit_to(template):
        return template.spec | {"limit": ["the host of each object"]}, False
    return template.spec, bool(spec.for_each)


def _earlier_spec(pair: Pair) -> TriggerSpec | None:
    try:
        return read_spec(pair.before["spec"], pair.subject.name, deleting=not pair.after) if pair.before else None
    except Problem:
        return None


def _causes(pair: Pair, spec: TriggerSpec, earlier: TriggerSpec | None, stage: Stage) -> list[str]:
    assert spec.run_template
    causes = []
    if spec.run_on_change and not (earlier and earlier.run_template):
        causes.append("the trigger is new")
    elif spec.run_on_change and earlier and earlier.run_template:
        if not earlier.run_on_change:
            causes.append("run_on_change is turned on")
        elif earlier.run_template.digest != spec.run_template.digest:
            causes.append("run_template changes")
        else:
            read = keys_read(spec.run_template.spec).items()
            namespace = pair.subject.namespace
            causes += [
                f'{kind} "{name}" changes' for (kind, name), keys in read if stage.changes(kind, namespace, name, keys)
            ]
    if pair.requests(REQUEST_ANNOTATION) or (not earlier and annotation(pair.after, REQUEST_ANNOTATION)):
        causes.append(f"{REQUEST_ANNOTATION} asks for a run")
    return causes


def _possible_cause(pair: Pair, spec: TriggerSpec, earlier: TriggerSpec) -> str:
    """What makes a run or none, depending on what has happened in the cluster."""
    assert pair.before
    assert spec.run_template
    assert earlier.run_template
    if earlier.suspend:
        return "waited while it was suspended"
    if spec.for_each and spec.for_each != earlier.for_each:
        return "spec.for_each chooses only now"
    if pair.requests(RETRY_ANNOTATION):
        return f"has failed, because of {RETRY_ANNOTATION}"
    if earlier.run_template.whole_digest != spec.run_template.whole_digest:
        targets = Record.of(pair.before.get("status") or {}).targets.values()
        return "ended unlaunched and is still due" if any(target.due_at for target in targets) else ""
    return ""
