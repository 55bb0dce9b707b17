"""AWX can report a job's end before it has stored the output and the host counts. This tells when they are there."""

from belfry.awx.client import Awx
from belfry.documents import Json
from belfry.runs.job_parts import detail_of, spawned_jobs

MAX_EVENT_WAIT_SECONDS = 60
# The counts come last, and never for a playbook that did not reach its recap.
MAX_COUNTS_WAIT_SECONDS = 4


def seconds_to_settle(job: Json) -> int:
    """How long after its end a job is worth asking for again."""
    if not job.get("started"):
        return 0
    if job.get("event_processing_finished") is False:
        return MAX_EVENT_WAIT_SECONDS
    lacks_counts = job.get("host_status_counts", {}) is None and job["status"] in ("successful", "failed")
    return MAX_COUNTS_WAIT_SECONDS if lacks_counts else 0


class Settling:
    def __init__(self) -> None:
        self._settled: set[int] = set()

    def is_over(self, awx: Awx, job: Json, waited: float) -> bool:
        """A workflow has no events of its own, and can end before those of its jobs are stored."""
        if job["type"] != "workflow_job":
            return waited >= seconds_to_settle(job)
        for part in spawned_jobs(awx, job):
            if part["id"] not in self._settled and waited < seconds_to_settle(detail_of(awx, part)):
                return False
            self._settled.add(part["id"])
        return True
