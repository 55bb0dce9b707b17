"""Figures for runs: alone, in a burst through faults, with much output, and by the thousand."""

import json
import re
import statistics
import time
from collections import Counter
from datetime import UTC, datetime
from itertools import pairwise

from tests.support.api_reads import api
from tests.support.kube import condition
from tests.support.waiting import eventually

from .bench import Bench, Figures
from .meters import CpuMeter, Peaks

# A tenth of all calls fail, and a twentieth of the launches lose their reply. The shares are those of each rule's turn.
BURST_FAULTS: list[dict[str, object]] = [
    {"action": "delay", "seconds": [0.3, 3]},
    {"action": "status", "status": 429, "retry_after": 2, "probability": 0.034},
    {"action": "status", "status": 503, "html": True, "probability": 0.035},
    {"action": "hang", "seconds": 70, "probability": 0.035},
    {"action": "lose_reply", "method": "POST", "path": "/launch/", "probability": 0.05},
]


def launch_seconds(bench: Bench, name: str, template: str = "Demo Job Template") -> float:
    """From creating a run to AWX receiving its launch."""
    began = time.time()
    uid = bench.create("AnsibleJob", name, {"job_template_name": template})["metadata"]["uid"]
    (launch,) = eventually(
        lambda: bench.awx.get("/_simulator/requests/", method="POST", body=uid)["results"], "the launch", 900
    )
    return float(launch["time"] - began)


def single_runs(bench: Bench, rounds: int) -> Figures:
    delays = []
    with Peaks(bench.kube.namespace).watching() as peaks:
        for number in range(rounds):
            bench.wait_until_quiet()
            delays.append(launch_seconds(bench, f"single-{number}"))
            bench.wait_for_runs()
    delay = statistics.median(delays)
    return {"launch_seconds": delay, "launch_floors": delay / bench.floor_wall, "runner_rss_mb": peaks.runner_mb}


def chain(bench: Bench, steps: int) -> Figures:
    """From a run's end being on record to AWX receiving the launch of the one that depends on it."""
    names = [f"link-{number}" for number in range(steps + 1)]
    spec = {"job_template_name": "Demo Job Template"}
    # The first is held until the others have had their first reconcile, which is no part of a step.
    bench.create("AnsibleJob", names[0], spec | {"suspend": True})
    for previous, name in pairwise(names):
        bench.create("AnsibleJob", name, spec | {"depends_on": [previous]})
        bench.kube.wait_for_condition("ansiblejob", name, "Reconciling", "DependencyNotReady")
    bench.wait_until_quiet()
    bench.kube.patch("ansiblejob", names[0], {"spec": {"suspend": False}})
    bench.wait_for_runs()
    delays = []
    for before, after in pairwise(bench.kube.get("ansiblejob", name) for name in names):
        ended = datetime.fromisoformat(condition(before, "Successful")["ansibleResult"]["completion"])
        (launch,) = bench.awx.get("/_simulator/requests/", method="POST", body=after["metadata"]["uid"])["results"]
        delays.append(launch["time"] - ended.replace(tzinfo=UTC).timestamp())
    delay = statistics.median(delays)
    return {"chain_step_seconds": delay, "chain_step_floors": delay / bench.floor_wall}


def large_output(bench: Bench, megabytes: int) -> Figures:
    with Peaks(bench.kube.namespace).watching() as peaks:
        bench.create(
            "AnsibleJob", "loud", {"job_template_name": "Demo Job Template", "extra_vars": {"output_mb": megabytes}}
        )
        bench.wait_for_runs()
    bench.kube.wait_for_condition("ansiblejob", "loud", "Successful", timeout=1)
    return {"output_mb": megabytes, "output_runner_rss_mb": peaks.runner_mb}


def burst(bench: Bench, count: int, seconds: int) -> Figures:
    awx = bench.awx
    awx.delete("/_simulator/requests/")
    for seed, rule in enumerate(BURST_FAULTS):
        awx.post("/_simulator/faults/", rule | {"seed": seed})
    spec = {"job_template_name": "Demo Sleep", "extra_vars": {"seconds": seconds}}
    meter, began = CpuMeter(bench.operator), time.monotonic()
    with Peaks(bench.kube.namespace).watching() as peaks:
        bench.create_all(("AnsibleJob", f"burst-{number}", spec) for number in range(count))
        bench.wait_for_runs()
    cpu, wall = meter.seconds(), time.monotonic() - began
    awx.delete("/_simulator/faults/")

    requests = awx.get("/_simulator/requests/")["results"]
    jobs = awx.items("jobs/", job_template=awx.named("job_templates/", "Demo Sleep")["id"])
    launches = Counter(json.loads(job["extra_vars"])["belfry_run_uid"] for job in jobs)
    results = {job["id"]: job["status"] for job in jobs}
    runs = [run for run in api().list(bench.path("AnsibleJob")) if run["metadata"]["name"].startswith("burst-")]
    # Every call about a job, from the first after its launch to the last after its end, failed ones included.
    following = sum(bool(re.search(r"/jobs/\d+/", request["path"])) for request in requests)
    return {
        "burst_jobs": count,
        "burst_seconds": wall,
        "burst_ok": sum(run["status"]["state"] == results.get(run["status"].get("id")) == "successful" for run in runs),
        "burst_duplicates": sum(launches.values()) - len(launches),
        "burst_failed_calls_fraction": sum(r["fault"] in ("status", "hang") for r in requests) / len(requests),
        "burst_lost_replies": sum(request["fault"] == "lose_reply" for request in requests),
        "burst_operator_peak_mb": peaks.operator_mb,
        "burst_runner_rss_mb": peaks.runner_mb,
        "cpu_floors_per_job": cpu / count / bench.floor_cpu,
        "awx_requests_per_job_minute": following / (sum(job["elapsed"] for job in jobs) / 60),
    }
