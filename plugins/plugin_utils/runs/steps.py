"""Carrying out a plan. A Conflict means that the run changed after the plan was made."""

from ..api.names import JOB_ID_LABEL
from ..conditions import Outcome, Phase
from ..documents import Json, timestamp
from ..kube.client import Conflict, KubeError, path_to
from ..problems import Problem, Refused
from .plan import Plan, Runners
from .prerequisites import connection_of
from .run import Run
from .runner_health import has_ended, refusal_to_create
from .runner_job import job_manifest, job_names, pod_plan, shared_manifests
from .status import acknowledge_edit, report_error, report_unlaunched, report_waiting, retire


def jobs_named_for(run: Run) -> list[Json]:
    found = (run.kube.get(path_to("batch/v1", "Job", run.namespace, name)) for name in job_names(run))
    return [job for job in found if job]


def carry_out(run: Run, plan: Plan) -> None:
    jobs = jobs_named_for(run)
    runners = Runners.among(run, jobs, [])
    if not run.needs_finalizer:
        _mark_unchanged(run, drop_finalizer=True)
    if plan.step == "adopt":
        _adopt(run, runners, jobs)
    elif plan.step == "start":
        _start(run, runners, jobs, plan.problem)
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
    elif run.intent:
        acknowledge_edit(run)
    if run.finished and not run.deleting:
        retire(run)


def _mark_unchanged(run: Run, *, labels: Json | None = None, drop_finalizer: bool = False) -> None:
    """Marking reads the run again after a Conflict, which would hide a change from the steps that follow."""
    before = (run.status, run.generation, run.deleting)
    run.mark(labels=labels, drop_finalizer=drop_finalizer)
    if (run.status, run.generation, run.deleting) != before:
        raise Conflict(409, "The run has changed.")


def _adopt(run: Run, runners: Runners, jobs: list[Json]) -> None:
    """Takes over a run that an old-style runner launches. From here on it has an intent, so we never launch it."""
    intent = run.intent or _old_runner_intent(run)
    if runners.old_job and not has_ended(runners.old_job):
        # Each retry of that Job would launch again.
        run.kube.patch(_job_path(run, runners.old_job), {"spec": {"backoffLimit": 0}})
    outcome = Outcome(Phase.WORKING, "Adopted", "Following the job that an old-style runner launches.")
    run.report(outcome, {"launch": intent, "id": run.labelled_job_id, "templateName": run.template_name})
    if run.job_id:
        _start(run, runners, jobs, None)


def _start(run: Run, runners: Runners, jobs: list[Json], death: Problem | None) -> None:
    taken = {job["metadata"]["name"] for job in jobs if job is not runners.job}
    name = next((name for name in job_names(run) if name not in taken), None)
    if name is None:
        message = f"Jobs named {' and '.join(sorted(taken))} are in the way. Delete one, or rename the run."
        report_error(run, Refused("RunnerRefused", message))
        return
    if death:
        run.event(death.reason, death.message, warning=True)
    previous = {field: run.status.get(field) for field in ("k8sJob", "launch")}
    # Status comes first: once the Job exists, the runner writes it too.
    _announce(run, name)
    manifest = job_manifest(run, name)
    try:
        for shared in shared_manifests(run.namespace):
            run.kube.apply(shared)
        if runners.job:
            run.kube.delete(_job_path(run, runners.job), runners.job["metadata"]["uid"])
        run.kube.create(manifest)
    except Conflict:
        raise
    except KubeError as refusal:
        run.insist(lambda: run.write_status(previous))
        _report_refusal(run, refusal)


def _announce(run: Run, job_name: str) -> None:
    record = run.runner_record
    same_spec = run.intent or run.status.get("observedGeneration") == run.generation
    replacements = record.get("replacements", 0) + 1 if "replacements" in record and same_spec else 0
    runner = {
        "created": True,
        "namespacedName": f"{run.namespace}/{job_name}",
        "message": f"Follow the output with: kubectl logs -f -n {run.namespace} job/{job_name}",
        "replacements": replacements,
        "env": record.get("env"),
    }
    if run.intent:
        run.write_status({"k8sJob": runner, "waitingSince": None})
        return
    runner["env"] = {
        "inventory": run.option("inventory") or "",
        "secretNamespacedName": f"{run.namespace}/{run.secret_name}",
        "templateName": run.template_name,
        "verifySSL": connection_of(run.kube, run).verify_ssl,
    }
    fields: Json = {"k8sJob": runner, "waitingSince": None}
    if pod_plan(run)[1].old_style:
        fields["launch"] = _old_runner_intent(run)
    # A label copied along with the manifest names another run's job.
    _mark_unchanged(run, labels={JOB_ID_LABEL: None})
    report_unlaunched(run, Outcome(Phase.WORKING, "Starting", f"Starting the runner Job {job_name}."), fields)


def _report_refusal(run: Run, refusal: KubeError) -> None:
    hindrance = refusal_to_create("Job", refusal.message)
    if hindrance.queued:
        run.insist(lambda: report_waiting(run, Outcome.of(hindrance.problem), bounded=False))
    else:
        run.insist(lambda: report_error(run, hindrance.problem))


def _old_runner_intent(run: Run) -> Json:
    return {"byOldRunner": True, "connectionSecret": run.secret_name, "requestedAt": timestamp()}


def _delete_unended(run: Run, *jobs: Json | None) -> None:
    for job in jobs:
        if job and not has_ended(job):
            run.kube.delete(_job_path(run, job), job["metadata"]["uid"])


def _job_path(run: Run, job: Json) -> str:
    return path_to("batch/v1", "Job", run.namespace, job["metadata"]["name"])
