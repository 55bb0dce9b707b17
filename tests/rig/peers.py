"""Installs the programs that Belfry's chart, images and alerts are tested with, each on first use."""

from pathlib import Path

from . import gitops_tools
from .cache import cached_tree, locked
from .paths import CACHE
from .shell import run
from .tools import install_conda_programs

HELM_3 = {"kubernetes-helm": "3.19.0"}


def helm(major: int) -> Path:
    if major == 4:
        return gitops_tools.programs() / "helm"
    install_conda_programs(CACHE / "helm3", HELM_3, "Helm 3")
    return CACHE / "helm3" / "bin" / "helm"


def prometheus() -> Path:
    """The folder with prometheus and promtool."""
    # Later releases of Debian have promtool in a package of its own.
    return _unpacked("prometheus", "~n^prometheus$|~n^promtool$")


def alertmanager() -> Path:
    return _unpacked("alertmanager", "prometheus-alertmanager") / "prometheus-alertmanager"


def registry() -> Path:
    return _unpacked("registry", "docker-registry") / "docker-registry"


def _unpacked(name: str, packages: str) -> Path:
    """Installing one of these packages would also start its server on this machine."""

    def unpack(folder: Path) -> None:
        with locked("apt"):
            run("apt-get", "update")
            run("apt-get", "download", packages, cwd=folder)
        for package in folder.glob("*.deb"):
            run("dpkg-deb", "--extract", package, folder)
            package.unlink()

    return cached_tree(name, "debian", unpack) / "usr" / "bin"
