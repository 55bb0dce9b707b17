"""Prints the floor: the CPU and wall time of an empty playbook under ansible-runner. It also runs inside the pod."""

import json
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

ROUNDS = 9


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure_floor() -> dict[str, float]:
    cpu, wall = [], []
    with tempfile.TemporaryDirectory() as folder:
        playbook = Path(folder, "empty.yml")
        playbook.write_text("- hosts: localhost\n  gather_facts: false\n  tasks: []\n")
        command = [sys.executable, "-m", "ansible_runner", "run", folder, "-p", str(playbook)]
        for _ in range(ROUNDS):
            cpu_before, began = children_cpu_seconds(), time.monotonic()
            subprocess.run(command, check=True, capture_output=True)
            cpu.append(children_cpu_seconds() - cpu_before)
            wall.append(time.monotonic() - began)
    return {"cpu": statistics.median(cpu), "wall": statistics.median(wall)}


if __name__ == "__main__":
    print(json.dumps(measure_floor()))
