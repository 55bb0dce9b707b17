"""The nodes of a workflow job, or the slices of a sliced one."""

from collections.abc import Iterator

from ..awx.client import Awx
from ..documents import Json
from ..runs.awx_jobs import job_path
from ..runs.run import ENDED

# AWX refuses a workflow that contains itself, so this only bounds the number of calls.
MAX_NESTING = 10


def spawned_jobs(awx: Awx, workflow: Json, *, only_open: bool = False, depth: int = 0) -> Iterator[Json]:
    """A summary (id, type, name, status) of each job so far, nested workflows' too, or just those still open."""
    for node in awx.list(job_path(workflow) + "workflow_nodes/"):
        job = node.get("summary_fields", {}).get("job")
        if not job:
            continue
        yield job
        if job["type"] == "workflow_job" and depth < MAX_NESTING and not (only_open and job["status"] in ENDED):
            yield from spawned_jobs(awx, job, only_open=only_open, depth=depth + 1)


class NodeProgress:
    def __init__(self, workflow: Json) -> None:
        self._workflow = workflow
        self._shown: dict[int, str] = {}
        self.pending_approval: Json | None = None

    def print_new(self, awx: Awx, *, last: bool = False) -> str | None:
        """Returns "running" while a node is, which saves asking for the workflow's own status."""
        jobs = sorted(spawned_jobs(awx, self._workflow, only_open=not last), key=lambda job: job["id"])
        for job in jobs:
            if self._shown.get(job["id"]) != job["status"]:
                self._shown[job["id"]] = job["status"]
                print(
                    awx.redactor.text(f"{job['name']} ({job['type'].replace('_', ' ')} {job['id']}): {job['status']}")
                )
        approvals = (job for job in jobs if job["type"] == "workflow_approval" and job["status"] == "pending")
        self.pending_approval = next(approvals, None)
        return "running" if any(job["status"] == "running" for job in jobs) else None
