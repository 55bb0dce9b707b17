"""Builds Dockerfiles over the stand-in base images, and loads the results into the node."""

import shutil
import tempfile
from collections.abc import Mapping
from pathlib import Path

from . import context, mirrors, oci, standins, tools
from .cache import fingerprint, locked, tree_fingerprint
from .paths import CACHE, REPOSITORY
from .rig import Rig
from .shell import run, step


def build(name: str, dockerfile: Path, context_folder: Path, bases: Mapping[str, str]) -> str:
    """Return the image, whose tag is a hash of all that went into it. It is built only if it is new.

    `bases` gives, for each build argument that names an image, a stand-in or an earlier result of this function.
    """
    with tempfile.TemporaryDirectory(prefix="belfry-build-") as scratch:
        sources = Path(scratch)
        context.snapshot(context_folder, sources / "context")
        shutil.copy(dockerfile, sources / "Dockerfile")
        image = f"localhost/{name}:{fingerprint(tree_fingerprint(sources), sorted(bases.items()))}"
        with locked("images"):
            if oci.find(image) is None:
                tools.install_debian_packages("buildah")
                with step(f"Building {image}"):
                    _build(image, sources, bases)
    return image


def build_operator() -> str:
    return build("belfry-operator", REPOSITORY / "Dockerfile", REPOSITORY, {"BASE_IMAGE": standins.operator_base()})


def build_runner() -> str:
    return build("belfry-runner", REPOSITORY / "Dockerfile.runner", REPOSITORY, {"BASE_IMAGE": standins.python_base()})


def load(rig: Rig, image: str) -> str:
    """Make a stored image available to pods, and return its name."""
    ctr = ("ctr", "--address", str(rig.containerd_socket), "--namespace", "k8s.io")
    with locked(f"load-{rig.name}"):
        if image not in run(*ctr, "images", "check", "--quiet", f"name=={image}").split():
            with step(f"Loading {image}"), tempfile.TemporaryDirectory(prefix="belfry-load-") as scratch:
                archive = Path(scratch, "image.tar")
                oci.export(image, archive, without=run(*ctr, "content", "list", "--quiet").split())
                run(*ctr, "images", "import", archive)
    return image


def push(image: str, name: str, *options: str) -> None:
    """Copy a stored image to a registry. The options are buildah's."""
    with locked("images"):
        identifier = _pull(image)
    _buildah("push", "--compression-level=1", *options, identifier, f"docker://{name}")


def _build(image: str, sources: Path, bases: Mapping[str, str]) -> None:
    arguments = [f"--build-arg={argument}={_pull(base)}" for argument, base in bases.items()]
    # buildah keeps the newest build of each name, so that the next one need not install its requirements again.
    newest = f"{image.partition(':')[0]}:newest"
    with mirrors.mounts(sources / "context") as mounts:
        _buildah(
            *("build", "--isolation=chroot", "--pull-never", "--layers", "--tag", newest, *arguments),
            *(f"--volume={source}:{target}:ro" for target, source in mounts.items()),
            *("--file", sources / "Dockerfile", sources / "context"),
        )
    _buildah("push", "--disable-compression", newest, _in_layout(image))
    # A build that failed has left its container. None is in use, because builds take turns.
    _buildah("rm", "--all")
    _buildah("rmi", "--prune")


def _pull(image: str) -> str:
    """Return the image's id in buildah's own storage."""
    identifier = str(oci.manifest(image)["config"]["digest"]).removeprefix("sha256:")
    if identifier not in _buildah("images", "--all", "--quiet", "--no-trunc"):
        _buildah("tag", _buildah("pull", "--quiet", _in_layout(image)).strip(), image)
    return identifier


def _in_layout(image: str) -> str:
    # Relative, because buildah makes an image name of the path, and a folder such as .cache is not valid in one.
    return f"oci:{oci.LAYOUT.name}:{image}"


def _buildah(*arguments: str | Path) -> str:
    storage = ("--root", CACHE / "buildah", "--runroot", CACHE / "buildah-run", "--storage-driver", "overlay")
    # In a mount namespace of its own, even a killed build leaves nothing mounted.
    return run("unshare", "--mount", "buildah", *storage, *arguments, cwd=oci.LAYOUT.parent)
