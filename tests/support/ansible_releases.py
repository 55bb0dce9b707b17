"""The oldest and the newest ansible-core that meta/runtime.yml allows, each installed on first use."""

import os
import sys
from dataclasses import dataclass
from pathlib import Path

from tests.rig.cache import cached_tree
from tests.rig.paths import CACHE, REPOSITORY
from tests.rig.shell import run
from tests.rig.tools import install_conda_programs

OLDEST, NEWEST = "2.18.0", "2.22.0"
# The one minor version of Python that both support.
PYTHON_VERSION = "3.13.16"
# With a later one, NEWEST prints a deprecation warning whenever it starts.
CRYPTOGRAPHY = "cryptography==46.0.3"


@dataclass(frozen=True)
class AnsibleRelease:
    python: Path
    packages: Path

    def program(self, name: str) -> Path:
        return self.packages / "bin" / name

    @property
    def environment(self) -> dict[str, str]:
        return {"PYTHONPATH": os.pathsep.join(filter(None, (os.environ.get("PYTHONPATH"), str(self.packages))))}


def install_ansible(version: str) -> AnsibleRelease:
    """Besides ansible-core it has only what the collection asks users to install."""
    prefix, requirements = CACHE / f"python-{PYTHON_VERSION}", REPOSITORY / "requirements.txt"
    install_conda_programs(prefix, {"python": PYTHON_VERSION}, f"Python {PYTHON_VERSION}")
    python = prefix / "bin" / "python3"

    def fill(tree: Path) -> None:
        packages = (f"ansible-core=={version}", CRYPTOGRAPHY, f"--requirement={requirements}")
        run(sys.executable, "-m", "pip", "--python", python, "install", f"--target={tree}", *packages)

    inputs = (python, CRYPTOGRAPHY, requirements.read_text())
    return AnsibleRelease(python, cached_tree(f"ansible-core-{version}", inputs, fill))
