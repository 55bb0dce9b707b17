"""A run's job in AWX: where it is, how to cancel it, and how to find it after a lost reply."""

import json
from typing import NamedTuple

from ..awx.client import Awx, AwxRefused
from ..documents import Json
from ..problems import PermanentError
from .run import ENDED, Run

# The variable that carries the run's UID into its job.
MARKER = "belfry_run_uid"
# Once AWX may have a job, losing sight of it is worse than waiting.
CONTACT_DEADLINE_SECONDS = 3600
_PAGES = {"job": "playbook", "workflow_job": "workflow", "ad_hoc_command": "command", "project_update": "project"}

# The marker of each job that a search has seen, by the job's id and time of creation.
Markers = dict[tuple[int, str], object]


class JobDeleted(PermanentError):
    pass


class JobReplaced(JobDeleted):
    """The job's id is now another job's."""


class LaunchSearch(NamedTuple):
    ours: Json | None
    # Jobs that may or may not be ours.
    candidates: list[Json]


def job_path(job: Json) -> str:
    return f"{job['type']}s/{job['id']}/"


def job_url(awx: Awx, job: Json) -> str:
    if job["type"] == "workflow_approval":
        return awx.link(f"workflow_approvals/{job['id']}", f"execution/administration/workflow-approvals/{job['id']}")
    page = f"jobs/{_PAGES.get(job['type'], 'inventory')}/{job['id']}"
    return awx.link(page, f"execution/{page}/output")


def fetch_job(awx: Awx, run: Run) -> Json:
    """Raises JobDeleted if it is gone, and JobReplaced if AWX was restored or the Secret now leads to another AWX."""
    if job_type := run.intent.get("jobType"):
        job = awx.find(job_path({"type": job_type, "id": run.job_id}))
    else:
        row = next(awx.list("unified_jobs/", {"id": run.job_id}), None)
        job = row and awx.find(job_path(row))
    if not job:
        raise JobDeleted("JobDeleted", f"AWX no longer has job {run.job_id}, so its result is unknown.")
    if job["created"] != run.intent.get("jobCreated", job["created"]):
        raise JobReplaced(
            "JobDeleted",
            f"AWX no longer has this run's job, so its result is unknown. Id {run.job_id} now belongs to another job: "
            "AWX was restored from a backup, or the connection Secret leads to another AWX.",
        )
    return job


def identity_of(job: Json) -> Json:
    """For `status.launch`. An id alone is not enough, because a restored AWX gives its ids out again."""
    return {"jobType": job["type"], "jobCreated": job["created"]}


def cancel_job(awx: Awx, job: Json) -> bool:
    """False if the job had already ended."""
    if job["status"] in ENDED:
        return False
    try:
        awx.post(job_path(job) + "cancel/")
    except AwxRefused as refusal:
        # Only a superuser gets 405 for an ended job. Anyone else gets the same 403 as for a missing role.
        if refusal.status in (404, 405) or (refusal.status == 403 and awx.get(job_path(job))["status"] in ENDED):
            return False
        raise
    return True


def own_user_id(awx: Awx) -> int:
    return int(awx.get("me/")["results"][0]["id"])


def newest_job_id(awx: Awx, template_id: int | None) -> int:
    path, query = _listing(template_id)
    rows = awx.get(path, {**query, "order_by": "-id", "page_size": 1})["results"]
    return int(rows[0]["id"]) if rows else 0


def search_for_launch(awx: Awx, run: Run, markers: Markers | None = None) -> LaunchSearch:
    """Whoever searches more than once passes the same `markers`, so that no job's record is read twice."""
    intent = run.intent
    markers = {} if markers is None else markers
    path, query = _listing(intent.get("templateId"))
    # A relaunch copies the marker of the first job, so it must never be taken for that job, and has none of its own.
    relaunch = intent.get("relaunchOf")
    query |= {"launch_type": "relaunch" if relaunch else "manual"}
    query |= {"created_by": intent["userId"], "id__gt": intent["afterJobId"], "order_by": "id"}
    unmarked: list[Json] = []
    unreadable: list[Json] = []
    for job in awx.list(path, query):
        key = (job["id"], job["created"])
        if key not in markers:
            # Ascender leaves the variables out of its lists, and a missing field says nothing about the marker.
            record = job if "extra_vars" in job else awx.find(job_path(job)) or {}
            if "extra_vars" not in record:
                unreadable.append({"id": job["id"], "type": job["type"]})
                continue
            markers[key] = marker_of(record)
        if markers[key] == run.uid:
            return LaunchSearch(job, [])
        if markers[key] is None or (relaunch and markers[key] == relaunch.get("marker")):
            unmarked.append({"id": job["id"], "type": job["type"]})
    if awx.connection.host != intent["host"] or own_user_id(awx) != intent["userId"]:
        message = (
            "The reply to the launch was lost, and the connection Secret has since changed to another host or user, "
            "who may not see the job. Look in AWX before you run it again."
        )
        raise PermanentError("LaunchUnconfirmed", message)
    return LaunchSearch(None, unreadable + ([] if unmarked and _marker_survived(awx, intent) else unmarked))


def _marker_survived(awx: Awx, intent: Json) -> bool:
    """If it did, a job without the marker is not ours. A template that has stopped prompting may have dropped it."""
    if not intent["marked"] or not intent.get("templateId"):
        return bool(intent["marked"])
    return bool(awx.get(intent["path"]).get("ask_variables_on_launch"))


def _listing(template_id: int | None) -> tuple[str, Json]:
    """Through unified_jobs, because a sliced template's launch is a workflow job."""
    return ("unified_jobs/", {"unified_job_template": template_id}) if template_id else ("ad_hoc_commands/", {})


def marker_of(job: Json) -> object:
    try:
        return json.loads(job.get("extra_vars") or "{}").get(MARKER)
    except (ValueError, AttributeError):
        return None
