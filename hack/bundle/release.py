"""What names a release in OLM: its package, channel, icon, version and images."""

import base64
import re
from dataclasses import dataclass

import yaml

from tests.rig.paths import REPOSITORY
from tests.rig.shell import RigError

PACKAGE = "belfry"
CHANNEL = "stable"


@dataclass(frozen=True)
class Release:
    version: str
    image: str
    runner_image: str

    def __post_init__(self) -> None:
        version_order(self.version)
        for variable, image in (("IMG", self.image), ("RUNNER_IMG", self.runner_image)):
            if not re.fullmatch(r"[A-Za-z0-9][\w.:/@-]*", image):
                raise RigError(f"{variable} is '{image}'. Set it to an image, such as registry.example.com/name:1.")


def current_version() -> str:
    return str(yaml.safe_load((REPOSITORY / "galaxy.yml").read_text())["version"])


def icon() -> dict[str, str]:
    drawing = (REPOSITORY / "config/manifests/icon.svg").read_bytes()
    return {"mediatype": "image/svg+xml", "base64data": base64.b64encode(drawing).decode()}


def version_order(version: str) -> tuple[int, ...]:
    if not re.fullmatch(r"(0|[1-9]\d*)(\.(0|[1-9]\d*)){2}", version):
        raise RigError(f"The version must be three numbers, such as 1.2.3, not '{version}'.")
    return tuple(map(int, version.split(".")))
