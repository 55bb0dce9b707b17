"""`belfry lint` on 100 files, from the program's start to its end. They are copies of the samples of every kind."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import yaml

from plugins.plugin_utils.api.names import API_VERSION
from tests.rig.paths import REPOSITORY

from .bench import Figures

MANIFESTS = 100
ROUNDS = 5


def measure() -> Figures:
    files = sorted((REPOSITORY / "config/samples").glob("*.yaml"))
    samples = [each for file in files for each in yaml.safe_load_all(file.read_text())]
    samples = [each for each in samples if each["apiVersion"] == API_VERSION]
    with tempfile.TemporaryDirectory() as folder:
        for number, sample in enumerate(islice(cycle(samples), MANIFESTS)):
            metadata = sample["metadata"] | {"namespace": f"team-{number // len(samples)}"}
            Path(folder, f"{number}.yaml").write_text(yaml.safe_dump(sample | {"metadata": metadata}))
        return {"lint_seconds_100": statistics.median(_seconds(folder) for _ in range(ROUNDS))}


def _seconds(folder: str) -> float:
    began = time.monotonic()
    ended = subprocess.run([sys.executable, "-m", "belfry.cli", "lint", "--output=json", folder], capture_output=True)
    seconds = time.monotonic() - began
    assert json.loads(ended.stdout) == {"resources": MANIFESTS, "findings": []}, ended
    return seconds
