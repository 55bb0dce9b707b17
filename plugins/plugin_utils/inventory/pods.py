"""Pods and their containers as hosts."""

from dataclasses import replace

from ..documents import Json
from . import marks
from .host import Host, condition_holds, host_for, is_terminating

DEFAULT_CONTAINER = "kubectl.kubernetes.io/default-container"
# A container's user often has no home, and a warning about the Python that was found helps nobody here.
POD_DEFAULTS = {"ansible_remote_tmp": "/tmp", "ansible_python_interpreter": "auto_silent"}
# Container runtimes mount /dev/shm writable, whatever the root is.
READ_ONLY_DEFAULTS = {"ansible_remote_tmp": "/dev/shm"}


def pod_host(pod: Json) -> Host:
    host = host_for("Pod", pod, ready=bool(condition_holds(pod, "Ready")))
    containers = list(_containers(pod))
    default = marks.annotation(pod, DEFAULT_CONTAINER)
    container = default if default in containers else containers[0]
    host.variables |= {
        "ansible_connection": "kubernetes.core.kubectl",
        "ansible_kubectl_namespace": host.namespace,
        "ansible_kubectl_pod": host.name,
        "ansible_kubectl_container": container,
        "k8s_containers": containers,
        "k8s_node": pod["spec"].get("nodeName", ""),
        "k8s_pod_ip": host.details["k8s_status"].get("podIP", ""),
    }
    host.details["k8s_running"] = _runs(pod, container)
    host.read_only = _is_read_only(pod, container)
    return host


def container_hosts(pod: Json, host: Host) -> list[Host]:
    """One for each container that runs."""
    return [
        replace(
            host,
            container=name,
            variables=host.variables | {"ansible_kubectl_container": name},
            details=host.details | {"k8s_running": True},
            groups=[],
            read_only=_is_read_only(pod, name),
            repeats_pod=name == host.variables["ansible_kubectl_container"],
        )
        for name in _containers(pod)
        if _runs(pod, name)
    ]


def _containers(pod: Json) -> dict[str, Json]:
    sidecars = [c for c in pod["spec"].get("initContainers") or [] if c.get("restartPolicy") == "Always"]
    return {container["name"]: container for container in (*pod["spec"]["containers"], *sidecars)}


def _is_read_only(pod: Json, name: str) -> bool:
    container = _containers(pod)[name]
    for mount in container.get("volumeMounts") or []:
        if mount["mountPath"].rstrip("/") == "/tmp":
            return bool(mount.get("readOnly"))
    return bool((container.get("securityContext") or {}).get("readOnlyRootFilesystem"))


def _runs(pod: Json, container: str) -> bool:
    """A pod in CrashLoopBackOff has the phase Running too, but nothing can be run in it."""
    status = pod.get("status") or {}
    reports = (*(status.get("containerStatuses") or []), *(status.get("initContainerStatuses") or []))
    halted = any(r["name"] == container and {"waiting", "terminated"} & set(r.get("state") or {}) for r in reports)
    return status.get("phase") == "Running" and not halted and not is_terminating(pod)
