"""The operator at rest behind a simulated platform gateway."""

import os
import tempfile
import uuid
from pathlib import Path

from tests.support.operators import extra_operator
from tests.support.simulators import private_simulator

from . import objects, runs
from .bench import Bench, Figures


def idle(object_count: int, finished_runs: int, seconds: int) -> Figures:
    """The work of `idle_core_fraction`, for an operator of its own, so that the two figures can be compared."""
    with (
        tempfile.TemporaryDirectory() as folder,
        private_simulator(os.environ["TEST_HOST_IP"], Path(folder), gateway="2.5") as awx,
        extra_operator(f"bench-{uuid.uuid4().hex[:6]}", {}) as kube,
    ):
        bench = Bench(kube, awx)
        # The finished runs are copies of this one.
        runs.single_runs(bench, 1)
        bench.remove_runner_jobs()
        objects.fill(bench, object_count, finished_runs)
        return {"gateway_idle_core_fraction": objects.idle(bench, seconds)["idle_core_fraction"]}
