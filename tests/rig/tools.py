"""Installs the programs that the rig needs, each on first use."""

import json
import os
import shutil
from pathlib import Path

from . import kubernetes_source
from .cache import locked
from .paths import CACHE, GO_BIN, KUBERNETES_BIN, KUBERNETES_VERSION
from .shell import RigError, run, step

ANSIBLE_OPERATOR_VERSION = "v1.42.3"
ANSIBLE_OPERATOR_MODULE = "github.com/operator-framework/ansible-operator-plugins"
CNI_PLUGINS = Path("/usr/lib/cni")

KUBERNETES_PACKAGES = dict.fromkeys(("kubernetes-client", "kubernetes-node", "kubernetes-server"), KUBERNETES_VERSION)
OTHER_PACKAGES = {"etcd": "3.4.16", "kustomize": "5.8.1"}
NEWEST_MINOR_IN_CONDA = 34

LINTERS = {"actionlint": "1.7.12", "shellcheck": "0.10.0"}

# Each Debian package, and the program whose presence shows that it is installed.
DEBIAN_PACKAGES = {
    "buildah": "buildah",
    "containerd": "containerd",
    "containernetworking-plugins": str(CNI_PLUGINS / "bridge"),
    "debootstrap": "debootstrap",
    "dnsmasq-base": "dnsmasq",
    "e2fsprogs": "mke2fs",
    "genisoimage": "genisoimage",
    "git": "git",
    "iproute2": "ip",
    "iptables": "iptables",
    "openssh-client": "ssh",
    "qemu-system-x86": "qemu-system-x86_64",
    "qemu-utils": "qemu-img",
    "runc": "runc",
    "socat": "socat",
    "tinyproxy-bin": "tinyproxy",
}


def install_debian_packages(*packages: str) -> None:
    with locked("apt"):
        missing = [package for package in packages if not shutil.which(DEBIAN_PACKAGES[package])]
        if not missing:
            return
        if os.geteuid() != 0 or not shutil.which("apt-get"):
            raise RigError(f"Install {', '.join(missing)}: the rig can do so only as root, with apt-get.")
        with step(f"Installing {', '.join(missing)}"):
            run("apt-get", "update")
            run(
                *("apt-get", "install", "--yes", "--no-install-recommends", "-o", "DPkg::Lock::Timeout=300", *missing),
                env={"DEBIAN_FRONTEND": "noninteractive"},
            )


def create_conda_environment(prefix: Path, packages: dict[str, str], *options: str) -> None:
    if not shutil.which("micromamba"):
        raise RigError("Install micromamba: the rig gets Kubernetes and Python from conda-forge with it.")
    pins = [f"{name}={version}" for name, version in packages.items()]
    channel = ("--override-channels", "--channel", "conda-forge")
    run("micromamba", "create", "--yes", "--prefix", prefix, *channel, *options, *pins)


def install_kubernetes() -> None:
    prefix = KUBERNETES_BIN.parent
    if int(KUBERNETES_VERSION.split(".")[1]) <= NEWEST_MINOR_IN_CONDA:
        install_conda_programs(prefix, KUBERNETES_PACKAGES | OTHER_PACKAGES, f"Kubernetes {KUBERNETES_VERSION}")
        return
    install_conda_programs(prefix, OTHER_PACKAGES, " and ".join(OTHER_PACKAGES))
    with locked(prefix.name):
        kubernetes_source.build(KUBERNETES_VERSION, KUBERNETES_BIN)


def install_linters() -> Path:
    install_conda_programs(CACHE / "linters", LINTERS, " and ".join(LINTERS))
    return CACHE / "linters" / "bin"


def install_conda_programs(prefix: Path, packages: dict[str, str], title: str) -> None:
    with locked(prefix.name):
        if all(any(prefix.glob(f"conda-meta/{name}-{version}-*.json")) for name, version in packages.items()):
            return
        with step(f"Installing {title}"):
            shutil.rmtree(prefix, ignore_errors=True)
            create_conda_environment(prefix, packages)


def install_go_program(package: str, version: str) -> Path:
    program = GO_BIN / package.rpartition("/")[2]
    if not shutil.which("go"):
        raise RigError(f"Install Go: the rig builds {program.name} with it.")
    with locked(f"go-{program.name}"):
        # These programs report their version as "unknown", but Go records it in the binary.
        if not program.exists() or _module_version(program) != version:
            with step(f"Building {program.name} {version} (first use only, about 4 minutes)"):
                run(
                    *("go", "install", "-tags", "json1,containers_image_openpgp", f"{package}@{version}"),
                    env={"CGO_ENABLED": "0", "GOBIN": str(GO_BIN)},
                )
    return program


def _module_version(program: Path) -> str | None:
    records = (line.split() for line in run("go", "version", "-m", program).splitlines())
    return next((record[2] for record in records if record[:1] == ["mod"]), None)


def install_ansible_operator() -> Path:
    return install_go_program(f"{ANSIBLE_OPERATOR_MODULE}/cmd/ansible-operator", ANSIBLE_OPERATOR_VERSION)


def ansible_operator_source() -> Path:
    install_ansible_operator()
    module = run("go", "mod", "download", "-json", f"{ANSIBLE_OPERATOR_MODULE}@{ANSIBLE_OPERATOR_VERSION}", cwd=CACHE)
    return Path(json.loads(module)["Dir"])
