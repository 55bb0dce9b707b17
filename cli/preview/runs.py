"""Which runs would launch or be canceled, and which the runner would refuse."""

from belfry.api.triggers import REQUEST_ANNOTATION
from belfry.documents import Json
from belfry.objects.reporting.differences import shown_values
from belfry.problems import Problem
from belfry.redaction import Redactor
from belfry.runner.request import command_request, template_request
from belfry.runs.dependencies import dependencies_of, hindering_dependency
from belfry.runs.edits import explain_edits, ignored_edits, spec_record
from belfry.runs.inputs import sources_of, variables_of
from belfry.runs.rebuilding import is_asked_for, is_taken_as_run
from belfry.runs.run import Run

from .objects import report_problem
from .pairs import Base, Pair
from .report import Entry, Message, Report
from .sources import StandIn
from .stage import Stage, StagedResources

# With one of these, a GitOps tool makes the run again at each sync or upgrade.
HOOK_ANNOTATIONS = ("argocd.argoproj.io/hook", "helm.sh/hook")
_NOT_SHOWN = ("connection_secret", "job_template_name", "workflow_template_name", "depends_on", "relaunch", "runner")


def foretell_run(pair: Pair, base: Base, stage: Stage, report: Report) -> None:
    if not pair.after:
        assert pair.before
        run = Run(stage.kube, pair.before)
        if run.option("deletion_policy") == "Delete":
            _cancel(pair, run, base, report)
        return
    run = Run(stage.kube, pair.after)
    earlier = Run(stage.kube, pair.before) if pair.before and base != "none" and not _is_made_anew(run) else None
    if earlier and _has_had_its_turn(earlier, pair, base) and not is_asked_for(run):
        _after_launch(pair, run, earlier, base, report)
    elif run.option("suspend") or run.option("cancel"):
        why = "suspend" if run.option("suspend") else "cancel"
        report.notes.append(Message(pair.subject, "NotLaunched", f"It does not launch, because of spec.{why}."))
    else:
        remarks = [_why(run, earlier, base), _awaited(pair, run, base, stage, report)]
        launch(pair, run.read_spec(), run.spec, remarks, stage, report)


def launch(
    pair: Pair,
    spec: Json,
    given: Json,
    remarks: list[str],
    stage: Stage,
    report: Report,
    *,
    for_each: bool = False,
) -> None:
    """`spec` is a run's in its normal form, and `given` is as it was typed."""
    description = describe_run(spec)
    try:
        warning = check_launch(stage, pair.subject.namespace, spec, for_each=for_each)
    except Problem as problem:
        report_problem(pair, problem, description, report)
        return
    shown = {name: value for name, value in spec.items() if name in given and name not in _NOT_SHOWN}
    remarks = list(filter(None, [*remarks, warning]))
    report.changes.append(Entry(pair.subject, "launch", description, shown_values(shown), remarks=remarks))


def check_launch(stage: Stage, namespace: str, spec: Json, *, for_each: bool = False) -> str:
    """Makes the runner's own request, against AWX as it would be. Returns the runner's warning."""
    if "relaunch" in spec:
        return ""
    sources = {key: stage.source(key[0], namespace, key[1]) for key in sources_of(spec)}
    from_runs = any("run_ref" in entry for entry in spec.get("extra_vars_from", []))
    is_known = not (from_runs or any(isinstance(source, StandIn) for source in sources.values()))
    variables = variables_of(spec, lambda *key: sources[key], Redactor()) if is_known else spec.get("extra_vars", {})
    if for_each:
        variables = variables | {"belfry_object": {}}
    request = command_request if "module_name" in spec else template_request
    try:
        return request(stage.awx(namespace, spec["connection_secret"]), spec, variables, {}, "").warning
    except Problem as problem:
        if problem.reason == "SurveyAnswerMissing" and not is_known:
            return "Whether its variables answer the survey cannot be known."
        raise


def describe_run(spec: Json) -> str:
    if "relaunch" in spec:
        return f'the job of run "{spec["relaunch"]["of"]}" again'
    if "module_name" in spec:
        return f'module "{spec["module_name"]}"'
    if spec.get("job_template_name"):
        return f'job template "{spec["job_template_name"]}"'
    return f'workflow job template "{spec.get("workflow_template_name", "")}"'


def _is_made_anew(run: Run) -> bool:
    return bool(run.metadata.get("isGenerated")) or any(name in run.annotations for name in HOOK_ANNOTATIONS)


def _has_had_its_turn(earlier: Run, pair: Pair, base: Base) -> bool:
    if base == "files":
        return not earlier.option("suspend")
    if earlier.intent or earlier.started_by_old_operator or is_taken_as_run(earlier):
        return True
    # A run that was refused never launched, so an edit may put it right.
    return earlier.finished and not (pair.is_edited and earlier.result_reason != "Canceled")


def _why(run: Run, earlier: Run | None, base: Base) -> str:
    if run.metadata.get("isGenerated"):
        return "It has generateName, so it launches each time that it is created."
    if _is_made_anew(run):
        return "It is a hook, so it launches each time that Argo CD or Helm runs it."
    if base == "none":
        return "It does not launch if the cluster has this run already, which is unknown."
    if earlier and base == "files":
        return "It was suspended. It does not launch if it did so before that."
    return "The cluster has this run, but it has not launched yet." if earlier else ""


def _awaited(pair: Pair, run: Run, base: Base, stage: Stage, report: Report) -> str:
    """Raises PermanentError if the run depends on one that has failed, or on itself."""
    hindrance = hindering_dependency(StagedResources(stage), run)
    if hindrance and hindrance.problem.reason == "DependencyMissing":
        if base == "cluster":
            raise hindrance.problem
        text = f"{hindrance.problem.message} That is true of the input. The cluster may have it."
        report.unknowns.append(Message(pair.subject, "DependencyMissing", text))
    dependencies = dependencies_of(run)
    return f"It waits for {', '.join(map(str, dependencies))}." if dependencies else ""


def _after_launch(pair: Pair, run: Run, earlier: Run, base: Base, report: Report) -> None:
    if base == "files":
        run.document["status"] = spec_record(earlier)
        if earlier.option("ttl_after_finished") is not None:
            text = "If spec.ttl_after_finished has deleted the run by now, applying it launches it again."
            report.unknowns.append(Message(pair.subject, "MayHaveExpired", text))
        if pair.requests(REQUEST_ANNOTATION):
            text = f"If a rebuilding took it as having run, {REQUEST_ANNOTATION} launches it."
            report.unknowns.append(Message(pair.subject, "NeedsCluster", text))
    if pair.is_edited and (edits := ignored_edits(run)):
        text = explain_edits(edits).replace("did not run", "would not run")
        report.refusals.append(Message(pair.subject, "EditIgnored", text))
    if run.option("cancel") and not earlier.option("cancel"):
        _cancel(pair, earlier, base, report)


def _cancel(pair: Pair, run: Run, base: Base, report: Report) -> None:
    if base != "cluster" or run.may_be_running:
        remarks = [] if base == "cluster" else ["Only if its job is still running."]
        report.changes.append(Entry(pair.subject, "cancel", f'the job of "{run.template_name}"', remarks=remarks))
