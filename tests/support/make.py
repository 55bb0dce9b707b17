"""The Makefile, as a user calls it."""

import os
import subprocess

from tests.rig.paths import REPOSITORY


def attempt_make(target: str, **variables: str) -> subprocess.CompletedProcess[str]:
    # The variables given to an outer make must not beat these.
    environment = {**os.environ, "MAKEFLAGS": ""}
    command = ["make", target, *(f"{name}={value}" for name, value in variables.items())]
    return subprocess.run(command, cwd=REPOSITORY, env=environment, capture_output=True, text=True)


def make(target: str, **variables: str) -> str:
    result = attempt_make(target, **variables)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout
