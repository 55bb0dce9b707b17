"""Does for one namespace what KubeVirt's controllers and virt-handler do, as far as an inventory can tell.

It follows pkg/virt-controller/watch/vm and vmi. It has no webhooks, CDI, instance types, Multus or migration.
"""

import socket
import tempfile
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

from plugins.plugin_utils.kube.client import Conflict, NotFound
from tests.rig import tools
from tests.support.api_reads import api, collection_path
from tests.support.kube import Kube, Resource, condition
from tests.support.workloads import owned_by

from .crds import API_VERSION, INSTANCE, MACHINE
from .guest import Guest
from .guest_image import guest_image
from .interfaces import interface_statuses

FINALIZER = "kubevirt.io/virtualMachineControllerFinalize"
POLL_SECONDS = 1


@contextmanager
def running(namespace: str) -> Iterator["Controller"]:
    """At the end, the namespace's machines are deleted."""
    tools.install_debian_packages("genisoimage", "qemu-system-x86", "qemu-utils")
    guest_image()
    kube, ended = Kube(namespace), threading.Event()
    with tempfile.TemporaryDirectory(prefix="belfry-guests-") as state, ThreadPoolExecutor(1) as pool:
        controller = Controller(kube, Path(state))
        work = pool.submit(controller.run_until, ended)
        try:
            yield controller
        finally:
            try:
                kube.run("delete", "virtualmachines", "--all", f"--wait={work.running()}", "--timeout=180s")
            finally:
                ended.set()
                work.result()


class Controller:
    def __init__(self, kube: Kube, state: Path) -> None:
        self._kube = kube
        self._state = state
        # By the instance's UID: what its agent said last.
        self._reported: dict[str, list[Resource]] = {}

    def guest(self, name: str) -> Guest:
        return Guest(self._kube, self._kube.get(INSTANCE, name), self._state)

    def run_until(self, ended: threading.Event) -> None:
        while not ended.wait(POLL_SECONDS):
            for machine in self._kube.items(MACHINE):
                with suppress(Conflict, NotFound):
                    instance = self._kube.find(INSTANCE, machine["metadata"]["name"])
                    self._sync_machine(machine, instance)
                    if instance:
                        self._sync_instance(instance)

    def _sync_machine(self, machine: Resource, instance: Resource | None) -> None:
        is_wanted = machine["spec"]["runStrategy"] == "Always" and not _is_deleted(machine)
        if is_wanted and not instance:
            self._update(machine, "metadata", {"finalizers": [FINALIZER]})
            template = machine["spec"]["template"]
            metadata = {
                "name": machine["metadata"]["name"],
                "namespace": self._kube.namespace,
                "ownerReferences": [owned_by(machine)[0] | {"controller": True}],
                "finalizers": [FINALIZER],
            }
            made = {"metadata": template.get("metadata", {}) | metadata, "spec": template["spec"]}
            api().create({"apiVersion": API_VERSION, "kind": INSTANCE, **made})
        elif instance and not is_wanted:
            api().delete(self._path(instance), instance["metadata"]["uid"])
        elif _is_deleted(machine):
            self._update(machine, "metadata", {"finalizers": None})
            return
        ready = condition(instance, "Ready") if instance else _ready("VMINotExists")
        status = {
            "created": bool(instance) or None,
            "ready": ready.get("status") == "True" or None,
            "conditions": [ready or _ready("VMIConditionMissing")],
            "printableStatus": _printable_status(machine, instance),
        }
        self._update(machine, "status", status, "/status")

    def _sync_instance(self, instance: Resource) -> None:
        guest = Guest(self._kube, instance, self._state)
        pod = self._kube.find("pod", guest.pod_name)
        if _is_deleted(instance):
            # The addresses stay in the status to the end.
            self._update(instance, "status", {"conditions": [_ready("PodTerminating")]})
            if not pod:
                self._update(instance, "status", {"phase": "Succeeded"})
                self._update(instance, "metadata", {"finalizers": None})
            elif not _is_deleted(pod):
                guest.stop()
        elif not pod:
            guest.start()
            self._update(instance, "status", {"phase": "Scheduling", "conditions": [_ready("GuestNotRunning")]})
        elif pod["status"]["phase"] in ("Succeeded", "Failed"):
            self._update(instance, "status", {"phase": "Failed", "conditions": [_ready("PodTerminating")]})
        elif pod["status"]["phase"] == "Running":
            self._update(instance, "status", self._running_status(instance, guest, pod))

    def _running_status(self, instance: Resource, guest: Guest, pod: Resource) -> Resource:
        uid, address = instance["metadata"]["uid"], pod["status"]["podIP"]
        self._reported[uid] = guest.interfaces() or self._reported.get(uid, [])
        # Without a probe, an instance is Ready as soon as QEMU runs.
        probe = instance["spec"].get("readinessProbe")
        is_ready = not probe or condition(instance, "Ready")["status"] == "True" or _greets(address, probe)
        agent = [{"type": "AgentConnected", "status": "True"}] if self._reported[uid] else []
        return {
            "phase": "Running",
            "nodeName": pod["spec"]["nodeName"],
            "interfaces": interface_statuses(instance, address, self._reported[uid]),
            "conditions": [_ready("" if is_ready else "ContainersNotReady"), *agent],
        }

    def _update(self, resource: Resource, part: str, fields: Resource, subresource: str = "") -> None:
        if any(resource.get(part, {}).get(name) != value for name, value in fields.items()):
            api().patch(self._path(resource) + subresource, {part: fields})

    def _path(self, resource: Resource) -> str:
        return f"{collection_path(resource['kind'], self._kube.namespace)}/{resource['metadata']['name']}"


def _is_deleted(resource: Resource) -> bool:
    return "deletionTimestamp" in resource["metadata"]


def _ready(why_not: str) -> Resource:
    return {"type": "Ready", "status": "False", "reason": why_not} if why_not else {"type": "Ready", "status": "True"}


def _printable_status(machine: Resource, instance: Resource | None) -> str:
    if _is_deleted(machine):
        return "Terminating"
    if not instance:
        return "Stopped"
    if _is_deleted(instance):
        return "Stopping"
    return "Running" if instance.get("status", {}).get("phase") == "Running" else "Starting"


def _greets(address: str, probe: Resource) -> bool:
    """QEMU accepts a connection before the guest does, so only a first byte shows that a server listens."""
    with suppress(OSError), socket.create_connection((address, probe["tcpSocket"]["port"]), timeout=3) as connection:
        return bool(connection.recv(1))
    return False
