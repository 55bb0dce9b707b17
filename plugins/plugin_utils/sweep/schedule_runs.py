"""Each schedule's last run. AWX's record of a schedule does not have it, so it comes from the list of all jobs."""

import contextlib

from ..awx.client import PAGE_SIZE
from ..documents import Json
from ..kube.resource import Resource
from ..objects.kinds.syncs import SYNCING as UNFINISHED
from ..problems import Problem
from .objects_client import SweepAwx

IDS_PER_REQUEST = 100


class ScheduleRuns:
    """`memory` outlasts the sweep. It has, by schedule, its last `run` and the job id up to which that is `known`.

    So a sweep reads only the jobs that are new or unfinished, however long the history is.
    """

    def __init__(self, awx: SweepAwx, memory: dict[str, Json], resources: list[Resource]) -> None:
        self._awx = awx
        self._memory = memory
        schedules = (each.status.get("id") for each in resources if each.kind == "AnsibleSchedule")
        self._schedules = sorted({str(number) for number in schedules if number})
        self._is_current = False

    def status_of(self, resource: Resource, findings: Json) -> Json:
        """The status fields to write. There are none while the last run is not known."""
        if resource.kind != "AnsibleSchedule" or "id" not in findings:
            return {}
        if not findings["id"]:
            return {"lastRun": None}
        if not self._is_current:
            self._is_current = True
            # A schedule works as well without, so it keeps its Ready and the last run that was seen.
            with contextlib.suppress(Problem):
                self._catch_up()
        entry = self._memory.get(str(findings["id"]))
        return {"lastRun": entry["run"]} if entry else {}

    def _catch_up(self) -> None:
        for gone in self._memory.keys() - set(self._schedules):
            del self._memory[gone]
        running = [key for key, entry in self._memory.items() if entry["run"] and entry["run"]["status"] in UNFINISHED]
        for batch in _batches(running):
            jobs = self._newest_first({"id__in": ",".join(str(self._memory[key]["run"]["id"]) for key in batch)})
            runs = _last_runs(jobs["results"])
            for key in batch:
                # If its job was deleted, the one before it is looked for.
                self._memory[key] = self._memory[key] | {"run": runs[key]} if key in runs else {"run": None, "known": 0}
        for batch in _batches(sorted(self._schedules, key=self._known)):
            self._read_new_jobs(batch)

    def _read_new_jobs(self, batch: list[str]) -> None:
        """A busy schedule can fill a page, so each request leaves out the schedules that the last one settled."""
        runs: dict[str, Json] = {}
        known = 0
        while rest := [key for key in batch if key not in runs]:
            page = self._newest_first({"schedule__in": ",".join(rest), "id__gt": min(map(self._known, rest))})
            found = _last_runs(page["results"])
            # Only the first reply is about all of them.
            known = known or max(*map(self._known, batch), *(run["id"] for run in found.values()), 0)
            runs |= found
            if not (found and page.get("next")):
                break
        for key in batch:
            self._memory[key] = {"run": runs.get(key) or self._memory.get(key, {}).get("run"), "known": known}

    def _known(self, key: str) -> int:
        return int(self._memory.get(key, {}).get("known", 0))

    def _newest_first(self, query: Json) -> Json:
        return self._awx.get_briefly(
            "unified_jobs/", query | {"launch_type": "scheduled", "order_by": "-id", "page_size": PAGE_SIZE}
        )


def _last_runs(newest_first: list[Json]) -> dict[str, Json]:
    runs: dict[str, Json] = {}
    for job in newest_first:
        if schedule := job["summary_fields"].get("schedule"):
            times = {"started": job["started"] or job["created"], "finished": job["finished"]}
            run = {"id": job["id"], "status": job["status"]}
            # To the second, as Kubernetes writes times.
            run |= {name: f"{moment[:19]}Z" for name, moment in times.items() if moment}
            runs.setdefault(str(schedule["id"]), run)
    return runs


def _batches(keys: list[str]) -> list[list[str]]:
    return [keys[start : start + IDS_PER_REQUEST] for start in range(0, len(keys), IDS_PER_REQUEST)]
