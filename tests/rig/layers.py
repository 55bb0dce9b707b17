"""The folders from which the stand-in images are made."""

import os
import shutil
import sys
from collections.abc import Mapping
from pathlib import Path

from . import tools
from .cache import cached_tree
from .shell import run

DEBIAN_RELEASE = "bookworm"
DEBIAN_EXTRAS = "busybox-static,ca-certificates,tini"
PYTHON_VERSION = "3.12.15"
SITE_PACKAGES = "usr/local/lib/python3.12/site-packages"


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
        # pip runs in this Python, and needs the machine's CAs to reach its index.
        (prefix / "ssl").mkdir()
        (prefix / "ssl/cert.pem").symlink_to("/etc/ssl/certs/ca-certificates.crt")
        (prefix / "ssl/certs").symlink_to("/etc/ssl/certs")
        byte_compile(tree, prefix / "bin/python3")

    return cached_tree("python", PYTHON_VERSION, fill)


def add_python(tree: Path) -> None:
    """Without what conda-forge brings besides: its other programs, time zones and paths of certificates."""
    prefix = tree / "usr/local"
    shutil.rmtree(prefix, ignore_errors=True)
    prefix.parent.mkdir(exist_ok=True)
    run("cp", "--archive", python() / "usr/local", prefix)
    for program in (prefix / "bin").iterdir():
        if program.name not in ("python3", "python3.12"):
            program.unlink()
    for folder in ("compiler_compat", "share", "ssl"):
        shutil.rmtree(prefix / folder)
        (prefix / folder).mkdir()


def pip(*arguments: str | Path) -> None:
    """This machine's pip and index, for the images' Python."""
    run(sys.executable, "-m", "pip", "--python", python() / "usr/local/bin/python3", *arguments)


def install_packages(tree: Path, *packages: str | Path) -> None:
    pip("install", "--no-compile", "--no-deps", "--ignore-installed", f"--prefix={tree}/usr/local", *packages)
    for script in tree.glob("usr/local/bin/*"):
        if not script.name.startswith("python"):
            script.write_text(script.read_text().replace(str(python()), ""))


def programs(name: str, version: str, files: Mapping[str, Path]) -> Path:
    """Single programs, by their path in the image."""

    def fill(tree: Path) -> None:
        for path, source in files.items():
            copy(source, tree / path)

    return cached_tree(name, (version, sorted(files)), fill)


def copy(source: Path, destination: Path) -> None:
    destination.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(source, destination)


def byte_compile(tree: Path, interpreter: Path) -> None:
    options = ("-q", "-f", "-j", str(os.cpu_count() or 1), "-s", tree, "-p", "/")
    # Without -E, the caller's PYTHONPYCACHEPREFIX would leave the image uncompiled, and the benchmark's floor too high.
    run(interpreter, "-E", "-m", "compileall", *options, (tree / SITE_PACKAGES).parent)
