"""A stand-in for the image of execution-environment.yml: a Python with only what that file has installed."""

import sys
from pathlib import Path

import yaml

from tests.rig.cache import cached_tree
from tests.rig.galaxy import staged_collection
from tests.rig.paths import REPOSITORY
from tests.rig.shell import run

# Only for its pinned versions.
CONSTRAINTS = REPOSITORY / "requirements-dev.txt"


def programs_folder() -> Path:
    """Its scripts name a Python that has moved since, so run them with the `python` beside them."""
    wanted = yaml.safe_load((REPOSITORY / "execution-environment.yml").read_text())["dependencies"]
    packages = [wanted[name]["package_pip"] for name in ("ansible_core", "ansible_runner")]
    # ansible-builder installs the requirements.txt of each collection.
    files = [
        (REPOSITORY if each.get("type") == "file" else staged_collection(each["name"])) / "requirements.txt"
        for each in wanted["galaxy"]["collections"]
    ]

    def fill(tree: Path) -> None:
        run(sys.executable, "-m", "venv", "--without-pip", tree)
        options = (f"--constraint={CONSTRAINTS}", *(f"--requirement={file}" for file in files))
        run(sys.executable, "-m", "pip", "--python", tree / "bin/python", "install", *options, *packages)

    inputs = (sys.version, packages, [file.read_text() for file in (*files, CONSTRAINTS)])
    return cached_tree("execution-environment", inputs, fill) / "bin"
