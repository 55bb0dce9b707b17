"""Runs the Molecule scenarios in two lanes, so that one's waiting is the other's time to work."""

import argparse
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .paths import REPOSITORY
from .shell import say

# These use only the spare cluster and simulators of their own, so the other lane has the rig to itself.
SPARE_LANE = ("upgrade", "from_release", "olm", "install")
# It waits the most, which leaves the cores to the other lane.
FIRST = "faults"
# `make test` leaves these to `make test-all`. Each keeps the cores busy, so they share one lane.
SLOW: tuple[str, ...] = ("conformance", "flux", "machines", "safety")


class Result(NamedTuple):
    scenario: str
    passed: bool
    seconds: float


def lanes() -> tuple[Sequence[str], Sequence[str]]:
    names = {file.parent.name for file in REPOSITORY.glob("molecule/*/molecule.yml")}
    return [FIRST, *sorted(names - {FIRST, *SPARE_LANE, *SLOW}, reverse=True)], SPARE_LANE


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="run the slow scenarios instead of the others")
    chosen = [SLOW] if parser.parse_args().slow else lanes()
    with ThreadPoolExecutor() as pool:
        results = [result for lane in pool.map(_run_lane, chosen) for result in lane]
    for result in results:
        say(f"{result.scenario}: {'passed' if result.passed else 'FAILED'} in {result.seconds:.0f} s")
    return 0 if all(result.passed for result in results) else 1


def _run_lane(scenarios: Sequence[str]) -> list[Result]:
    return [_run(scenario) for scenario in scenarios]


def _run(scenario: str) -> Result:
    began = time.monotonic()
    command = ["molecule", "test", "--scenario-name", scenario]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace") as molecule:
        for line in molecule.stdout or ():
            print(f"[{scenario}] {line}", end="", flush=True)
    if molecule.returncode < 0:
        raise KeyboardInterrupt
    return Result(scenario, molecule.returncode == 0, time.monotonic() - began)


if __name__ == "__main__":
    raise SystemExit(main())
