"""KubeVirt's virtual machines as hosts, at the addresses that kubevirt.core's inventory would give them."""

import ipaddress
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from ..documents import Json
from . import marks
from .host import Host, condition_holds, host_for, is_terminating
from .reader import INSTANCE, MACHINE, SERVICE, ApiResource, DoWithout, Forbidden, Reader
from .services import balancer_address

DOMAIN_LABEL = "kubevirt.io/domain"
SYSTEM_ANNOTATIONS = ("kubevirt.io/cluster-preference-name", "kubevirt.io/preference-name", "vm.kubevirt.io/os")
SSH_PORTS = (22,)
WINRM_PORTS = (5986, 5985)
OPENSHIFT_DNS = ApiResource("config.openshift.io/v1", "DNS", "dnses", namespaced=False)

# By namespace, machine and its port: each Service that exposes it outside the cluster, with the entry that does so.
ExposedPorts = dict[tuple[str, str, int], list[tuple[Json, Json]]]


class Addressing(NamedTuple):
    network_name: str = ""
    use_service: bool = True
    kube_secondary_dns: bool = False
    base_domain: str = ""
    append_base_domain: bool = False


class Machines:
    """The machines of one namespace. Instances and Services are listed once, and only if a machine needs them."""

    def __init__(self, reader: Reader, namespace: str, addressing: Addressing, do_without: DoWithout) -> None:
        self._reader = reader
        self._namespace = namespace
        self._addressing = addressing
        self._do_without = do_without

    def list(self, labels: str, fields: str) -> Iterator[Json]:
        """VirtualMachines, and then the instances that were started without one."""
        seen = set()
        for machine in self._reader.list(MACHINE, self._namespace, labels=labels, fields=fields):
            seen.add(_key(machine))
            yield machine | {"kind": MACHINE.kind}
        alone = {key for key, instance in self._instances.items() if key not in seen and not _has_machine(instance)}
        if alone and (labels or fields):
            selected = self._reader.list(INSTANCE, self._namespace, labels=labels, fields=fields, metadata_only=True)
            alone &= set(map(_key, selected))
        for key in sorted(alone):
            yield self._instances[key] | {"kind": INSTANCE.kind}

    def host(self, kind: str, document: Json) -> Host:
        instance = document if kind == INSTANCE.kind else self._instances.get(_key(document))
        ready = condition_holds(document, "Ready")
        if ready is None:
            ready = (document.get("status") or {}).get("ready") or condition_holds(instance or {}, "Ready")
        host = host_for(kind, document, ready=bool(ready))
        status = (instance or {}).get("status") or {}
        # An instance that has ended keeps its last address, which another pod may have by now.
        running = instance is not None and status.get("phase") not in ("Succeeded", "Failed")
        windows = _is_windows(document, instance)
        host.variables["k8s_windows"] = windows
        if windows:
            host.variables["ansible_connection"] = "winrm"
        if instance and running:
            host.variables |= self._address(instance, WINRM_PORTS if windows else SSH_PORTS)
        leaving = is_terminating(document) or is_terminating(instance or document)
        host.details |= {
            "k8s_instance_status": status,
            "k8s_running": "ansible_host" in host.variables and not leaving,
            "k8s_stopped": not running,
        }
        return host

    def _address(self, instance: Json, ports: tuple[int, ...]) -> Json:
        network = self._addressing.network_name
        address = own_address(instance.get("status") or {}, network)
        if not address:
            return {}
        if network and self._addressing.kube_secondary_dns:
            namespace, name = _key(instance)
            return {"ansible_host": self._in_base_domain(f"{network}.{name}.{namespace}.vm")}
        through_service = not network and self._addressing.use_service and self._service_address(instance, ports)
        return through_service or {"ansible_host": address}

    def _service_address(self, instance: Json, ports: tuple[int, ...]) -> Json:
        domain = marks.label(instance, DOMAIN_LABEL)
        keys = [(_key(instance)[0], domain, port) for port in ports] if domain else []
        ways_in = [way for key in keys for way in self._services.get(key, [])]
        if not ways_in:
            return {}
        # A Service with one port goes first, because that is the one which kubevirt.core would take.
        service, exposed = min(ways_in, key=lambda way: len(way[0]["spec"]["ports"]) > 1)
        if service["spec"]["type"] == "LoadBalancer":
            address, port = balancer_address(service), exposed.get("port")
        else:
            address, port = instance["status"].get("nodeName", ""), exposed.get("nodePort")
            if address and self._addressing.append_base_domain:
                address = self._in_base_domain(address)
        return {"ansible_host": address, "ansible_port": port} if address and port else {}

    def _in_base_domain(self, name: str) -> str:
        return f"{name}.{self._base_domain}" if self._base_domain else name

    @cached_property
    def _instances(self) -> dict[tuple[str, str], Json]:
        # Without the selector, because an instance does not inherit its machine's labels.
        return {_key(instance): instance for instance in self._reader.list(INSTANCE, self._namespace)}

    @cached_property
    def _services(self) -> ExposedPorts:
        found: ExposedPorts = {}
        try:
            for service in self._reader.list(SERVICE, self._namespace):
                spec = service["spec"]
                domain, ports = (spec.get("selector") or {}).get(DOMAIN_LABEL), spec.get("ports") or []
                for port in ports if domain and spec.get("type") in ("LoadBalancer", "NodePort") else []:
                    if len(ports) == 1 or port.get("protocol", "TCP") == "TCP":
                        key = (_key(service)[0], str(domain), port.get("targetPort"))
                        found.setdefault(key, []).append((service, port))
        except Forbidden as refusal:
            self._do_without(refusal, "Using the machines' own addresses, as with `use_service: false`.")
        return found

    @cached_property
    def _base_domain(self) -> str:
        if self._addressing.base_domain:
            return self._addressing.base_domain
        try:
            settings = self._reader.get(OPENSHIFT_DNS, "", "cluster") or {}
        except Forbidden:
            return ""  # An account with rights in one namespace sets `base_domain` instead.
        return str((settings.get("spec") or {}).get("baseDomain", ""))


def own_address(instance_status: Json, network: str = "") -> str:
    """That of the interface on this network, or of the first one."""
    interfaces = instance_status.get("interfaces") or []
    interface: Json = next((i for i in interfaces if not network or i.get("name") == network), {})
    return next(_routable_addresses(interface), "")


def _key(document: Json) -> tuple[str, str]:
    return document["metadata"]["namespace"], document["metadata"]["name"]


def _routable_addresses(interface: Json) -> Iterator[str]:
    for text in (interface.get("ipAddress"), *(interface.get("ipAddresses") or [])):
        try:
            # The guest reports this text itself, and it ends up on ssh's command line.
            address = ipaddress.ip_interface(str(text).partition("%")[0]).ip
        except ValueError:
            continue
        # Until DHCP answers, a guest has only a link-local address, which would mean another host where Ansible runs.
        if not address.is_link_local:
            yield str(address)


def _has_machine(instance: Json) -> bool:
    return any(owner["kind"] == MACHINE.kind for owner in instance["metadata"].get("ownerReferences") or [])


def _is_windows(machine: Json, instance: Json | None) -> bool:
    """The guest agent knows best. A stopped machine has only what its spec says."""
    if reported := (((instance or {}).get("status") or {}).get("guestOSInfo") or {}).get("id"):
        return bool(reported == "mswindows")
    spec = machine.get("spec") or {}
    described = instance or {"metadata": (spec.get("template") or {}).get("metadata") or {}}
    hints = [marks.annotation(described, key) for key in SYSTEM_ANNOTATIONS]
    return str(next(filter(None, hints), (spec.get("preference") or {}).get("name", ""))).startswith("windows")
