"""One boot of a guest: QEMU in a pod, which gives it an address in the rig and no way out of it."""

import base64
import json
import os
import socket
import uuid
from contextlib import suppress
from ipaddress import ip_network
from pathlib import Path
from typing import Any

from tests.rig.network import Network
from tests.rig.rig import Rig
from tests.rig.shell import run
from tests.support.kube import Kube, Resource
from tests.support.workloads import owned_by, pod

from .guest_image import guest_image
from .interfaces import mac_address

NO_DHCP_YET = "no-dhcp-yet"
"""On the attachment of this name, a guest gets no answer until `Guest.answer_dhcp`."""


class Guest:
    """Whatever the instance asks for, it gets one core, 256 MiB, and Debian on a disk that outlasts a restart."""

    def __init__(self, kube: Kube, instance: Resource, state: Path) -> None:
        self._kube = kube
        self._instance = instance
        self._machine_uid = instance["metadata"]["ownerReferences"][0]["uid"]
        self._state = state
        self._folder = state / instance["metadata"]["uid"]
        self.pod_name = f"virt-launcher-{instance['metadata']['name']}-{instance['metadata']['uid'][:5]}"

    def start(self) -> None:
        image, disk = guest_image(), self._state / f"{self._machine_uid}.qcow2"
        self._folder.mkdir()
        if not disk.exists():
            run("qemu-img", "create", "-f", "qcow2", "-F", "raw", "-b", image / "root.img", disk)
        command = [
            *("qemu-system-x86_64", "-accel", "tcg", "-m", "256", "-nodefaults", "-display", "none", "-no-reboot"),
            # Without KVM, interpreting the ACPI tables takes seconds.
            *("-machine", "acpi=off"),
            # Its clock follows its own work, or on a busy machine it would do little but serve timer interrupts.
            *("-icount", "shift=1"),
            *("-kernel", f"{image}/vmlinuz", "-initrd", f"{image}/initrd", "-serial", "stdio"),
            *("-append", "console=ttyS0 quiet panic=-1 mitigations=off cryptomgr.notests no_timer_check"),
            *("-drive", f"file={disk},if=virtio", "-drive", f"file={self._write_seed()},if=virtio,format=raw"),
            *("-chardev", f"socket,id=agent,path={self._folder}/agent,server=on,wait=off"),
            *("-device", "virtio-serial", "-device", "virtserialport,chardev=agent,name=org.qemu.guest_agent.0"),
            *("-qmp", f"unix:{self._folder}/monitor,server=on,wait=off", *self._network_options()),
        ]
        # QEMU and its libraries are this machine's.
        folders = {"usr": "/usr", "image": str(image), "state": str(self._state)}
        container = {
            "name": "compute",
            "image": os.environ["TEST_IMAGE"],
            "command": command,
            # KubeVirt's request for one core. Without any, a guest would hardly run on a busy machine.
            "resources": {"requests": {"cpu": "100m"}},
            "env": [{"name": "POD_IP", "valueFrom": {"fieldRef": {"fieldPath": "status.podIP"}}}],
            "volumeMounts": [{"name": n, "mountPath": path, "readOnly": n != "state"} for n, path in folders.items()],
        }
        volumes = [{"name": name, "hostPath": {"path": path}} for name, path in folders.items()]
        spec = {"containers": [container], "volumes": volumes, "restartPolicy": "Never"}
        labels = self._instance["metadata"].get("labels", {}) | {"kubevirt.io": "virt-launcher"}
        self._kube.create(pod(self.pod_name, spec, labels=labels, ownerReferences=owned_by(self._instance)))

    def stop(self) -> None:
        # This writes the guest's files to its disk, as a shutdown would.
        self._ask("agent", "guest-fsfreeze-freeze", timeout=20)
        self._kube.delete("pod", self.pod_name, wait=False)

    def interfaces(self) -> list[Resource] | None:
        """None while the guest's agent does not answer."""
        return self._ask("agent", "guest-network-get-interfaces")

    def answer_dhcp(self) -> None:
        assert self._ask("monitor", "object-del", timeout=60, id=NO_DHCP_YET) == {}

    def _write_seed(self) -> Path:
        """cloud-init's disk, as KubeVirt makes it for `cloudInitNoCloud`."""
        (source,) = (v["cloudInitNoCloud"] for v in self._instance["spec"]["volumes"] if "cloudInitNoCloud" in v)
        secret = self._kube.get("secret", source["secretRef"]["name"])
        metadata = {"instance-id": self._machine_uid, "local-hostname": self._instance["metadata"]["name"]}
        (self._folder / "user-data").write_bytes(base64.b64decode(secret["data"]["userdata"]))
        (self._folder / "meta-data").write_text(json.dumps(metadata))
        options = ("-output", "seed.iso", "-volid", "cidata", "-joliet", "-rock")
        run("genisoimage", *options, "user-data", "meta-data", cwd=self._folder)
        return self._folder / "seed.iso"

    def _network_options(self) -> list[str]:
        """Only the first interface can be reached, at the pod's address, and only by SSH."""
        pods = ip_network(Network.of(Rig.from_environment()).pods)
        options = []
        for index, network in enumerate(self._instance["spec"]["networks"]):
            if "pod" in network:
                # A masqueraded guest has this address in KubeVirt too.
                backend = "net=10.0.2.0/24,host=10.0.2.1,dhcpstart=10.0.2.2,hostfwd=tcp::22-:22"
            elif index == 0:
                backend = f"net={pods},host={pods[-2]},dns={pods[-3]},dhcpstart=$(POD_IP),hostfwd=tcp::22-:22"
            else:
                backend = f"net={pods[-256 * (index + 1)]}/24,restrict=on"
            mac = mac_address(self._instance, network["name"])
            options += ["-netdev", f"user,id=net{index},ipv6=off,{backend}"]
            options += ["-device", f"virtio-net,netdev=net{index},mac={mac},romfile="]
            if network.get("multus", {}).get("networkName") == NO_DHCP_YET:
                options += ["-object", f"filter-buffer,id={NO_DHCP_YET},netdev=net{index},interval={2**32 - 1}"]
        return options

    def _ask(self, peer: str, command: str, timeout: float = 1, **arguments: str) -> Any:
        """The result, or None if there is none in time. An earlier question's late answer has another id."""
        request = {"execute": command, "arguments": arguments, "id": uuid.uuid4().hex}
        greeting = [{"execute": "qmp_capabilities"}] if peer == "monitor" else []
        with suppress(OSError), socket.socket(socket.AF_UNIX) as connection:
            connection.settimeout(timeout)
            connection.connect(str(self._folder / peer))
            connection.sendall("".join(f"{json.dumps(each)}\n" for each in (*greeting, request)).encode())
            with connection.makefile() as replies:
                return next((json.loads(line).get("return") for line in replies if request["id"] in line), None)
        return None
