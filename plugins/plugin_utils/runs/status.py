"""A run's status, in the shape that RHACM and Argo CD read, and its retirement from the watch."""

from datetime import UTC, datetime, timedelta

from ..api.names import EXPIRY_ANNOTATION, FINISHED_LABEL, GENERATION_ANNOTATION, JOB_ID_LABEL, STATE_LABEL
from ..api.triggers import LAUNCH_ANNOTATION
from ..conditions import MAX_MESSAGE_LENGTH, Outcome, Phase, condition_in, status_for
from ..documents import Json, shorten, timestamp
from ..problems import PermanentError, Problem
from ..reasons import Trait
from .awx_jobs import JobDeleted, JobReplaced
from .dependents import wake_dependents
from .edits import UNKNOWN_EDIT, explain_edits, ignored_edits, showing_objections, spec_record
from .rollouts import credit_relaunch, wake_trigger
from .run import Run

NOT_LAUNCHED_CANCEL = PermanentError("Canceled", "The run was canceled before it was launched.")
NO_APPROVALS = dict.fromkeys(("approvals", "approvalUrl"))
_RESULT_FIELDS = ("id", "url", "duration", "hosts", "failedTask", "artifacts", "artifactsOmitted", "error_message")


def report_unlaunched(run: Run, outcome: Outcome, fields: Json | None = None) -> None:
    """Also wipes the result of a refusal that an edit has since answered."""
    state = "waiting" if outcome.phase is Phase.WAITING else "starting"
    cleared: Json = dict.fromkeys((*_RESULT_FIELDS, run.declaration.result_field))
    if "notFound" in run.runner_record and run.status.get("observedGeneration") != run.generation:
        cleared["k8sJob"] = run.runner_record | {"notFound": None}
    run.report(outcome, {**cleared, "state": state, "templateName": run.template_name, **(fields or {})})


def report_waiting(run: Run, outcome: Outcome, *, bounded: bool) -> None:
    """Only a bounded wait starts the clock that the deadline is measured on."""
    clock = {"waitingSince": (run.status.get("waitingSince") or timestamp()) if bounded else None}
    if run.job_id:
        _report_launched(run, outcome, clock)
    else:
        report_unlaunched(run, outcome, clock)


def report_job(run: Run, outcome: Outcome, job: Json, url: str, fields: Json | None = None) -> None:
    """`job` is AWX's record of it."""
    failed = outcome.phase is Phase.STALLED
    ended = failed or outcome.phase is Phase.READY
    result = {
        "changed": True,
        "failed": failed,
        "status": "error" if failed else job["status"],
        "awxStatus": job["status"],
        "url": url,
        "started": job.get("started"),
        "finished": job.get("finished"),
        # A string, because RHACM decodes it into one.
        "elapsed": str(job.get("elapsed") or 0.0) if ended else None,
    }
    fields = {
        "id": job["id"],
        "url": url,
        "state": job["status"],
        "templateName": run.template_name,
        "duration": duration(job.get("elapsed") or 0) if ended else None,
        "error_message": shorten(outcome.message, MAX_MESSAGE_LENGTH) if failed else None,
        **NO_APPROVALS,
        "waitingSince": None,
        run.declaration.result_field: result,
        **(fields or {}),
    }
    if ended:
        fields["launch"] = {**fields.get("launch", run.intent), "jobEnded": True}
    _report_launched(run, outcome._replace(ansible_result=_ansible_result(fields.get("hosts") or {})), fields)


def report_artifacts_owed(run: Run, success: Json, fields: Json) -> None:
    """The job has succeeded, but nothing that tools read may say so until the operator has written the artifacts."""
    outcome = Outcome(Phase.WORKING, "WritingArtifacts", f"AWX job {run.job_id} has ended. Writing its artifacts.")
    launch = fields["launch"] | {"jobEnded": True, "success": success}
    _report_launched(run, outcome, fields | NO_APPROVALS | {"state": "running", "launch": launch, "waitingSince": None})


def report_error(run: Run, problem: Problem, fields: Json | None = None) -> None:
    """Ends the run without a result from AWX. The message says what is and is not known of its job."""
    reason, message = problem.reason, problem.message
    if run.job_id and run.may_be_running and not problem.has(Trait.TELLS_OF_JOB):
        message += f" AWX job {run.job_id} was not canceled, and its result is at {run.status.get('url') or 'AWX'}."
    elif run.intent and not run.job_id and not problem.has(Trait.TELLS_OF_LAUNCH):
        reason = "LaunchUnconfirmed"
        message += " AWX may have launched the job: look there before you run it again."
    # Argo CD's health check joins `url` into its message, so it is there even when empty.
    result = {"changed": bool(run.job_id), "url": "", **run.result, "failed": True, "status": "error"}
    outcome = Outcome(Phase.STALLED, reason, message, ansible_result=_ansible_result({}))
    fields = {
        "state": "canceled" if reason == "Canceled" else "error",
        "templateName": run.template_name,
        "error_message": shorten(message, MAX_MESSAGE_LENGTH),
        **NO_APPROVALS,
        "waitingSince": None,
        run.declaration.result_field: result,
        **(fields or {}),
    }
    if run.intent:
        _report_launched(run, outcome, fields)
    else:
        # An edit gives a refused run another try, but not a canceled one.
        run.report(outcome, fields | (spec_record(run) if reason == "Canceled" else {}))


def report_job_gone(run: Run, problem: JobDeleted) -> None:
    fields: Json = {"launch": {**run.intent, "jobEnded": True}}
    if isinstance(problem, JobReplaced):
        # The link would lead to the other job.
        result = {**run.result, "changed": True, "failed": True, "status": "error", "url": ""}
        fields |= {"url": None, run.declaration.result_field: result}
    report_error(run, problem, fields)


def gave_up(problem: Problem, seconds: int, setting: str = "") -> PermanentError:
    return PermanentError(
        problem.reason, f"Gave up after {seconds} s{setting and f' (`{setting}`)'}. {problem.message}"
    )


def acknowledge_edit(run: Run) -> None:
    """For a run that will not launch again. GitOps tools wait until the edit has been seen."""
    if not _has_unseen_edit(run):
        return
    edits = ignored_edits(run)
    fields: Json = {}
    if not run.started_by_old_operator:
        seen = {"observedGeneration": run.generation}
        fields = {**seen, "conditions": [entry | seen for entry in run.status.get("conditions", [])]}
        fields |= showing_objections(run.status | fields, edits, no_hosts=_lacks_hosts(run, run.intent))
    # Earlier versions recorded no spec. The edit may be a harmless one, so such a run keeps its conditions.
    is_unknown = "launchedSpec" not in run.status and not run.wants_cancel
    if is_unknown and run.finished:
        fields["message"] = f"{UNKNOWN_EDIT} {condition_in(run.status, 'Ready').get('message', '')}".strip()
    run.write_status(fields)
    if edits or is_unknown:
        run.event("EditIgnored", explain_edits(edits) if edits else UNKNOWN_EDIT, warning=True)


def _has_unseen_edit(run: Run) -> bool:
    seen = run.annotations.get(GENERATION_ANNOTATION) if run.started_by_old_operator else None
    return str(run.status.get("observedGeneration", seen or run.generation)) != str(run.generation)


def _lacks_hosts(run: Run, intent: Json) -> bool:
    return bool(intent.get("noHosts")) and not run.option("allow_no_hosts")


def _report_launched(run: Run, outcome: Outcome, fields: Json) -> None:
    """A report marks the present generation as seen, so it also has to say what of it did not run."""
    edits = ignored_edits(run)
    is_news = _has_unseen_edit(run) or edits != run.status.get("ignoredEdits")
    no_hosts = _lacks_hosts(run, fields.get("launch", run.intent))
    status = status_for(outcome, run.generation, run.status)
    fields = showing_objections(status, edits, no_hosts=no_hosts) | fields
    if no_hosts and outcome.phase is Phase.READY:
        # An Event that says Successful would be taken for the verdict.
        run.write_status(status | fields)
        run.event("NoHostsMatched", run.status["message"], warning=True)
    else:
        run.report(outcome, fields)
    if edits and is_news:
        run.event("EditIgnored", explain_edits(edits), warning=True)


def retire(run: Run) -> None:
    """Takes a finished run out of the watch, so that it costs nothing from now on."""
    if run.owes_cancel:
        # While it stays in the watch, each sweep has the cancel tried again.
        return
    labels = {FINISHED_LABEL: run.uid, STATE_LABEL: _final_state(run)}
    if run.job_id:
        labels[JOB_ID_LABEL] = str(run.job_id)
    # The generation that was acted on, so that the sweep notices an edit made since.
    generation = run.status.get("observedGeneration", run.generation)
    annotations = {GENERATION_ANNOTATION: str(generation), EXPIRY_ANNOTATION: _expiry(run)}
    annotations[LAUNCH_ANNOTATION] = run.intent.get("digest") if run.job_id else None
    annotations |= dict.fromkeys(wake_dependents(run))
    is_news = run.labels.get(FINISHED_LABEL) != run.uid
    # This comes before the label, so that it is tried again if it is cut short.
    if is_news and labels[STATE_LABEL] == "successful":
        credit_relaunch(run)
    run.mark(labels=labels, annotations=annotations, drop_finalizer=not run.needs_finalizer)
    if is_news:
        wake_trigger(run)


def duration(seconds: float) -> str:
    minutes, rest = divmod(round(seconds), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}h{minutes}m" if hours else f"{minutes}m{rest}s" if minutes else f"{rest}s"


def _final_state(run: Run) -> str:
    state = run.status.get("state") or run.result.get("status")
    if _lacks_hosts(run, run.intent):
        return "error"
    return state if state in ("successful", "failed", "canceled") else "error"


def _expiry(run: Run) -> str | None:
    # Kubernetes would delete the Secret or ConfigMap along with the run that owns it.
    has_written = run.artifacts_target and run.result_reason == "Successful"
    if run.option("ttl_after_finished") is None or (has_written and run.option("deletion_policy") == "Delete"):
        return None
    ended = condition_in(run.status, "Reconciling").get("lastTransitionTime") or timestamp()
    return (datetime.fromisoformat(ended) + timedelta(seconds=run.seconds("ttl_after_finished"))).isoformat()


def _ansible_result(hosts: Json) -> Json:
    """The runtime's own summary format, whose time has no zone."""
    return {
        "ok": hosts.get("ok", 0),
        "changed": hosts.get("changed", 0),
        "skipped": hosts.get("skipped", 0),
        "failures": hosts.get("failed", 0) + hosts.get("unreachable", 0),
        "completion": datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%S.%f"),
    }
