"""Following the nodes of a workflow job, or the slices of a sliced one."""

import contextlib
from collections.abc import Callable

from belfry.awx.client import Awx, AwxRefused
from belfry.documents import Json, shorten
from belfry.runs.job_parts import spawned_jobs
from belfry.runs.run import ENDED
from belfry.runs.status import duration

from .node_output import NodeOutput

MAX_LISTED_NODES = 100
MAX_NAME_LENGTH = 100


class NodeProgress:
    def __init__(self, workflow: Json, *, shows_output: bool = True) -> None:
        self._workflow = workflow
        self._jobs: dict[int, Json] = {}
        self._shown: dict[int, str] = {}
        self._output = NodeOutput()
        self.shows_output = shows_output

    @property
    def approvals(self) -> list[Json]:
        """A summary of each so far."""
        return [job for job in self._jobs.values() if job["type"] == "workflow_approval"]

    def print_new(self, awx: Awx, confirm: Callable[[], None], *, last: bool = False) -> str | None:
        """Returns "running" while a node is, which saves asking for the workflow's own status.

        Only the oldest running job's output is followed, so that a wide workflow costs AWX no more for each poll than
        a narrow one. The others' is printed when they end, or when they are the oldest.

        `confirm` raises if the id is now another workflow job's.
        """
        found = self._read_jobs(awx, last=last)
        if any(self._shown.get(job["id"]) != job["status"] for job in found):
            confirm()
        self._jobs |= {job["id"]: job for job in found}
        jobs = [job for _, job in sorted(self._jobs.items())]
        followed = next((job for job in jobs if job["status"] == "running" and self._output.has_more(job)), None)
        for job in jobs:
            has_ended = job["status"] in ENDED
            if not has_ended:
                self._announce(awx, job)
            if self.shows_output and self._output.has_more(job) and (has_ended or last or job is followed):
                self._output.print_new(awx, job, confirm, last=last)
            # A job's end comes after its output, which AWX may still be storing.
            if not (self.shows_output and self._output.has_more(job)):
                self._announce(awx, job)
        return "running" if any(job["status"] == "running" for job in found) else None

    def nodes(self, awx: Awx) -> list[Json]:
        """For `status.nodes`. Where there are too many, those that succeeded are the first to be left out."""
        kept = sorted(self._jobs.values(), key=lambda job: (job["status"] == "successful", job["id"]))
        return [self._entry(awx, job) for job in sorted(kept[:MAX_LISTED_NODES], key=lambda job: job["id"])]

    def _read_jobs(self, awx: Awx, *, last: bool) -> list[Json]:
        jobs = list(spawned_jobs(awx, self._workflow, only_open=not last))
        for job in [] if last else list(jobs):
            # A nested workflow that has ended is read once more, for the jobs that it has had since the last poll.
            if job["type"] == "workflow_job" and job["status"] in ENDED and self._shown.get(job["id"]) not in ENDED:
                with contextlib.suppress(AwxRefused):
                    jobs += spawned_jobs(awx, job)
        return sorted(jobs, key=lambda job: job["id"])

    def _announce(self, awx: Awx, job: Json) -> None:
        if self._shown.get(job["id"]) != job["status"]:
            self._shown[job["id"]] = job["status"]
            print(awx.redactor.text(f"{job['name']} ({job['type'].replace('_', ' ')} {job['id']}): {job['status']}"))

    def _entry(self, awx: Awx, job: Json) -> Json:
        entry = {
            "id": job["id"],
            "name": shorten(awx.redactor.text(job["name"]), MAX_NAME_LENGTH),
            "type": job["type"],
            "state": job["status"],
            "parent": None if job["parent"] == self._workflow["id"] else job["parent"],
            "started": job["reached"],
            "duration": duration(job.get("elapsed") or 0) if job["status"] in ENDED else None,
        }
        return {field: value for field, value in entry.items() if value is not None}
