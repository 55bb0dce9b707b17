"""What every measurement works with: an operator and an AWX simulator of its own, and the floor."""

import contextlib
import json
import os
import sys
import tempfile
import time
import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path

from plugins.plugin_utils.api.names import API_VERSION, FINISHED_LABEL
from plugins.plugin_utils.documents import Json
from plugins.plugin_utils.kube.client import path_to
from tests.rig.deployment import DEPLOYMENT, POD_SELECTOR
from tests.support.api_reads import api
from tests.support.awx import Awx
from tests.support.kube import Kube
from tests.support.operators import extra_operator
from tests.support.simulators import private_simulator
from tests.support.waiting import eventually

from .meters import cpu_seconds

Figures = dict[str, float]


def say(line: str) -> None:
    print(f"==> {time.strftime('%H:%M:%S')} {line}", file=sys.stderr)


class Bench:
    def __init__(self, kube: Kube, awx: Awx) -> None:
        self.kube = kube
        self.awx = awx
        kube.apply_secret("awx", awx.secret_data())

    @cached_property
    def _floor(self) -> Figures:
        """It runs in the operator's container and takes ten seconds, so ask before measuring anything."""
        script = Path(__file__).with_name("floor.py").read_text()
        command = ("exec", "--stdin", DEPLOYMENT, "--", "env", "HOME=/tmp", "python3", "-")
        return dict(json.loads(self.kube.run(*command, stdin=script)))

    def measure_floor_anew(self) -> None:
        """A shared machine's speed can halve within minutes, so each measurement has a floor from its own time."""
        vars(self).pop("_floor", None)
        say(f"The floor is {self.floor_cpu:.2f} CPU-seconds, and {self.floor_wall:.2f} s.")

    @property
    def floor_cpu(self) -> float:
        return self._floor["cpu"]

    @property
    def floor_wall(self) -> float:
        return self._floor["wall"]

    @property
    def operator_status(self) -> Json:
        (pod,) = self.kube.items("pods", POD_SELECTOR)
        return dict(pod["status"]["containerStatuses"][0])

    @property
    def operator(self) -> str:
        """The id of its container."""
        return str(self.operator_status["containerID"]).rpartition("/")[2]

    def path(self, kind: str, name: str | None = None) -> str:
        return path_to(API_VERSION, kind, self.kube.namespace, name)

    def create(self, kind: str, name: str, spec: Json, **metadata: object) -> Json:
        metadata = {"name": name, "namespace": self.kube.namespace, **metadata}
        spec = {"connection_secret": "awx", **spec}
        return api().create({"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec})

    def create_all(self, resources: Iterable[tuple[str, str, Json]]) -> None:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(lambda resource: self.create(*resource), resources))

    def wait_for_runs(self, timeout: float = 3600) -> None:
        def none_is_open() -> bool:
            time.sleep(1)
            return (
                next(api().list(self.path("AnsibleJob"), labels=f"!{FINISHED_LABEL}", metadata_only=True), None) is None
            )

        eventually(none_is_open, "every run to end", timeout)

    def wait_until_quiet(self, seconds: float = 0.4) -> None:
        """Until the operator has used next to no CPU for this long."""
        operator = self.operator
        before = -1.0
        while (now := cpu_seconds(operator)) - before > 0.05 * seconds:
            before = now
            time.sleep(seconds)

    def remove_runner_jobs(self) -> None:
        """As `job_ttl` would, an hour later."""
        self.kube.run("delete", "--raw", f"/apis/batch/v1/namespaces/{self.kube.namespace}/jobs")
        pods = f"/api/v1/namespaces/{self.kube.namespace}/pods"
        self.kube.run("delete", "--raw", f"{pods}?labelSelector=tower.ansible.com/run")


@contextlib.contextmanager
def own_bench(gateway: str = "") -> Iterator[Bench]:
    with (
        tempfile.TemporaryDirectory() as folder,
        private_simulator(os.environ["TEST_HOST_IP"], Path(folder), gateway=gateway) as awx,
        extra_operator(f"bench-{uuid.uuid4().hex[:6]}", {}) as kube,
    ):
        yield Bench(kube, awx)
