"""Stand-ins for the images that would come from a registry. Each function returns the image's name."""

from pathlib import Path

import yaml

from . import layers, oci, tools
from .cache import fingerprint, locked
from .paths import KUBERNETES_BIN, KUBERNETES_VERSION, REPOSITORY
from .shell import step

SEARCH_PATH = "PATH=/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin"
PIP = "pip==25.2"


def required_collections(requirements: Path = REPOSITORY / "requirements.yml") -> dict[str, str]:
    return {entry["name"]: entry["version"] for entry in yaml.safe_load(requirements.read_text())["collections"]}


def operator_base(collections: list[str] | None = None) -> str:
    """For the Operator SDK's ansible-operator image. It holds requirements.yml's collections unless told others."""
    packages = layers.python_packages("operator-packages", Path(__file__).with_name("requirements-operator-base.txt"))
    added = layers.python_packages("operator-requirements", REPOSITORY / "requirements-operator.txt", PIP)
    runtime = layers.operator_runtime(sorted(required_collections() if collections is None else collections))
    home = f"/{layers.OPERATOR_HOME}"
    return _image(
        "operator-base",
        [layers.debian(), layers.python(), packages, added, runtime],
        Env=[SEARCH_PATH, f"HOME={home}", "USER_NAME=ansible", f"USER_UID={layers.OPERATOR_UID}", "LANG=C.UTF-8"],
        User=str(layers.OPERATOR_UID),
        WorkingDir=home,
        Entrypoint=["/tini", "--", "/usr/local/bin/ansible-operator", "run", "--watches-file=./watches.yaml"],
    )


def python_base(requirements: Path = REPOSITORY / "requirements-runner.txt") -> str:
    """For python:3.12-slim, with these requirements installed."""
    packages = layers.python_packages("runner-packages", requirements, PIP)
    return _image(
        "python-base", [layers.debian(), layers.python(), packages], Env=[SEARCH_PATH, "LANG=C.UTF-8"], Cmd=["python3"]
    )


def kubectl() -> str:
    """For Kubernetes' own kubectl image, with /bin/kubectl. Unlike the real one, this kubectl needs a C library."""
    tools.install_kubernetes()
    tree = layers.programs("kubectl", KUBERNETES_VERSION, {"bin/kubectl": KUBERNETES_BIN / "kubectl"})
    return _image("kubectl", [layers.debian(), tree], Entrypoint=["/bin/kubectl"])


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
