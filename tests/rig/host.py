"""This machine, as pods see it."""

import os
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from .kubectl import kubectl
from .network import Network
from .rig import Rig
from .shell import RigError


def host_ip(rig: Rig) -> str:
    if not rig.existing_cluster:
        return Network.of(rig).host_ip
    if given := os.environ.get("TEST_HOST_IP"):
        return given
    server = kubectl(rig, "config", "view", "--minify", "--output=jsonpath={.clusters[0].cluster.server}")
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        # This sends nothing. It only picks the address from which the cluster would be reached.
        probe.connect((urlsplit(server).hostname, 443))
        address = str(probe.getsockname()[0])
    if ip_address(address).is_loopback:
        raise RigError("Set TEST_HOST_IP to the address at which the cluster's pods reach this machine.")
    return address


def free_port(address: str) -> int:
    with socket.create_server((address, 0)) as listener:
        return int(listener.getsockname()[1])


def is_listening(address: str, port: int) -> bool:
    with socket.socket() as probe:
        probe.settimeout(2)
        return probe.connect_ex((address, port)) == 0
