"""The operator at rest behind a simulated platform gateway."""

from . import objects, runs
from .bench import Figures, own_bench


def idle(object_count: int, finished_runs: int, seconds: int) -> Figures:
    """The work of `idle_core_fraction`, for an operator of its own, so that the two figures can be compared."""
    with own_bench(gateway="2.5") as bench:
        # The finished runs are copies of this one.
        runs.launch_seconds(bench, "single-0")
        bench.wait_for_runs()
        bench.remove_runner_jobs()
        objects.fill(bench, object_count, finished_runs)
        return {"gateway_idle_core_fraction": objects.idle(bench, seconds)["idle_core_fraction"]}
