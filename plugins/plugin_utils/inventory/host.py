"""What the readers of each kind produce, and how it gets its name in an inventory."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ..documents import Json

Warn = Callable[[str], None]

# Ansible gives these a meaning of its own. A pod called localhost must not become the operator.
RESERVED_NAMES = frozenset({"all", "ungrouped", "localhost", "127.0.0.1"})
# In the order in which they win a name that they share.
PLAINLY_NAMED_KINDS = ("VirtualMachine", "VirtualMachineInstance", "Pod")
LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration"


@dataclass
class Host:
    """`variables` last as long as the host runs; `details` may differ at every look.

    `read_only` marks a container that cannot write to /tmp, and `repeats_pod` the one that its pod's host reaches too.
    """

    kind: str
    namespace: str
    name: str
    variables: Json
    details: Json
    groups: list[str] = field(default_factory=list)
    container: str = ""
    read_only: bool = False
    repeats_pod: bool = False


def host_for(kind: str, document: Json, *, ready: bool) -> Host:
    metadata = document["metadata"]
    namespace = metadata.get("namespace", "")
    variables = {
        "k8s_kind": kind,
        "k8s_namespace": namespace,
        "k8s_name": metadata["name"],
        "k8s_uid": metadata["uid"],
        "k8s_labels": metadata.get("labels") or {},
    }
    details = {
        # That annotation repeats the spec, which may hold passwords.
        "k8s_annotations": {k: v for k, v in (metadata.get("annotations") or {}).items() if k != LAST_APPLIED},
        "k8s_status": document.get("status") or {},
        "k8s_ready": ready and not is_terminating(document),
        "k8s_terminating": is_terminating(document),
    }
    return Host(kind, namespace, metadata["name"], variables, details)


def is_terminating(document: Json) -> bool:
    return "deletionTimestamp" in document["metadata"]


def condition_holds(document: Json, *types: str) -> bool | None:
    """Whether the first of these conditions that the object has is true."""
    status = document.get("status")
    conditions = status.get("conditions") if isinstance(status, dict) else None
    known = {c.get("type"): c.get("status") for c in conditions or [] if isinstance(c, dict)}
    return next((known[name] == "True" for name in types if name in known), None)


def name_hosts(hosts: Iterable[Host], *, with_namespace: bool, taken: Iterable[str] = ()) -> dict[str, Host]:
    """Joins the parts with underscores, which Kubernetes' names lack, so that two objects never merge."""
    unavailable = {*RESERVED_NAMES, *taken}
    named: dict[str, Host] = {}
    for host in sorted(hosts, key=_precedence):
        name = f"{host.namespace}_{host.name}" if with_namespace and host.namespace else host.name
        if host.container:
            name += f"__{host.container}"
        if host.kind not in PLAINLY_NAMED_KINDS:
            name += f"_{host.kind.lower()}"
        while name in unavailable or name in named:
            name += f"_{host.kind.lower()}"
        named[name] = host
    return named


def _precedence(host: Host) -> tuple[int, str, str, str, str]:
    rank = PLAINLY_NAMED_KINDS.index(host.kind) if host.kind in PLAINLY_NAMED_KINDS else len(PLAINLY_NAMED_KINDS)
    return rank, host.kind, host.namespace, host.name, host.container
