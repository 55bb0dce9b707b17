"""The real API server: one without a cluster, and stopping the rig's for a while."""

import os
import secrets
import signal
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import urllib3

from plugins.plugin_utils.kube.client import Kube
from tests.rig.certificates import Authority
from tests.rig.host import free_port, is_listening
from tests.rig.paths import KUBERNETES_BIN
from tests.rig.rig import Rig
from tests.rig.tools import install_kubernetes

from .waiting import eventually

LOOPBACK = "127.0.0.1"


@contextmanager
def bare_api_server(folder: Path) -> Iterator[Kube]:
    """It needs no root, and takes resources in namespaces that do not exist. The logs are in `folder`."""
    install_kubernetes()
    authority, token, port = Authority(folder), secrets.token_hex(15), free_port(LOOPBACK)
    served = authority.issue("api", [LOOPBACK])
    (folder / "tokens.csv").write_text(f"{token},admin,1,system:masters\n")
    etcd = f"http://{LOOPBACK}:{free_port(LOOPBACK)}"
    commands = {
        "etcd": [
            *(f"--data-dir={folder}/etcd", f"--listen-client-urls={etcd}", f"--advertise-client-urls={etcd}"),
            *(f"--listen-peer-urls=http://{LOOPBACK}:{free_port(LOOPBACK)}", "--unsafe-no-fsync"),
        ],
        "kube-apiserver": [
            *(f"--etcd-servers={etcd}", f"--bind-address={LOOPBACK}", f"--advertise-address={LOOPBACK}"),
            *(f"--secure-port={port}", f"--tls-cert-file={served.certificate}", f"--tls-private-key-file={served.key}"),
            *(f"--service-account-key-file={served.key}", f"--service-account-signing-key-file={served.key}"),
            *("--service-account-issuer=https://example.invalid", f"--token-auth-file={folder}/tokens.csv"),
            *("--endpoint-reconciler-type=none", "--disable-admission-plugins=NamespaceLifecycle"),
        ],
    }
    with ExitStack() as stack:
        for name, flags in commands.items():
            log = stack.enter_context((folder / f"{name}.log").open("wb"))
            process = stack.enter_context(subprocess.Popen([KUBERNETES_BIN / name, *flags], stdout=log, stderr=log))
            stack.callback(process.kill)
        pool = urllib3.PoolManager(ca_certs=str(authority.files.certificate))
        server, login = f"https://{LOOPBACK}:{port}", {"Authorization": f"Bearer {token}"}

        def is_ready() -> bool:
            assert process.poll() is None, (folder / "kube-apiserver.log").read_text()
            return is_listening(LOOPBACK, port) and pool.request("GET", f"{server}/readyz", headers=login).status == 200

        eventually(is_ready, "the API server to start")
        yield Kube(server, pool, lambda: login["Authorization"])


@contextmanager
def api_server_stopped(rig: Rig) -> Iterator[None]:
    """The process is frozen, so calls hang, and those in flight take effect late."""
    node = rig.processes.pid("node")
    assert node, "The rig's cluster is not running."
    (pid,) = (pid for pid in _descendants(node) if _name(pid) == "kube-apiserver")
    os.kill(pid, signal.SIGSTOP)
    try:
        yield
    finally:
        os.kill(pid, signal.SIGCONT)


def _descendants(pid: int, depth: int = 2) -> Iterator[int]:
    for children in Path(f"/proc/{pid}/task").glob("*/children"):
        for child in map(int, children.read_text().split()):
            yield child
            if depth > 1 and _name(child) != "containerd-shim":
                yield from _descendants(child, depth - 1)


def _name(pid: int) -> str:
    try:
        return Path(f"/proc/{pid}/comm").read_text().strip()
    except OSError:
        return ""
