"""A rig's addresses: one /16 behind one link from this machine to the node."""

import json
from dataclasses import dataclass
from ipaddress import ip_network
from pathlib import Path

from .rig import Rig
from .shell import RigError, run

SLOTS = range(213, 245)
UPLINK = "uplink"
API_PORT = 6443


@dataclass(frozen=True)
class Network:
    slot: int

    @classmethod
    def of(cls, rig: Rig) -> "Network":
        return cls(int((rig.node / "slot").read_text()))

    @classmethod
    def first_free(cls) -> "Network":
        routes = json.loads(run("ip", "-json", "-4", "route"))
        taken = [ip_network(route["dst"]) for route in routes if route["dst"] != "default"]
        for network in map(cls, SLOTS):
            if not network.link_exists() and not any(ip_network(network.everything).overlaps(net) for net in taken):
                return network
        raise RigError(f"This machine has routes into every network from 10.{SLOTS[0]}/16 to 10.{SLOTS[-1]}/16.")

    @property
    def link(self) -> str:
        return f"belfry{self.slot}"

    @property
    def everything(self) -> str:
        return f"10.{self.slot}.0.0/16"

    @property
    def host_ip(self) -> str:
        return f"10.{self.slot}.0.1"

    @property
    def node_ip(self) -> str:
        return f"10.{self.slot}.0.2"

    @property
    def pods(self) -> str:
        return f"10.{self.slot}.16.0/20"

    @property
    def services(self) -> str:
        return f"10.{self.slot}.32.0/20"

    @property
    def api_service_ip(self) -> str:
        return f"10.{self.slot}.32.1"

    def link_exists(self) -> bool:
        return Path("/sys/class/net", self.link).exists()

    def connect(self, node_pid: int) -> None:
        """The link, its address and its route all vanish with the node's network namespace."""
        run("ip", "link", "add", self.link, "type", "veth", "peer", "name", UPLINK, "netns", str(node_pid))
        run("ip", "address", "add", f"{self.host_ip}/24", "dev", self.link)
        run("ip", "link", "set", self.link, "up")
        run("ip", "route", "add", self.pods, "via", self.node_ip)
