"""Flux's source and kustomize controllers at the versions in hack/flux/go.mod, as processes on the loopback."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from .cache import cached_tree, tree_fingerprint
from .framework import FLAGS
from .host import free_port, is_listening
from .kubectl import kubectl_succeeds
from .paths import REPOSITORY
from .rig import Rig
from .shell import run, wait_for

MODULE = REPOSITORY / "hack" / "flux"
PACKAGES = ("github.com/fluxcd/source-controller", "github.com/fluxcd/kustomize-controller")
LOOPBACK = "127.0.0.1"


def programs() -> Path:
    def build(folder: Path) -> None:
        run("go", "install", *FLAGS, *PACKAGES, env={"CGO_ENABLED": "0", "GOBIN": str(folder)}, cwd=MODULE)

    return cached_tree("flux", (tree_fingerprint(MODULE), FLAGS), build)


@contextmanager
def running(rig: Rig, namespace: str, folder: Path) -> Iterator[None]:
    """Controllers for the sources and Kustomizations in `namespace`, so that tests side by side can have their own."""
    binaries = programs()
    _install_crds(rig)
    (folder / "storage").mkdir()
    storage = f"{LOOPBACK}:{free_port(LOOPBACK)}"
    controllers = {
        "source": (f"--storage-path={folder}/storage", f"--storage-addr={storage}", f"--storage-adv-addr={storage}"),
        "kustomize": ("--requeue-dependency=2s",),
    }
    # A kustomize controller that starts deletes the temporary folders of any other.
    env = {
        "KUBECONFIG": str(rig.kubeconfig),
        "RUNTIME_NAMESPACE": namespace,
        "TMPDIR": str(folder),
        "HOME": str(folder),
    }
    try:
        for name, options in controllers.items():
            port = free_port(LOOPBACK)
            shared = ("--watch-all-namespaces=false", "--metrics-addr=0", f"--health-addr={LOOPBACK}:{port}")
            rig.processes.start(f"{namespace}-{name}", binaries / f"{name}-controller", *shared, *options, env=env)
            rig.processes.wait_until_ready(f"{namespace}-{name}", partial(is_listening, LOOPBACK, port), timeout=180)
        yield
    finally:
        for name in controllers:
            rig.processes.stop(f"{namespace}-{name}")


def _install_crds(rig: Rig) -> None:
    run("go", "mod", "download", *PACKAGES, cwd=MODULE)
    sources = run("go", "list", "-m", "-f={{.Dir}}", *PACKAGES, cwd=MODULE).splitlines()
    crds = [f"--filename={source}/config/crd/bases" for source in sources]
    # Of two tests that create a CRD at once, one is refused.
    wait_for(lambda: kubectl_succeeds(rig, "apply", "--server-side", *crds), "Flux's CRDs", timeout=180)
    wait_for(lambda: kubectl_succeeds(rig, "wait", "--for=condition=Established", *crds), "Flux's CRDs", timeout=180)
