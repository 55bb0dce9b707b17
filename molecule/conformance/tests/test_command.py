"""`make conformance` as a whole, against a simulator whose records and request log show what it touched."""

import os
import subprocess

from tests.conformance.organization import PREFIX
from tests.conformance.promises import PROMISES
from tests.rig.paths import REPOSITORY
from tests.simulator import Simulator
from tests.support.simulated_records import records, writes_outside_conformance


def test_every_promise_holds_and_nothing_else_is_touched_or_left(kube, host_ip):
    with Simulator(bind=host_ip) as simulator:
        before = records(simulator)
        variables = {name: value for name, value in os.environ.items() if not name.startswith(("AWX_", "PYTEST_"))}
        variables |= {"AWX_HOST": simulator.url, "AWX_TOKEN": simulator.token}
        result = subprocess.run(
            ["make", "-s", "conformance"], env=variables, cwd=REPOSITORY, capture_output=True, text=True
        )

        assert result.returncode == 0, result.stderr
        assert result.stdout.endswith(f"AWX 24.6.1: {len(PROMISES)} passed.\n")
        assert writes_outside_conformance(simulator, before) == []
        assert records(simulator) == before
    assert PREFIX not in kube.run("get", "namespaces,clusterrolebindings", "--output=name")
