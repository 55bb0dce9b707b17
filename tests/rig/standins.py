"""Stand-ins for the images that would come from a registry. Each function returns the image's name.

A stand-in may lack what the real image has, but must have nothing more. So it is made from the real image's own
definition, and holds nothing that Belfry asks for: our Dockerfiles install that, from tests/rig/mirrors.py.
"""

import shutil
from pathlib import Path

from . import layers, oci, operator_base_layers, tools
from .cache import cached_tree, fingerprint, locked
from .operator_base_layers import HOME, UID
from .paths import KUBERNETES_BIN, KUBERNETES_VERSION
from .shell import run, step

SEARCH_PATH = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"


def operator_base() -> str:
    """For the Operator SDK's ansible-operator image. It has no pip, collections, time zones or LANG."""
    return _image(
        "operator-base",
        [operator_base_layers.system(), operator_base_layers.packages(), operator_base_layers.runtime()],
        Env=[SEARCH_PATH, f"HOME={HOME}", "USER_NAME=ansible", f"USER_UID={UID}"],
        User=str(UID),
        WorkingDir=HOME,
        Entrypoint=["/tini", "--", "/usr/local/bin/ansible-operator", "run", "--watches-file=./watches.yaml"],
    )


def python_base() -> str:
    """For python:3.12-slim: Debian with CAs and time zones, and a Python that has only pip and no compiled files."""

    def fill(tree: Path) -> None:
        run("cp", "--archive", f"{layers.debian()}/.", tree)
        for program in ("busybox", "tini", "tini-static"):
            (tree / "usr/bin" / program).unlink()
        layers.add_python(tree)
        prefix = tree / "usr/local"
        layers.install_packages(tree, *prefix.glob("lib/python3.12/ensurepip/_bundled/pip-*.whl"))
        for compiled in list(prefix.rglob("__pycache__")):
            shutil.rmtree(compiled)
        (prefix / "bin/python").symlink_to("python3")
        (prefix / "share/zoneinfo").symlink_to("/usr/share/zoneinfo")
        (prefix / "ssl/cert.pem").symlink_to("/etc/ssl/certs/ca-certificates.crt")
        (prefix / "ssl/certs").symlink_to("/etc/ssl/certs")

    tree = cached_tree("python-slim", (layers.debian().name, layers.python().name), fill)
    return _image("python-base", [tree], Env=[SEARCH_PATH, "LANG=C.UTF-8"], Cmd=["python3"])


def kubectl() -> str:
    """For Kubernetes' own kubectl image, which has /bin/kubectl and no shell."""
    tools.install_kubernetes()
    # conda-forge's kubectl links no library, but unlike the real one it is started by the system's loader.
    loaders = {
        f"{folder}/{loader.name}": loader
        for loader in layers.debian().glob("usr/lib/*-linux-gnu/ld-linux-*")
        for folder in ("lib", "lib64")
    }
    tree = layers.programs("kubectl", KUBERNETES_VERSION, {"bin/kubectl": KUBERNETES_BIN / "kubectl", **loaders})
    return _image("kubectl", [tree], Entrypoint=["/bin/kubectl"])


def pause() -> str:
    """For the container that holds a pod's namespaces."""
    tree = layers.programs("pause", layers.DEBIAN_RELEASE, {"busybox": layers.debian() / "bin/busybox"})
    return _image("pause", [tree], User="65535", Entrypoint=["/busybox", "sleep", "inf"])


def _image(name: str, trees: list[Path], **config: object) -> str:
    image = f"localhost/belfry-{name}:{fingerprint([tree.name for tree in trees], config)}"
    if oci.find(image):
        return image
    with locked("images"):
        if oci.find(image) is None:
            with step(f"Assembling {image}"):
                oci.assemble(image, trees, config)
    return image
