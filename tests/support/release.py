"""The releases of Belfry, taken from this repository's history."""

import tempfile
from pathlib import Path

import pytest

from tests.rig import images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.rig.shell import RigError, run

FIRST, WITH_TRIGGERS = RELEASES = ("1cf347f", "473203a")


def unpack_release(commit: str, folder: Path) -> Path:
    archive, sources = folder / "release.tar", folder / "release"
    try:
        run("git", "archive", f"--output={archive}", commit, cwd=REPOSITORY)
    except RigError as error:
        pytest.skip(f"needs commit {commit}, which `git fetch --unshallow` brings to a shallow clone: {error}")
    sources.mkdir()
    run("tar", "--extract", f"--file={archive}", cwd=sources)
    return sources


def operator_base_with_pip() -> str:
    """The releases' Dockerfiles call the base image's pip, which the real image lacks, so their users had to add it."""
    with tempfile.TemporaryDirectory() as scratch:
        dockerfile = Path(scratch, "Dockerfile")
        dockerfile.write_text("ARG BASE\nFROM ${BASE}\nUSER 0\nRUN python3 -m ensurepip\nUSER 1001\n")
        return images.build("base-with-pip", dockerfile, dockerfile.parent, {"BASE": standins.operator_base()})


def deploy_release(rig: Rig, sources: Path, namespace: str) -> None:
    """With its own Dockerfiles, CRDs and Makefile. It does not wait for the operator."""

    def image(name: str, dockerfile: str, base: str) -> str:
        return images.load(rig, images.build(name, sources / dockerfile, sources, {"BASE_IMAGE": base}))

    operator = image("released-operator", "Dockerfile", operator_base_with_pip())
    runner = image("released-runner", "Dockerfile.runner", standins.python_base())
    variables = (f"NAMESPACE={namespace}", f"IMG={operator}", f"RUNNER_IMG={runner}")
    # The variables given to an outer make must not beat these.
    run("make", "deploy", *variables, env={**rig.kubectl_environment(), "MAKEFLAGS": ""}, cwd=sources)
