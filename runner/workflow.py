"""Printing the progress of the nodes of a workflow job, or the slices of a sliced one."""

from collections.abc import Callable

from belfry.awx.client import Awx
from belfry.documents import Json
from belfry.runs.job_parts import spawned_jobs


class NodeProgress:
    def __init__(self, workflow: Json) -> None:
        self._workflow = workflow
        self._shown: dict[int, str] = {}
        self.pending_approval: Json | None = None

    def print_new(self, awx: Awx, confirm: Callable[[], None], *, last: bool = False) -> str | None:
        """Returns "running" while a node is, which saves asking for the workflow's own status.

        `confirm` raises if the id is now another workflow job's.
        """
        jobs = sorted(spawned_jobs(awx, self._workflow, only_open=not last), key=lambda job: job["id"])
        news = [job for job in jobs if self._shown.get(job["id"]) != job["status"]]
        if news:
            confirm()
        for job in news:
            self._shown[job["id"]] = job["status"]
            print(awx.redactor.text(f"{job['name']} ({job['type'].replace('_', ' ')} {job['id']}): {job['status']}"))
        approvals = (job for job in jobs if job["type"] == "workflow_approval" and job["status"] == "pending")
        self.pending_approval = next(approvals, None)
        return "running" if any(job["status"] == "running" for job in jobs) else None
