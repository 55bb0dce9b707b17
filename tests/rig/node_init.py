"""Process 1 of the node, which has its own process, mount and network namespaces.

When it ends, for whatever reason, the kernel ends every daemon and pod, and frees their mounts and links.
"""

import os
import socket
import subprocess
import sys
from pathlib import Path

from . import node_config
from .network import API_PORT, UPLINK, Network
from .rig import Rig
from .shell import run, succeeds, wait_for

# The kubelet insists on these values, which would apply to the whole machine.
MACHINE_WIDE_SYSCTLS = {
    "vm/overcommit_memory": 1,
    "vm/panic_on_oom": 0,
    "kernel/panic": 10,
    "kernel/panic_on_oops": 1,
    "kernel/keys/root_maxkeys": 1000000,
    "kernel/keys/root_maxbytes": 25000000,
}


def isolate_files(rig: Rig) -> None:
    run("mount", "--types", "tmpfs", "tmpfs", "/run")
    # These paths are fixed in the kubelet and the network plugins.
    for folder in ("var/lib/kubelet", "var/lib/cni", "var/log"):
        (rig.node / folder).mkdir(parents=True)
        run("mount", "--bind", "-o", "X-mount.mkdir", rig.node / folder, f"/{folder}")
    for name, value in MACHINE_WIDE_SYSCTLS.items():
        decoy = Path("/run", name.replace("/", "."))
        decoy.write_text(f"{value}\n")
        run("mount", "--bind", decoy, f"/proc/sys/{name}")
    run("mount", "--make-rshared", "/")


def configure_network(network: Network) -> None:
    socket.sethostname(node_config.NODE_NAME)
    wait_for(lambda: succeeds("ip", "link", "show", UPLINK), "the link to the machine")
    run("ip", "address", "add", f"{network.node_ip}/24", "dev", UPLINK)
    for link in ("lo", UPLINK):
        run("ip", "link", "set", link, "up")
    # Refuse every DNS query, not just a few each second.
    Path("/proc/sys/net/ipv4/icmp_ratemask").write_text("0")
    run(
        *("iptables", "--table", "nat", "--append", "PREROUTING", "--destination", network.api_service_ip),
        *("--protocol", "tcp", "--dport", "443", "--jump", "DNAT", "--to", f"{network.node_ip}:{API_PORT}"),
    )


def supervise(rig: Rig, network: Network) -> None:
    daemons: dict[int, tuple[str, subprocess.Popen[bytes]]] = {}
    for name, command in node_config.daemons(rig, network).items():
        with (rig.logs / f"{name}.log").open("wb") as log:
            daemon = subprocess.Popen(command, stdout=log, stderr=log, cwd=rig.node)
        daemons[daemon.pid] = (name, daemon)
        if name == "containerd":
            wait_for(rig.containerd_socket.exists, name)
        if name == "kube-apiserver":
            wait_for(lambda: succeeds("kubectl", "get", "--raw=/readyz"), name, timeout=300, interval=1)
    # Orphans, such as containerd's shims, are also this process's to reap.
    while (pid := os.wait()[0]) not in daemons:
        pass
    sys.exit(f"{daemons[pid][0]} has ended. Its log is in {rig.logs}.")


def main() -> None:
    if os.getpid() != 1:
        sys.exit("This would change the machine's own mounts and network. Run `make up`.")
    rig = Rig(sys.argv[1])
    network = Network.of(rig)
    isolate_files(rig)
    configure_network(network)
    supervise(rig, network)


if __name__ == "__main__":
    main()
