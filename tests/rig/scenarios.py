"""Runs Molecule scenarios against the one running rig, in two lanes, so that one works while the other waits."""

import argparse
import subprocess
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

from .paths import REPOSITORY
from .shell import say
from .slow_scenarios import SLOW

# These use only operators and simulators of their own, or the spare cluster, so they can run beside any other.
SECOND_LANE = ("faults", "inventory", "upgrade", "from_release", "olm", "install")


class Result(NamedTuple):
    scenario: str
    passed: bool
    seconds: float


def every_scenario() -> list[str]:
    return sorted(file.parent.name for file in REPOSITORY.glob("molecule/*/molecule.yml"))


def lanes(scenarios: Sequence[str]) -> tuple[list[str], list[str]]:
    return [name for name in scenarios if name not in SECOND_LANE], [name for name in scenarios if name in SECOND_LANE]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--slow", action="store_true", help="run the slow scenarios instead of the others")
    parser.add_argument("names", nargs="*", help="run only these")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(every_scenario()):
        parser.error(f"there is no scenario {', '.join(sorted(unknown))}")
    chosen = arguments.names or [name for name in every_scenario() if (name in SLOW) == arguments.slow]
    with ThreadPoolExecutor() as pool:
        results = [result for lane in pool.map(_run_lane, lanes(chosen)) for result in lane]
    for result in results:
        say(f"{result.scenario}: {'passed' if result.passed else 'FAILED'} in {result.seconds:.0f} s")
    return 0 if all(result.passed for result in results) else 1


def _run_lane(scenarios: Sequence[str]) -> list[Result]:
    return [_run(scenario) for scenario in scenarios]


def _run(scenario: str) -> Result:
    began = time.monotonic()
    # The operator is deployed already. One scenario takes all of Molecule's steps, so that those are tested too.
    command = ["molecule", "test" if scenario == "default" else "verify", "--scenario-name", scenario]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, errors="replace") as molecule:
        for line in molecule.stdout or ():
            print(f"[{scenario}] {line}", end="", flush=True)
    if molecule.returncode < 0:
        raise KeyboardInterrupt
    return Result(scenario, molecule.returncode == 0, time.monotonic() - began)


if __name__ == "__main__":
    raise SystemExit(main())
