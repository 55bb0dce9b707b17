"""Lets pods reach an AWX that only this machine can: one on loopback, or beyond the rig's closed network."""

import json
import socket
from ipaddress import ip_address
from urllib.parse import urlsplit

from . import tools
from .host import free_port, host_ip, is_listening
from .network import Network
from .rig import Rig
from .shell import RigError


def reachable_from_pods(rig: Rig, url: str) -> str:
    """Return an address of the AWX at `url` that is good both here and in pods."""
    parts = urlsplit(url if "://" in url else f"https://{url}")
    here = host_ip(rig)
    try:
        host, port = parts.hostname or "", parts.port or (443 if parts.scheme == "https" else 80)
        on_loopback = ip_address(socket.getaddrinfo(host, port)[0][4][0]).is_loopback
    except (OSError, ValueError) as error:
        raise RigError(f"AWX_HOST, {url}, is not an address that this machine can find: {error}") from error
    if host == here:
        # `make env` may have printed a relay's address before the rig was last stopped.
        for target, relay_port in _relay_ports(rig).items():
            if relay_port == port:
                _start_relay(rig, port, target)
    elif on_loopback or (_is_address(host) and not rig.existing_cluster):
        target = f"[{host}]:{port}" if ":" in host else f"{host}:{port}"
        relay_port = _relay_port_for(rig, target)
        _start_relay(rig, relay_port, target)
        parts = parts._replace(netloc=f"{here}:{relay_port}")
    elif not rig.existing_cluster:
        # The name is kept, so that AWX's certificate still fits. In pods it leads to this machine.
        _start_relay(rig, port, f"{host}:{port}")
        _resolve_in_pods(rig, host, here)
    return parts.geturl()


def _is_address(host: str) -> bool:
    try:
        ip_address(host)
    except ValueError:
        return False
    return True


def _relay_ports(rig: Rig) -> dict[str, int]:
    record = rig.state / "relays.json"
    return dict(json.loads(record.read_text())) if record.exists() else {}


def _relay_port_for(rig: Rig, target: str) -> int:
    ports = _relay_ports(rig)
    if target not in ports:
        ports[target] = free_port(host_ip(rig))
        (rig.state / "relays.json").write_text(json.dumps(ports))
    return ports[target]


def _start_relay(rig: Rig, port: int, target: str) -> None:
    name, here = f"relay to {target}", host_ip(rig)
    if rig.processes.pid(name):
        return
    if is_listening(here, port):
        raise RigError(f"The {name} needs {here}:{port}, which is in use. Free it, or give AWX_HOST by IP address.")
    tools.install_debian_packages("socat")
    rig.processes.start(name, "socat", f"TCP-LISTEN:{port},bind={here},reuseaddr,fork,backlog=512", f"TCP:{target}")
    rig.processes.wait_until_ready(name, lambda: is_listening(here, port))


def _resolve_in_pods(rig: Rig, host: str, address: str) -> None:
    tools.install_debian_packages("dnsmasq-base")
    hosts = rig.node / "hosts"
    with hosts.open("a") as file:
        file.write(f"{address} {host}\n")
    node_ip = Network.of(rig).node_ip
    rig.processes.stop("name server")
    rig.processes.start(
        "name server",
        *(
            "nsenter",
            "--net",
            f"--target={rig.processes.pid('node')}",
            "dnsmasq",
            "--no-daemon",
            "--conf-file=/dev/null",
        ),
        *("--no-resolv", "--no-hosts", f"--addn-hosts={hosts}", "--local=/#/", f"--listen-address={node_ip}"),
    )
    rig.processes.wait_until_ready("name server", lambda: is_listening(node_ip, 53))
