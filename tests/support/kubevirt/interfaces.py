"""An instance's `status.interfaces`, by the rules of KubeVirt's pkg/network/setup/netstat.go."""

import hashlib

from tests.support.kube import Resource


def mac_address(instance: Resource, network: str) -> str:
    return (b"\x02" + hashlib.sha256(f"{instance['metadata']['uid']}/{network}".encode()).digest()[:5]).hex(":")


def interface_statuses(instance: Resource, pod_address: str, from_agent: list[Resource]) -> list[Resource]:
    """The pod network is first. The attachments here assign no addresses, so only the guest's agent knows theirs."""
    reported = {each["hardware-address"]: each for each in from_agent if each["name"] != "lo"}
    statuses = []
    for network in sorted(instance["spec"]["networks"], key=lambda network: "pod" not in network):
        status: Resource = {"name": network["name"], "mac": mac_address(instance, network["name"]), "linkState": "up"}
        sources, addresses = ["domain"], [pod_address] if "pod" in network else []
        if in_guest := reported.get(status["mac"]):
            ipv4, ipv6 = (_addresses(in_guest, family) for family in ("ipv4", "ipv6"))
            # The pod's address hides the guest's, but is itself withdrawn while the guest has none of that family.
            addresses = ((addresses or ipv4) if ipv4 else []) + ipv6
            sources.append("guest-agent")
            status["interfaceName"] = in_guest["name"]
        if addresses:
            status |= {"ipAddress": addresses[0], "ipAddresses": addresses}
        statuses.append(status | {"infoSource": ", ".join(sources + ["multus-status"] * ("multus" in network))})
    return statuses


def _addresses(interface: Resource, family: str) -> list[str]:
    return [each["ip-address"] for each in interface.get("ip-addresses", []) if each["ip-address-type"] == family]
