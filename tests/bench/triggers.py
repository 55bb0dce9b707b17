"""Figures for triggers: how soon a run exists, and what they cost at rest."""

import statistics
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from functools import partial

from plugins.plugin_utils.api.names import API_VERSION
from plugins.plugin_utils.api.triggers import TRIGGER_LABEL
from plugins.plugin_utils.documents import Json
from plugins.plugin_utils.kube.client import path_to
from plugins.plugin_utils.settings import sweep_seconds
from tests.support import workloads
from tests.support.api_reads import api
from tests.support.kube import condition
from tests.support.waiting import eventually

from . import objects
from .bench import Bench, Figures

RUN = {"connection_secret": "awx", "job_template_name": "Demo Job Template"}
POLL_SECONDS = 0.05
PATIENCE_SECONDS = 300


def delays(bench: Bench, rounds: int) -> Figures:
    """A change that only the sweep can see is made just after a sweep, which is the worst moment."""
    bench.kube.apply_config_map("watched", {"version": "0"})
    reading = RUN | {"extra_vars_from": [{"config_map_ref": {"name": "watched"}}]}
    _seconds_until_run(bench, "edited", partial(create_trigger, bench, "edited", reading))
    edits = []
    for number in range(rounds):
        _wait_until_ready(bench)
        edit = {"spec": {"run_template": {"spec": {"extra_vars": {"round": number}}}}}
        edits.append(
            _seconds_until_run(bench, "edited", partial(api().patch, bench.path("AnsibleTrigger", "edited"), edit))
        )

    create_trigger(bench, "pods", RUN, for_each={"kind": "Pod", "selector": {"app": "watched"}})
    _wait_until_ready(bench)
    # The first change ends at a sweep, so the second begins just after one.
    _seconds_until_run(bench, "pods", partial(ready_pod, bench, "watched-1", "watched"))
    change = partial(bench.kube.apply_config_map, "watched", {"version": "1"})
    config_map = _seconds_until_run(bench, "edited", change)
    pod = _seconds_until_run(bench, "pods", partial(ready_pod, bench, "watched-2", "watched"))

    _wait_until_ready(bench)
    _seconds_until_run(bench, "minutely", partial(create_trigger, bench, "minutely", RUN, schedule="* * * * *"))
    seen = time.time()
    due = bench.kube.wait_until("ansibletrigger", "minutely", lambda it: it["status"]["lastRun"])["status"]["lastRun"]
    cron = seen - datetime.fromisoformat(due["cause"].removeprefix("scheduled for ")).timestamp()
    remove_all(bench)
    return {
        "trigger_edit_seconds": statistics.median(edits),
        "trigger_cron_seconds": cron,
        "trigger_delay_seconds": max(statistics.median(edits), cron),
        "trigger_watch_delay_sweeps": max(config_map, pod) / sweep_seconds(),
    }


def idle(bench: Bench, triggers: int, pods: int, seconds: int) -> Figures:
    """Half read a Secret and have had their run. The others, and the one over the pods, wait for New Year's Day."""
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda number: ready_pod(bench, f"idle-{number}", "idle"), range(pods)))
    for_each = {"kind": "Pod", "selector": {"app": "idle"}}
    create_trigger(bench, "idle-0", RUN, schedule="@yearly", for_each=for_each, on_delete={"spec": RUN})
    for number in range(1, triggers):
        name = f"idle-{number}"
        if number % 2:
            bench.kube.apply_secret(name, {"password": "made-up"})
            create_trigger(bench, name, RUN | {"extra_vars_from": [{"secret_ref": {"name": name}}]})
        else:
            create_trigger(bench, name, RUN, schedule="@yearly", time_zone="Europe/Berlin")
    _wait_until_ready(bench)
    assert bench.kube.get("ansibletrigger", "idle-0")["status"]["objects"]["idle"] == pods

    reconciles = _reconciles_besides_the_sweep(bench)
    assert reconciles >= triggers, "The operator's log no longer shows reconciles in the way that is counted."
    figures = {
        "trigger_idle_core_fraction": objects.idle(bench, seconds)["idle_core_fraction"],
        "trigger_idle_reconciles": _reconciles_besides_the_sweep(bench) - reconciles,
        "trigger_idle_triggers": triggers,
        "trigger_idle_pods": pods,
    }
    remove_all(bench)
    return figures


def create_trigger(bench: Bench, name: str, run: Json, **spec: object) -> None:
    metadata = {"name": name, "namespace": bench.kube.namespace}
    spec = {"run_template": {"spec": run}, **spec}
    api().create({"apiVersion": API_VERSION, "kind": "AnsibleTrigger", "metadata": metadata, "spec": spec})


def ready_pod(bench: Bench, name: str, app: str) -> None:
    """No node runs it, so its status is ours to write."""
    namespace = bench.kube.namespace
    api().create(workloads.pod(name, workloads.pod_spec(scheduled=False), namespace=namespace, labels={"app": app}))
    status = {"phase": "Running", "podIP": "192.0.2.1", "conditions": [{"type": "Ready", "status": "True"}]}
    api().patch(path_to("v1", "Pod", namespace, name) + "/status", {"status": status})


def _seconds_until_run(bench: Bench, trigger: str, cause: Callable[[], object]) -> float:
    def runs() -> set[str]:
        found = api().list(bench.path("AnsibleJob"), labels=f"{TRIGGER_LABEL}={trigger}", metadata_only=True)
        return {run["metadata"]["uid"] for run in found}

    before, began = runs(), time.monotonic()
    cause()
    while runs() <= before:
        assert time.monotonic() - began < PATIENCE_SECONDS, bench.kube.explain("ansibletrigger", trigger)
        time.sleep(POLL_SECONDS)
    return time.monotonic() - began


def _wait_until_ready(bench: Bench) -> None:
    def all_are_ready() -> bool:
        bench.wait_until_quiet(1)
        return all(condition(each, "Ready").get("status") == "True" for each in bench.kube.items("ansibletriggers"))

    eventually(all_are_ready, "every trigger to be Ready", 3600)
    bench.wait_until_quiet(2)


def _reconciles_besides_the_sweep(bench: Bench) -> int:
    return sum(
        objects.ENDED in line and '"name":"belfry"' not in line for line in bench.kube.operator_logs().splitlines()
    )


def remove_all(bench: Bench) -> None:
    """The triggers go first, or each pod would get its `on_delete`."""
    bench.kube.run("delete", "--raw", bench.path("AnsibleTrigger"))
    eventually(lambda: not bench.kube.items("ansibletriggers"), "the triggers to go", 600)
    pods = path_to("v1", "Pod", bench.kube.namespace)
    bench.kube.run("delete", "--raw", f"{pods}?labelSelector=app+in+(idle,watched,rollout)")
    bench.wait_for_runs()
