"""Belfry's Helm chart, and the real Helm."""

import json
import subprocess
from pathlib import Path

from tests.rig import peers
from tests.rig.deployment import Images
from tests.rig.paths import REPOSITORY

CHART = REPOSITORY / "charts/belfry-resource-operator"


def image_values(images: Images) -> dict[str, dict[str, str]]:
    parts = {"image": images.operator, "runnerImage": images.runner}
    return {key: dict(zip(("repository", "tag"), image.split(":"), strict=True)) for key, image in parts.items()}


def attempt_helm(major: int, *arguments: str | Path, **values: object) -> subprocess.CompletedProcess[str]:
    command = [peers.helm(major), *arguments, *(["--values=-"] if values else [])]
    return subprocess.run(command, input=json.dumps(values), capture_output=True, text=True)


def helm(major: int, *arguments: str | Path, **values: object) -> str:
    result = attempt_helm(major, *arguments, **values)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
