"""The layers of the stand-in for the Operator SDK's image, after images/ansible-operator in the runtime's source."""

import json
import re
import shutil
import tempfile
from pathlib import Path

from . import layers, tools
from .cache import cached_tree
from .shell import run

HOME = "/opt/ansible"
UID = 1001
# Debian's packages of the programs that UBI 9 minimal is sure to have. It has no tar, ps, which, diff or git.
PROGRAMS = ("bash", "coreutils", "grep", "sed")
# RHEL 9 gives its Python 3.12 this pip, as a wheel for `venv` and `ensurepip`.
BUNDLED_PIP = "23.2.1"


def system() -> Path:
    """UBI 9 minimal with Python 3.12, made of Debian's libraries. CAs are where RHEL keeps them, in one file."""

    def fill(tree: Path) -> None:
        debian = layers.debian()
        libraries = [path.relative_to(debian) for path in debian.glob("usr/lib/*-linux-gnu")]
        loaders = [path.relative_to(debian) for path in (*debian.glob("lib*"), *debian.glob("usr/lib/ld-*"))]
        loaders += [path.relative_to(debian) for path in debian.glob("usr/lib64")]
        folders = ("bin", "tmp", "usr/lib/locale", "etc/nsswitch.conf")
        run("cp", "--archive", "--parents", *folders, *libraries, *loaders, *_programs(), tree, cwd=debian)
        (tree / "usr/bin/sh").symlink_to("bash")
        (tree / "etc/passwd").write_text("root:x:0:0:root:/root:/bin/bash\n")
        (tree / "etc/group").write_text("root:x:0:\n")
        layers.copy(debian / "etc/ssl/certs/ca-certificates.crt", tree / "etc/pki/tls/certs/ca-bundle.crt")
        layers.add_python(tree)
        (tree / "usr/local/ssl/cert.pem").symlink_to("/etc/pki/tls/certs/ca-bundle.crt")
        _bundle_pip(tree / "usr/local/lib/python3.12/ensurepip")

    return cached_tree("operator-system", (layers.debian().name, layers.python().name, PROGRAMS, BUNDLED_PIP), fill)


def packages() -> Path:
    """Those of the image's Pipfile.lock, in its versions, and its own plugin for ansible-runner."""

    def fill(tree: Path) -> None:
        definition = tools.ansible_operator_source() / "images/ansible-operator"
        locked = json.loads((definition / "Pipfile.lock").read_text())["default"]
        with tempfile.TemporaryDirectory() as scratch:
            # pip builds in the source's folder, and Go's copy is read-only.
            run("cp", "--recursive", "--no-preserve=mode", definition / "ansible_runner_http", scratch)
            pins = [name + package["version"] for name, package in locked.items()]
            layers.install_packages(tree, *pins, Path(scratch, "ansible_runner_http"))
        layers.byte_compile(tree, layers.python() / "usr/local/bin/python3")

    return cached_tree("operator-packages", (layers.python().name, tools.ANSIBLE_OPERATOR_VERSION), fill)


def runtime() -> Path:
    """ansible-operator, tini, the user, and its empty home, which is the only folder besides /tmp that it may write."""

    def fill(tree: Path) -> None:
        layers.copy(tools.install_ansible_operator(), tree / "usr/local/bin/ansible-operator")
        layers.copy(layers.debian() / "usr/bin/tini", tree / "tini")
        (tree / "etc/ansible").mkdir(parents=True)
        (tree / "etc/ansible/hosts").write_text("localhost ansible_connection=local\n")
        (tree / "etc/ansible/ansible.cfg").write_text(f"[defaults]\nroles_path = {HOME}/roles\n")
        user = f"ansible:x:{UID}:0::{HOME}:/sbin/nologin\n"
        (tree / "etc/passwd").write_text((system() / "etc/passwd").read_text() + user)
        home = tree / HOME.removeprefix("/")
        (home / ".ansible/tmp").mkdir(parents=True)
        run("chown", "--recursive", f"{UID}:0", home)
        run("chmod", "--recursive", "ug+rwx", home)

    return cached_tree("operator-runtime", (system().name, tools.ANSIBLE_OPERATOR_VERSION), fill)


def _programs() -> list[str]:
    listed = "".join((layers.debian() / f"var/lib/dpkg/info/{package}.list").read_text() for package in PROGRAMS)
    return [f"usr/bin/{name}" for name in re.findall(r"^(?:/usr)?/bin/(.+)$", listed, re.MULTILINE)]


def _bundle_pip(ensurepip: Path) -> None:
    shutil.rmtree(ensurepip / "_bundled")
    layers.pip("download", "--no-deps", f"--dest={ensurepip / '_bundled'}", f"pip=={BUNDLED_PIP}")
    module = ensurepip / "__init__.py"
    module.write_text(re.sub(r'(?m)^_PIP_VERSION = ".*"', f'_PIP_VERSION = "{BUNDLED_PIP}"', module.read_text()))
