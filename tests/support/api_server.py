"""Stopping the rig's API server for a while."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.rig.rig import Rig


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
