"""Whether a job costs more when many run at once."""

from tests.support.api_reads import api

from .bench import Bench, Figures, own_bench
from .meters import CpuMeter
from .runs import launch_seconds

PATIENCE_SECONDS = 1800


def measure(few: int, many: int) -> Figures:
    """In a namespace that is gone afterwards, because so many ended runs slow the kubelet and every list of runs."""
    with own_bench() as bench:
        # A namespace's first run also makes the runners' account.
        launch_seconds(bench, "first")
        bench.wait_for_runs()
        few_cost, many_cost = _floors_per_job(bench, few), _floors_per_job(bench, many)
        runs = (
            run for run in api().list(bench.path("AnsibleJob")) if run["metadata"]["name"].startswith(f"of-{many}-")
        )
        successes = sum(run["status"]["state"] == "successful" for run in runs)
        # The kubelet needs minutes to forget so many pods, and starts a new one only after that.
        bench.remove_runner_jobs()
        launch_seconds(bench, "last")
        bench.wait_for_runs()
    bench.kube.wait_until_gone("namespace", bench.kube.namespace, PATIENCE_SECONDS)
    return {
        "growth": many_cost / few_cost,
        "growth_jobs": many,
        "growth_ok": successes,
        "growth_few_floors_per_job": few_cost,
        "growth_many_floors_per_job": many_cost,
    }


def _floors_per_job(bench: Bench, count: int) -> float:
    bench.remove_runner_jobs()
    bench.measure_floor_anew()
    meter = CpuMeter(bench.operator)
    spec = {"job_template_name": "Demo Job Template"}
    bench.create_all(("AnsibleJob", f"of-{count}-{number}", spec) for number in range(count))
    bench.wait_for_runs()
    return meter.seconds() / count / bench.floor_cpu
