"""CPU and memory as the kernel counts them, from the containers' cgroups and processes."""

import contextlib
import threading
from collections.abc import Iterator
from pathlib import Path

CGROUPS = Path("/sys/fs/cgroup")
UNIFIED = (CGROUPS / "cgroup.controllers").exists()
MB = 1_000_000


def _folder(controller: str, container: str) -> Path:
    return CGROUPS / ("" if UNIFIED else controller) / "k8s.io" / container


def _statistic(file: Path, name: str) -> int:
    return next(int(line.split()[1]) for line in file.read_text().splitlines() if line.split()[0] == name)


def cpu_seconds(container: str = "") -> float:
    """Without a container, of all that the node has ever run, ended ones included."""
    if UNIFIED:
        return _statistic(_folder("", container) / "cpu.stat", "usage_usec") / 1e6
    return int((_folder("cpuacct", container) / "cpuacct.usage").read_text()) / 1e9


def working_set_mb(container: str) -> float:
    """What the kubelet and `kubectl top` go by: all memory but the file cache that is not in use."""
    folder = _folder("memory", container)
    used = int((folder / ("memory.current" if UNIFIED else "memory.usage_in_bytes")).read_text())
    return (used - _statistic(folder / "memory.stat", "inactive_file" if UNIFIED else "total_inactive_file")) / MB


def containers() -> set[str]:
    return {entry.name for entry in _folder("cpuacct", "").iterdir() if entry.is_dir()}


class CpuMeter:
    """From now on: this operator, and every container started later. Those already running are others'."""

    def __init__(self, operator: str) -> None:
        self._others = {container: cpu_seconds(container) for container in containers() - {operator}}
        self._start = cpu_seconds()

    def seconds(self) -> float:
        alive = self._others.keys() & containers()
        return cpu_seconds() - self._start - sum(cpu_seconds(other) - self._others[other] for other in alive)


class Peaks:
    """The highest working set of any operator in the namespace, and the highest resident size of any runner."""

    def __init__(self, namespace: str) -> None:
        self.operator_mb = 0.0
        self.runner_mb = 0.0
        self._marks = {"operator": f"BELFRY_NAMESPACE={namespace}\0", "runner": f"BELFRY_RUN=AnsibleJob/{namespace}/"}
        # By container: what it is, and its main process.
        self._known: dict[str, tuple[str, int]] = {}

    @contextlib.contextmanager
    def watching(self) -> Iterator["Peaks"]:
        done = threading.Event()

        def watch() -> None:
            while not done.wait(0.25):
                for container in containers():
                    # Containers come and go under our hands.
                    with contextlib.suppress(OSError, StopIteration, IndexError):
                        self._sample(container)

        thread = threading.Thread(target=watch)
        thread.start()
        try:
            yield self
        finally:
            done.set()
            thread.join()

    def _sample(self, container: str) -> None:
        role, pid = self._known.get(container) or self._identify(container)
        if role == "operator":
            self.operator_mb = max(self.operator_mb, working_set_mb(container))
        elif role == "runner":
            self.runner_mb = max(self.runner_mb, _statistic(Path(f"/proc/{pid}/status"), "VmHWM:") * 1024 / MB)

    def _identify(self, container: str) -> tuple[str, int]:
        pid = int((_folder("cpuacct", container) / "cgroup.procs").read_text().split()[0])
        if "runc" in Path(f"/proc/{pid}/comm").read_text():
            return "starting", pid
        environment = Path(f"/proc/{pid}/environ").read_text(errors="replace")
        role = next((role for role, mark in self._marks.items() if mark in environment), "other")
        self._known[container] = (role, pid)
        return role, pid
