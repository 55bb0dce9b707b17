"""The output of a workflow's jobs, with each job's name before its lines."""

import time
from collections.abc import Callable

from belfry.awx.client import Awx, AwxRefused
from belfry.awx.transport import ReplyTooLarge
from belfry.documents import Json, shorten
from belfry.runs.awx_jobs import job_path
from belfry.runs.run import ENDED

from .output import Output
from .settling import seconds_to_settle

MAX_NAME_LENGTH = 40
_TYPES_WITH_OUTPUT = ("job", "project_update", "inventory_update", "system_job")


class NodeOutput:
    def __init__(self) -> None:
        self._outputs: dict[int, Output] = {}
        self._ended_at: dict[int, float] = {}
        self._done: set[int] = set()

    def has_more(self, job: Json) -> bool:
        return job["type"] in _TYPES_WITH_OUTPUT and job["id"] not in self._done

    def print_new(self, awx: Awx, job: Json, confirm: Callable[[], None], *, last: bool) -> None:
        prefix = _prefix(awx, job)
        output = self._outputs.setdefault(job["id"], Output(job, prefix))
        try:
            is_whole = last or (job["status"] in ENDED and self._is_stored(awx, job))
            output.print_new(awx, confirm, last=is_whole)
        except AwxRefused as refusal:
            if refusal.status == 401:
                raise
            print(f"{prefix}No output: the job is gone, or the AWX user lacks the read role on its template.")
            is_whole = True
        if is_whole:
            self._done.add(job["id"])
            del self._outputs[job["id"]]

    def _is_stored(self, awx: Awx, job: Json) -> bool:
        waited = time.monotonic() - self._ended_at.setdefault(job["id"], time.monotonic())
        try:
            return waited >= seconds_to_settle(awx.get(job_path(job)))
        except ReplyTooLarge:
            return True


def _prefix(awx: Awx, job: Json) -> str:
    name = " ".join(awx.redactor.text(job["name"]).split())
    return f"[{shorten(name, MAX_NAME_LENGTH)} #{job['id']}] "
