"""Stands in for docker, kind and minikube, which cannot run here, in the few commands that Belfry gives them.

Builds and pushes are buildah's, over the rig's stand-in base images. A load goes into the spare cluster's node.
"""

import shlex
import sys
from pathlib import Path
from urllib.parse import quote

from tests.rig import images, standins
from tests.rig.paths import REPOSITORY
from tests.rig.rig import Rig
from tests.rig.shell import run


def install(folder: Path) -> Path:
    """Writes the three commands into a new folder, for PATH. It is also where they keep their tags and login."""
    folder.mkdir()
    for name in ("docker", "kind", "minikube"):
        command = shlex.join([sys.executable, "-m", __name__, str(folder), name])
        (folder / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
        (folder / name).chmod(0o755)
    return folder


def build(dockerfile: str, context: str) -> str:
    if dockerfile == "Dockerfile":
        return images.build_operator()
    if dockerfile == "Dockerfile.runner":
        return images.build_runner()
    bases = {"BASE_IMAGE": standins.python_base()}
    return images.build("belfry-simulator", REPOSITORY / dockerfile, REPOSITORY / context, bases)


def main(folder: Path, arguments: list[str]) -> None:
    def tag_file(tag: str) -> Path:
        return folder / quote(tag, safe="")

    match arguments:
        case ["docker", "build", "--tag", tag, "--file", dockerfile, context]:
            tag_file(tag).write_text(build(dockerfile, context))
        case ["docker", "push", tag]:
            login = (f"--authfile={folder / 'config.json'}", f"--cert-dir={folder / 'certs'}")
            images.push(tag_file(tag).read_text(), tag, *login)
        case ["docker", "save", "--output", archive, tag]:
            Path(archive).write_text(f"{tag_file(tag).read_text()} {tag}")
        case ["kind", "load", "image-archive", "--name", _, archive] | ["minikube", "image", "load", archive]:
            rig, (image, tag) = Rig.from_environment().spare, Path(archive).read_text().split()
            ctr = ("ctr", "--address", rig.containerd_socket, "--namespace", "k8s.io")
            run(*ctr, "images", "tag", images.load(rig, image), tag)
        case _:
            sys.exit(f"The stand-in does not know `{shlex.join(arguments)}`.")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
