"""The folders from which the stand-in images are made. Each becomes one image layer."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from . import galaxy, tools
from .cache import cached_tree
from .shell import run

DEBIAN_RELEASE = "bookworm"
DEBIAN_EXTRAS = "busybox-static,ca-certificates,tini"
PYTHON_VERSION = "3.12.15"
SITE_PACKAGES = "usr/local/lib/python3.12/site-packages"
OPERATOR_HOME = "opt/ansible"
OPERATOR_UID = 1001


def debian() -> Path:
    def fill(tree: Path) -> None:
        tools.install_debian_packages("debootstrap")
        # Its own mount namespace takes debootstrap's /proc and /sys away even if it is interrupted.
        run(
            "unshare", "--mount", "debootstrap", "--variant=minbase", f"--include={DEBIAN_EXTRAS}", DEBIAN_RELEASE, tree
        )
        for ballast in ("dev", "usr/share/doc", "usr/share/locale", "usr/share/man", "var/cache/apt", "var/lib/apt"):
            shutil.rmtree(tree / ballast)
            (tree / ballast).mkdir()

    return cached_tree("debian", (DEBIAN_RELEASE, DEBIAN_EXTRAS), fill)


def python() -> Path:
    """Python in /usr/local, without pip. Debian's own is older than the real base images'."""

    def fill(tree: Path) -> None:
        prefix = tree / "usr/local"
        tools.create_conda_environment(
            prefix, {"python": PYTHON_VERSION}, "--always-copy", "--no-pyc", "--relocate-prefix", "/usr/local"
        )
        for ballast in ("conda-meta", "include", "share/doc", "share/man", "ssl"):
            shutil.rmtree(prefix / ballast, ignore_errors=True)
        shutil.rmtree(tree / SITE_PACKAGES)
        (tree / SITE_PACKAGES).mkdir()
        for script in prefix.glob("bin/pip*"):
            script.unlink()
        # Trust the system's CAs, as the real images' Python does.
        (prefix / "ssl").mkdir()
        (prefix / "ssl/cert.pem").symlink_to("/etc/ssl/certs/ca-certificates.crt")
        (prefix / "ssl/certs").symlink_to("/etc/ssl/certs")
        _byte_compile(tree, prefix / "bin/python3")

    return cached_tree("python", PYTHON_VERSION, fill)


def python_packages(name: str, requirements: Path, *more: str) -> Path:
    def fill(tree: Path) -> None:
        interpreter = python() / "usr/local/bin/python3"
        options = ("--no-compile", "--ignore-installed", f"--prefix={tree}/usr/local", f"--requirement={requirements}")
        run(sys.executable, "-m", "pip", "--python", interpreter, "install", *options, *more)
        for script in tree.glob("usr/local/bin/*"):
            script.write_text(script.read_text().replace(str(python()), ""))
        _byte_compile(tree, interpreter)

    return cached_tree(name, (PYTHON_VERSION, requirements.read_text(), more), fill)


def operator_runtime(collections: list[str]) -> Path:
    """ansible-operator, its user and its home, with the named collections installed."""

    def fill(tree: Path) -> None:
        _copy(tools.install_ansible_operator(), tree / "usr/local/bin/ansible-operator")
        (tree / "tini").symlink_to("usr/bin/tini")
        (tree / "etc/ansible").mkdir(parents=True)
        (tree / "etc/ansible/hosts").write_text("localhost ansible_connection=local\n")
        (tree / "etc/ansible/ansible.cfg").write_text(f"[defaults]\nroles_path = /{OPERATOR_HOME}/roles\n")
        user = f"ansible:x:{OPERATOR_UID}:0::/{OPERATOR_HOME}:/usr/sbin/nologin\n"
        (tree / "etc/passwd").write_text((debian() / "etc/passwd").read_text() + user)
        home = tree / OPERATOR_HOME
        (home / ".ansible/tmp").mkdir(parents=True)
        for name in collections:
            folder = home.joinpath(".ansible/collections/ansible_collections", *name.split("."))
            shutil.copytree(galaxy.staged_collection(name), folder, ignore=shutil.ignore_patterns("__pycache__"))
        run("chown", "--recursive", f"{OPERATOR_UID}:0", home)
        run("chmod", "--recursive", "ug+rwX", home)

    versions = {name: galaxy.STAGED_VERSIONS[name] for name in collections}
    return cached_tree("operator-runtime", (tools.ANSIBLE_OPERATOR_VERSION, versions), fill)


def programs(name: str, version: str, files: Mapping[str, Path]) -> Path:
    """Single programs, by their path in the image."""

    def fill(tree: Path) -> None:
        for path, source in files.items():
            _copy(source, tree / path)

    return cached_tree(name, (version, sorted(files)), fill)


def _copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, destination)


def _byte_compile(tree: Path, interpreter: Path) -> None:
    workers = str(os.cpu_count() or 1)
    run(
        interpreter, "-m", "compileall", "-q", "-f", "-j", workers, "-s", tree, "-p", "/", (tree / SITE_PACKAGES).parent
    )
