"""Which rig a command means, and where that rig keeps its files."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

from .paths import CACHE, KUBERNETES_BIN
from .processes import Processes
from .shell import RigError


@dataclass(frozen=True)
class Rig:
    name: str = "default"
    existing_cluster: bool = False

    @classmethod
    def from_environment(cls) -> "Rig":
        name = os.environ.get("RIG_NAME") or "default"
        cluster = os.environ.get("CLUSTER") or "rig"
        if not re.fullmatch(r"[a-z0-9]{1,16}", name):
            raise RigError(f"RIG_NAME must be at most 16 lower-case letters and digits, not '{name}'.")
        if cluster not in ("rig", "existing"):
            raise RigError(f"CLUSTER must be 'rig' or 'existing', not '{cluster}'.")
        return cls(name, existing_cluster=cluster == "existing")

    @property
    def spare(self) -> "Rig":
        """The second cluster that some tests start. Nobody can choose its name, which has a dash."""
        return Rig(f"{self.name}-spare")

    @property
    def state(self) -> Path:
        return CACHE / "rigs" / (f"{self.name}-existing" if self.existing_cluster else self.name)

    @property
    def node(self) -> Path:
        return self.state / "node"

    @property
    def logs(self) -> Path:
        return self.state / "logs"

    @property
    def kubeconfig(self) -> Path:
        return self.state / "kubeconfig"

    @property
    def containerd_socket(self) -> Path:
        return self.node / "containerd.sock"

    @property
    def processes(self) -> Processes:
        return Processes(self.state / "processes", self.logs)

    def kubectl_environment(self) -> dict[str, str]:
        """The variables with which `kubectl` reaches this rig's cluster."""
        if self.existing_cluster:
            kubeconfig = os.environ.get("KUBECONFIG") or str(Path.home() / ".kube" / "config")
            return {"KUBECONFIG": kubeconfig, "PATH": os.environ["PATH"]}
        folders = dict.fromkeys([str(KUBERNETES_BIN), *os.environ["PATH"].split(os.pathsep)])
        return {"KUBECONFIG": str(self.kubeconfig), "PATH": os.pathsep.join(folders)}
