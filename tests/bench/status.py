"""`belfry status -A` with 1,000 resources, of which a tenth are not Ready."""

import json
import statistics
import subprocess
import sys
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice

from plugins.plugin_utils.api.names import API_VERSION
from plugins.plugin_utils.conditions import Outcome, Phase, status_for
from plugins.plugin_utils.documents import Json
from plugins.plugin_utils.kube.client import path_to
from tests.support.api_reads import api

from .bench import Figures
from .objects import BUSY, MIX

NAMESPACES = 10
IN_EACH = 100
UNREADY_IN_EACH = 10
ROUNDS = 5
_READY = Outcome(Phase.READY, "InSync", "AWX is as the spec asks.")
_FAILED = Outcome(Phase.STALLED, "AwxRefused", "AWX refused the request (400).")


def measure() -> Figures:
    """No operator watches these namespaces, so the resources keep the status that they are given here."""
    prefix = f"status-{uuid.uuid4().hex[:6]}"
    namespaces = [f"{prefix}-{number}" for number in range(NAMESPACES)]
    made = [api().request("POST", "/api/v1/namespaces", {"metadata": {"name": name}}) for name in namespaces]
    try:
        with ThreadPoolExecutor(4) as pool:
            list(pool.map(_create, (each for name in namespaces for each in _resources(name))))
        found = json.loads(_status("--output=json"))
        ours = [cause for cause in found["causes"] if cause["namespace"] in namespaces]
        assert [len(cause["resources"][0]["children"]) for cause in ours] == [UNREADY_IN_EACH - 1] * NAMESPACES, ours
        seconds = statistics.median(_seconds() for _ in range(ROUNDS))
    finally:
        for namespace in made:
            name = namespace["metadata"]["name"]
            # The namespace's own deletion would do this during the next measurement.
            for kind in {kind for kind, _ in (*MIX, *BUSY)}:
                api().request("DELETE", path_to(API_VERSION, kind, name))
            api().delete(f"/api/v1/namespaces/{name}", namespace["metadata"]["uid"])
    return {"status_seconds_1000": seconds, "status_resources": found["resources"]}


def _resources(namespace: str) -> Iterator[Json]:
    waiting = Outcome(Phase.WAITING, "DependencyNotReady", f'Waiting for {MIX[0][0]} "r0" to be Ready.')
    for number, (kind, spec) in enumerate(islice(cycle([*MIX, *BUSY]), IN_EACH)):
        outcome = _READY if number >= UNREADY_IN_EACH else waiting if number else _FAILED
        yield {
            "apiVersion": API_VERSION,
            "kind": kind,
            "metadata": {"name": f"r{number}", "namespace": namespace},
            "spec": {"connection_secret": "awx", **spec},
            "status": status_for(outcome, 1, {}),
        }


def _create(resource: Json) -> None:
    metadata = api().create(resource)["metadata"]
    path = path_to(API_VERSION, resource["kind"], metadata["namespace"], metadata["name"])
    api().patch(f"{path}/status", {"status": resource["status"]})


def _status(*flags: str) -> str:
    return subprocess.check_output([sys.executable, "-m", "belfry.cli", "status", "-A", *flags], text=True)


def _seconds() -> float:
    began = time.monotonic()
    _status()
    return time.monotonic() - began
