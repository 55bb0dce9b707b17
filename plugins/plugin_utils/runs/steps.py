"""Carrying out a plan. A Conflict means that the run changed after the plan was made."""

import contextlib

from ..api.names import JOB_ID_LABEL
from ..conditions import Outcome, Phase
from ..documents import Json, timestamp
from ..kube.client import Conflict, KubeError, path_to
from ..kube.recreation import remember_launch
from ..kube.single_try import SingleTry
from ..problems import PermanentError, Problem, TransientError
from ..reasons import Trait
from .artifact_objects import follow_deletion_policy
from .edits import spec_record
from .plan import Runners, RunPlan, plan_wait
from .prerequisites import connection_of
from .rebuilding import take_as_run
from .run import Run
from .runner_health import Hindrance, has_ended, refusal_to_create
from .runner_job import job_manifest, job_names, pod_plan
from .runner_proxy import share_proxy_logins
from .status import acknowledge_edit, report_error, report_unlaunched, report_waiting, retire


def jobs_named_for(run: Run) -> list[Json]:
    found = (run.kube.get(path_to("batch/v1", "Job", run.namespace, name)) for name in job_names(run))
    return [job for job in found if job]


def carry_out(run: Run, plan: RunPlan, access_failure: KubeError | TransientError | None = None) -> None:
    """`access_failure` is why the namespace could not be given the runners' account."""
    jobs = jobs_named_for(run)
    runners = Runners.among(run, jobs, [])
    if plan.step == "retire":
        follow_deletion_policy(run)
    if not run.needs_finalizer:
        _mark_unchanged(run, drop_finalizer=True)
    if plan.step == "adopt":
        _adopt(run, runners)
        if run.job_id:
            _start(run, runners, jobs, None, access_failure)
    elif plan.step == "start":
        _start(run, runners, jobs, plan.problem, access_failure)
    elif plan.step == "skip":
        take_as_run(run)
    elif plan.step == "note" and plan.problem:
        run.write_status({"k8sJob": run.runner_record | {"lastLoss": plan.problem.message}})
        run.event(plan.problem.reason, plan.problem.message, warning=True)
    elif plan.step == "end" and plan.problem:
        runner_has_ended = "notFound" in run.runner_record
        report_error(run, plan.problem)
        # A Job that has ended keeps its log; one that has not would go on trying to start.
        if not runner_has_ended:
            _delete_unended(run, runners.job, runners.old_job)
    elif plan.problem:
        outcome = Outcome(Phase.WAITING, plan.problem.reason, plan.problem.message, plan.step != "hold")
        report_waiting(run, outcome, bounded=plan.step == "wait")
        if plan.step == "hold":
            _delete_unended(run, runners.job)
    elif run.job_id or plan.step == "retire":
        acknowledge_edit(run)
    if run.finished and not run.deleting:
        retire(run)


def _mark_unchanged(run: Run, *, labels: Json | None = None, drop_finalizer: bool = False) -> None:
    """Marking reads the run again after a Conflict, which would hide a change from the steps that follow."""
    before = (run.status, run.generation, run.deleting)
    run.mark(labels=labels, drop_finalizer=drop_finalizer)
    if (run.status, run.generation, run.deleting) != before:
        raise Conflict(409, "The run has changed.")


def _adopt(run: Run, runners: Runners) -> None:
    """Takes over a run that an old-style runner launches. From here on it has an intent, so we never launch it."""
    intent = run.intent or _old_runner_intent(run)
    if runners.old_job and not has_ended(runners.old_job):
        # Each retry of that Job would launch again.
        run.kube.patch(_job_path(run, runners.old_job), {"spec": {"backoffLimit": 0}})
    outcome = Outcome(Phase.WORKING, "Adopted", "Following the job that an old-style runner launches.")
    fields = {"launch": intent, "id": run.labelled_job_id, "templateName": run.template_name}
    run.report(outcome, fields | ({} if run.intent else spec_record(run)))


def _start(
    run: Run,
    runners: Runners,
    jobs: list[Json],
    death: Problem | None,
    access_failure: KubeError | TransientError | None,
) -> None:
    taken = {job["metadata"]["name"] for job in jobs if job is not runners.job}
    name = next((name for name in job_names(run) if name not in taken), None)
    if name is None:
        message = f"Jobs named {' and '.join(sorted(taken))} are in the way. Delete one, or rename the run."
        report_error(run, PermanentError("RunnerRefused", message))
        return
    if death:
        run.event(death.reason, death.message, warning=True)
    # Status comes first: once the Job exists, the runner writes it too.
    before = _announce(run, name)
    manifest = job_manifest(run, name)
    # The sweep repeats a creation that is held up, so such a try does not sit out pauses in a reconcile's slot.
    kube = SingleTry(run.kube) if Trait.HOLDS_UP_RUNNER.is_of(run.reason) else run.kube
    was_sent = False
    try:
        if access_failure:
            raise access_failure
        share_proxy_logins(kube, run.namespace)
        remember_launch(run)
        if runners.job:
            kube.delete(_job_path(run, runners.job), runners.job["metadata"]["uid"])
        was_sent = True
        kube.create(manifest)
    except Conflict:
        raise
    except (KubeError, TransientError) as failure:
        if not (was_sent and _has_new_job(run, runners)):
            _report_not_started(run, before, failure, was_sent=was_sent)
        return
    if Trait.HOLDS_UP_RUNNER.is_of(run.reason) and not run.job_id:
        # After a Conflict the runner is at work, and has newer news.
        with contextlib.suppress(Conflict):
            report_unlaunched(run, _starting(name))


def _announce(run: Run, job_name: str) -> Json:
    """Returns the status fields that take the announcement back."""
    record = run.runner_record
    same_spec = run.intent or run.status.get("observedGeneration") == run.generation
    before = {field: run.status.get(field) for field in ("launch", "waitingSince")}
    before["k8sJob"] = record if record and same_spec else None
    replacements = record.get("replacements", 0) + 1 if "replacements" in record and same_spec else 0
    runner = {
        "created": True,
        "namespacedName": f"{run.namespace}/{job_name}",
        "message": f"Follow the output with: kubectl logs -f -n {run.namespace} job/{job_name}",
        "replacements": replacements,
        "env": record.get("env"),
    }
    fields: Json = {"k8sJob": runner, "waitingSince": None}
    if run.intent:
        run.write_status(fields)
        return before
    runner["env"] = {
        "inventory": run.option("inventory") or "",
        "secretNamespacedName": f"{run.namespace}/{run.secret_name}",
        "templateName": run.template_name,
        "verifySSL": connection_of(run.kube, run).verify_ssl,
    }
    if pod_plan(run)[1].old_style:
        fields |= {"launch": _old_runner_intent(run), **spec_record(run)}
    # A label copied along with the manifest names another run's job.
    _mark_unchanged(run, labels={JOB_ID_LABEL: None})
    if same_spec and Trait.HOLDS_UP_RUNNER.is_of(run.reason):
        # The run keeps its reason until a try succeeds, or every sweep would make two Events.
        run.write_status(fields)
    else:
        report_unlaunched(run, _starting(job_name), fields)
    return before


def _starting(job_name: str) -> Outcome:
    return Outcome(Phase.WORKING, "Starting", f"Starting the runner Job {job_name}.")


def _has_new_job(run: Run, runners: Runners) -> bool:
    """A creation can take effect and still end in an error."""
    now = Runners.among(run, jobs_named_for(run), [])
    known = [job["metadata"]["uid"] for job in (runners.job, runners.old_job) if job]
    return any(job and job["metadata"]["uid"] not in known for job in (now.job, now.old_job))


def _hindrance_in(failure: KubeError | TransientError) -> Hindrance:
    hindrance = refusal_to_create("Job", failure.message)
    if isinstance(failure, KubeError) or hindrance.problem.reason == "WebhookUnavailable":
        return hindrance
    reason = "WebhookUnavailable" if "admission webhook" in failure.message else failure.reason
    return Hindrance(TransientError(reason, f"The runner Job cannot be created yet. {failure.message.rstrip('.')}."))


def _report_not_started(run: Run, before: Json, failure: KubeError | TransientError, *, was_sent: bool) -> None:
    """Takes the announcement back, so that a Job that never was does not count as lost."""
    hindrance = _hindrance_in(failure)
    is_final = isinstance(failure, KubeError) and not hindrance.queued
    if was_sent and hindrance.problem.reason == "ClusterUnavailable":
        # An old-style runner launches by itself, so its intent stays unless its Job was surely not created.
        before = before | {"launch": run.intent or None}
    expected = [run.status]

    def report() -> None:
        # Any other status was written by a runner, whose record of its launch must stay.
        if run.status not in expected:
            return
        run.write_status(before)
        expected.append(run.status)
        plan = RunPlan("end") if is_final else plan_wait(run, hindrance)
        problem = plan.problem or hindrance.problem
        if plan.step == "end":
            report_error(run, problem)
        else:
            report_waiting(run, Outcome.of(problem), bounded=plan.step == "wait")

    run.retry_on_conflict(report)


def _old_runner_intent(run: Run) -> Json:
    return {"byOldRunner": True, "connectionSecret": run.secret_name, "requestedAt": timestamp()}


def _delete_unended(run: Run, *jobs: Json | None) -> None:
    for job in jobs:
        if job and not has_ended(job):
            run.kube.delete(_job_path(run, job), job["metadata"]["uid"])


def _job_path(run: Run, job: Json) -> str:
    return path_to("batch/v1", "Job", run.namespace, job["metadata"]["name"])
