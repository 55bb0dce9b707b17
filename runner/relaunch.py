"""The one POST that launches another run's job again."""

from belfry.awx.client import Awx
from belfry.documents import Json
from belfry.problems import PermanentError, TransientError, invalid_spec
from belfry.runs.awx_jobs import job_path, marker_of
from belfry.runs.dependencies import Dependency, settled_run, title_of
from belfry.runs.run import ENDED, Run

from .other_runs import job_of
from .relaunch_changes import check_same_job
from .request import LaunchRequest, launch_passwords, passwords_missing


def relaunch_request(awx: Awx, run: Run, passwords: dict[str, str]) -> LaunchRequest:
    original = settled_run(run, Dependency(run.relaunch["of"], any_result=True))
    job = job_of(awx, original, "JobDeleted")
    title = f"AWX job {job['id']} of {title_of(original)}"
    if job["status"] not in ENDED:
        raise TransientError("DependencyNotReady", f"Waiting for {title} to end.")
    if not job.get("unified_job_template"):
        raise PermanentError("LaunchRefused", f"The template of {title} has been deleted. Create a new run.")
    path = job_path(job) + "relaunch/"
    body: Json = {}
    if run.relaunch["hosts"] == "failed":
        _check_failed_hosts(awx, job, path, title)
        body["hosts"] = "failed"
    if passwords:
        body["credential_passwords"] = launch_passwords(passwords)
    if missing := [name for name in job.get("passwords_needed_to_start") or [] if not passwords.get(name)]:
        raise passwords_missing(missing)
    check_same_job(awx, run, original, job, title)
    facts = {
        **{name: original.intent.get(name) for name in ("repeatedVariables", "storedPrompts")},
        "relaunchOf": {"jobId": job["id"], "marker": marker_of(job)},
        "secretArtifacts": original.has_secret_artifacts,
    }
    return LaunchRequest(path, body, job["unified_job_template"], marked=False, facts=facts)


def _check_failed_hosts(awx: Awx, job: Json, path: str, title: str) -> None:
    if job["type"] != "job":
        what = "was sliced" if job.get("is_sliced_job") else "is a workflow"
        raise invalid_spec(
            f"{title} {what}, and AWX relaunches such a job only on all of its hosts. "
            "Set spec.relaunch.hosts to `all`, or create a run with a `limit`."
        )
    # AWX knows the failed hosts only once it has stored the recap.
    if job.get("event_processing_finished") is False and job.get("started"):
        raise TransientError("DependencyNotReady", f"Waiting for AWX to store the results of {title}.")
    if not awx.get(path)["retry_counts"]["failed"]:
        why = "" if job["status"] == "successful" else " The job did not reach its recap, or its hosts are gone."
        raise PermanentError(
            "NoFailedHosts",
            f"AWX lists no failed host for {title}, so nothing was launched.{why} "
            "To run it again anyway, set spec.relaunch.hosts to `all`.",
        )
