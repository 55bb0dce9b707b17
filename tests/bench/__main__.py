"""Runs the measurements, and prints the figures as one JSON object on the last line."""

import argparse
import json
import os
import statistics
import sys
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from tests.rig.rig import Rig

from . import (
    approvals,
    diff,
    gateway,
    growth,
    importing,
    inventory,
    large,
    lint,
    objects,
    rollouts,
    runs,
    scaffold,
    status,
    triggers,
    turns,
)
from .bench import Bench, Figures, own_bench, say
from .floor import measure_floor


class Size(NamedTuple):
    rounds: int
    burst_jobs: int
    few_jobs: int
    many_jobs: int
    objects: int
    finished_jobs: int
    idle_seconds: int
    output_mb: int
    pods: int
    edits: int
    triggers: int
    trigger_pods: int
    large_objects: int
    rollout_objects: int


FULL = Size(7, 200, 100, 1000, 500, 2000, 120, 100, 5000, 20, 200, 1000, 5000, 100)
SMALL = Size(3, 8, 4, 12, 22, 100, 30, 20, 500, 6, 10, 100, 200, 20)
BURST_JOB_SECONDS = 60
MEMORY_RECONCILES = 5000
# These run only when they are named.
ON_REQUEST = {"memory"}
OUTSIDE_THE_POD = {"inventory", "scaffold", "diff", "lint", "import", "status", "memory"}


@cache
def local_floor() -> float:
    return measure_floor()["cpu"]


def measurements(bench: Bench, size: Size) -> dict[str, Callable[[], Figures]]:
    def history() -> Figures:
        bench.remove_runner_jobs()
        found = objects.fill_measured(bench, size.objects, size.finished_jobs) | objects.idle(bench, size.idle_seconds)
        bench.measure_floor_anew()
        found |= objects.restart_at_rest(bench) | objects.restart(bench)
        slowest = max(found["after_objects_launch_floors"], found["after_restart_launch_floors"])
        return found | {"busy_launch_floors": slowest}

    return {
        "single": lambda: runs.single_runs(bench, size.rounds) | runs.large_output(bench, size.output_mb),
        "chain": lambda: runs.chain(bench, size.rounds),
        "approval": lambda: approvals.delay(bench, size.rounds),
        "reconcile": lambda: objects.reconcile_costs(bench, size.rounds),
        # It reads every namespace, so it comes before the measurements that leave thousands of resources.
        "status": status.measure,
        "burst": lambda: runs.burst(bench, size.burst_jobs, BURST_JOB_SECONDS),
        "growth": lambda: growth.measure(size.few_jobs, size.many_jobs),
        "neighbour": lambda: turns.silent_neighbour(bench, size.edits),
        "triggers": lambda: triggers.delays(bench, size.rounds),
        "idle-triggers": lambda: triggers.idle(bench, size.triggers, size.trigger_pods, size.idle_seconds),
        "rollout": lambda: rollouts.measure(bench, size.rounds, size.rollout_objects),
        "history": history,
        "gateway": lambda: gateway.idle(size.objects, size.finished_jobs, size.idle_seconds),
        # These run Ansible on this machine, so they have this machine's floor.
        "inventory": lambda: inventory.measure(local_floor(), pods=size.pods),
        "scaffold": lambda: scaffold.cold_and_warm(local_floor()),
        "diff": lambda: diff.measure(local_floor()),
        "lint": lint.measure,
        "import": lambda: importing.measure(local_floor()),
        # It comes last, because the cluster takes minutes to delete its resources.
        "large": lambda: large.measure(size.large_objects, size.idle_seconds),
        "memory": lambda: scaffold.memory(MEMORY_RECONCILES),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", help="measurements to run; `history` needs `single` before it")
    only = parser.parse_args().only
    if Rig.from_environment().existing_cluster:
        sys.exit("The benchmark reads the node's cgroups, so it needs the rig's own cluster. Unset CLUSTER.")
    is_full = os.environ.get("FULL", "") not in ("", "0")
    if not is_full:
        say(f"This is the small size: {SMALL}. `make bench FULL=1` runs the full one.")
    with own_bench() as bench:
        steps = measurements(bench, FULL if is_full else SMALL)
        if unknown := set(only) - steps.keys():
            parser.error(f"there is no measurement {', '.join(unknown)}; there are {', '.join(steps)}")
        figures: Figures = {}
        floors: list[tuple[float, float]] = []
        for name in only or [name for name in steps if name not in ON_REQUEST]:
            say(f"Measuring: {name}")
            if name not in OUTSIDE_THE_POD or not floors:
                bench.measure_floor_anew()
                floors.append((bench.floor_cpu, bench.floor_wall))
            found = steps[name]()
            say(json.dumps(rounded(found)))
            figures |= found
    figures["floor_cpu_seconds"], figures["floor_wall_seconds"] = map(statistics.median, zip(*floors, strict=True))
    if peaks := [value for name, value in figures.items() if name.endswith("_operator_peak_mb")]:
        figures["operator_peak_mb"] = max(peaks)
    print(json.dumps({"size": "full" if is_full else "small", **rounded(figures)}))


def rounded(figures: Figures) -> Figures:
    return {name: round(value, 3) for name, value in figures.items()}


if __name__ == "__main__":
    main()
