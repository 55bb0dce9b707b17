"""Starts and stops the one-node cluster."""

import os
import shutil
import sys
from pathlib import Path

from . import images, node_config, standins, tools
from .cache import locked
from .kubectl import kubectl, kubectl_succeeds
from .network import Network
from .paths import CACHE, KUBERNETES_VERSION
from .rig import Rig
from .shell import RigError, step, wait_for

NAMESPACES = ("--net", "--mount", "--pid", "--uts", "--ipc")
CGROUPS = Path("/sys/fs/cgroup")


def is_running(rig: Rig) -> bool:
    if rig.existing_cluster:
        return kubectl_succeeds(rig, "get", "--raw=/readyz")
    return rig.processes.pid("node") is not None and (rig.node / "ready").exists()


def start(rig: Rig) -> None:
    if rig.existing_cluster:
        kubectl(rig, "get", "--raw=/readyz")
        return
    if is_running(rig):
        return
    if os.geteuid() != 0:
        raise RigError("The rig's own cluster needs root. To use a cluster that you have, set CLUSTER=existing.")
    # dnsmasq waits until an AWX with a host name needs it.
    tools.install_debian_packages(*(package for package in tools.DEBIAN_PACKAGES if package != "dnsmasq-base"))
    tools.install_kubernetes()
    pause_image = standins.pause()
    stop(rig)
    with step("Starting the cluster"):
        _boot(rig, pause_image)
        rig.processes.wait_until_ready("node", lambda: kubectl_succeeds(rig, "get", "--raw=/readyz"), timeout=300)
        images.load(rig, pause_image)
        rig.processes.wait_until_ready("node", lambda: _takes_pods(rig), timeout=300)
    (rig.node / "ready").touch()


def stop(rig: Rig) -> None:
    """Also clears what a killed rig has left. The logs stay."""
    was_running = rig.processes.pid("node") is not None
    rig.processes.stop_all()
    if was_running:
        network = Network.of(rig)
        wait_for(lambda: not network.link_exists(), f"the kernel to remove the link {network.link}")
    if rig.node.exists():
        _remove_cgroups(rig)
        shutil.rmtree(rig.node)
    rig.kubeconfig.unlink(missing_ok=True)


def _boot(rig: Rig, pause_image: str) -> None:
    with locked("network"):
        network = Network.first_free()
        rig.node.mkdir(parents=True, mode=0o700)
        (rig.node / "slot").write_text(str(network.slot))
        node_config.write(rig, network, pause_image)
        launcher = rig.processes.start(
            "node",
            *("unshare", *NAMESPACES, "--fork", "--kill-child", "--mount-proc"),
            *(sys.executable, "-m", "tests.rig.node_init", rig.name),
            # Nothing else is passed on: the caller's proxy, for one, is out of the node's reach.
            env={
                **rig.kubectl_environment(),
                "XDG_CACHE_HOME": str(CACHE.parent),
                "HOME": str(rig.node),
                "RIG_KUBERNETES_VERSION": KUBERNETES_VERSION,
            },
        )
        rig.processes.wait_until_ready("node", lambda: _child_of(launcher))
        # The namespaces' first process is the last to end, so it is the one to watch.
        init = _child_of(launcher)
        rig.processes.record("node", init)
        network.connect(init)


def _child_of(parent: int) -> int:
    for stat in Path("/proc").glob("[0-9]*/stat"):
        try:
            if int(stat.read_text().rpartition(")")[2].split()[1]) == parent:
                return int(stat.parent.name)
        except (FileNotFoundError, ProcessLookupError):
            continue
    return 0


def _takes_pods(rig: Rig) -> bool:
    node_is_ready = kubectl_succeeds(rig, "wait", "--for=condition=Ready", f"node/{node_config.NODE_NAME}")
    return node_is_ready and kubectl_succeeds(rig, "get", "--namespace=default", "serviceaccount/default")


def _remove_cgroups(rig: Rig) -> None:
    """Control groups belong to no namespace. Other rigs' are in the same folder, so ours go by container id."""
    parents = [*CGROUPS.glob("k8s.io"), *CGROUPS.glob("*/k8s.io")]
    for container in rig.node.glob("containerd/io.containerd.grpc.v1.cri/*/*"):
        for group in (parent / container.name for parent in parents):
            if group.exists():
                group.rmdir()
