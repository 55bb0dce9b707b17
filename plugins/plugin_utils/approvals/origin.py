"""Proving from AWX's own records that an approval is a run's. Whoever may start a pod can edit that run's status."""

from ..awx.client import Awx, AwxRefused
from ..documents import Json
from ..problems import PermanentError
from ..runs.awx_jobs import marker_of
from ..runs.job_parts import MAX_NESTING
from ..runs.run import Run
from .login import Login


def approval_of_run(login: Login, run: Run, number: int) -> Json:
    """The refusal is the same whether or not the approval exists, and quotes nothing of it."""
    approval = _read(login.awx, f"workflow_approvals/{number}/")
    workflow = approval and _outermost_workflow(login.awx, approval)
    if workflow and _is_job_of(run, workflow) and _launcher_of(workflow) == login.launcher:
        return approval
    raise PermanentError(
        "NoSuchApproval",
        f'AWX does not show approval {number} in a workflow that the user {login.launcher} launched for "{run.name}".',
    )


def _outermost_workflow(awx: Awx, approval: Json) -> Json:
    job = approval
    for _ in range(MAX_NESTING + 1):
        job = _read(awx, f"workflow_jobs/{_parent_of(job)}/") if _parent_of(job) else {}
        if not _parent_of(job):
            return job
    return {}


def _is_job_of(run: Run, workflow: Json) -> bool:
    # The marker tells runs apart that share a login. A relaunch has a copy of the first job's.
    is_marked_for_another = workflow["launch_type"] != "relaunch" and marker_of(workflow) not in (None, run.uid)
    is_same = (workflow["id"], workflow["created"]) == (run.job_id, run.intent.get("jobCreated"))
    return is_same and not is_marked_for_another


def _parent_of(job: Json) -> int | None:
    parent: Json = job.get("summary_fields", {}).get("source_workflow_job", {})
    return parent.get("id")


def _launcher_of(workflow: Json) -> str:
    return str(workflow["summary_fields"].get("created_by", {}).get("username", ""))


def _read(awx: Awx, path: str) -> Json:
    try:
        return awx.get(path)
    except AwxRefused as refusal:
        if refusal.status in (403, 404):
            return {}
        raise
