"""Figures for a rollout: how soon the next object's job follows, and what an object costs."""

import statistics
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from itertools import pairwise

from plugins.plugin_utils.api.triggers import OBJECT_LABEL, TRIGGER_LABEL
from plugins.plugin_utils.documents import Json
from tests.support.api_reads import api
from tests.support.kube import condition
from tests.support.waiting import eventually

from .bench import Bench, Figures
from .meters import CpuMeter
from .triggers import RUN, create_trigger, ready_pod, remove_all

PATIENCE_SECONDS = 1800


def measure(bench: Bench, steps: int, objects: int) -> Figures:
    return _step(bench, steps) | _cost(bench, objects)


def _step(bench: Bench, steps: int) -> Figures:
    """From a run's end being on record to AWX receiving the next object's launch, with one run at a time."""
    _roll_out(bench, "steps", _pods(bench, "steps", steps + 1) | {"max_parallel": 1}, history_limit=steps + 1)
    runs = api().list(bench.path("AnsibleJob"), labels=f"{TRIGGER_LABEL}=steps")
    delays = []
    for before, after in pairwise(sorted(runs, key=lambda run: run["metadata"]["labels"][OBJECT_LABEL])):
        ended = datetime.fromisoformat(condition(before, "Successful")["ansibleResult"]["completion"])
        (launch,) = bench.awx.get("/_simulator/requests/", method="POST", body=after["metadata"]["uid"])["results"]
        delays.append(launch["time"] - ended.replace(tzinfo=UTC).timestamp())
    assert len(delays) == steps
    remove_all(bench)
    delay = statistics.median(delays)
    return {"rollout_step_seconds": delay, "rollout_step_floors": delay / bench.floor_wall}


def _cost(bench: Bench, objects: int) -> Figures:
    """The operator and the runners, with every setting at its default."""
    bench.remove_runner_jobs()
    for_each = _pods(bench, "fleet", objects)
    meter = CpuMeter(bench.operator)
    status = _roll_out(bench, "fleet", for_each)
    cpu = meter.seconds()
    assert status["progress"] == f"{objects}/{objects}"
    remove_all(bench)
    return {"rollout_objects": objects, "rollout_floors_per_object": cpu / objects / bench.floor_cpu}


def _pods(bench: Bench, group: str, count: int) -> Json:
    """Makes them, and returns the `for_each` that selects them. Pods of an earlier group have gone by then."""
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: ready_pod(bench, f"{group}-{number:03}", "rollout"), range(count)))
    bench.wait_until_quiet()
    return {"kind": "Pod", "selector": {"app": "rollout"}}


def _roll_out(bench: Bench, name: str, for_each: Json, **spec: object) -> Json:
    """Returns the trigger's status once every object has succeeded, and the operator is quiet."""

    def final_status() -> Json | None:
        status: Json = api().request("GET", bench.path("AnsibleTrigger", name)).get("status", {})
        return status if status.get("isFinished") else None

    create_trigger(bench, name, RUN, for_each=for_each, **spec)
    status = eventually(final_status, f"the rollout {name} to end", PATIENCE_SECONDS)
    assert condition({"status": status}, "Ready")["reason"] == "Successful", status["message"]
    bench.wait_until_quiet(1)
    return status
