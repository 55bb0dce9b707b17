"""Taking our finalizers out of a namespace whose deletion ends the operator's reconciles there. AWX is not touched."""

import contextlib
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from ..api.catalog import ALL_KINDS
from ..api.names import API_VERSION
from .cleanup_binding import CleanupBinding
from .client import Kube, path_to
from .resource import Gone, Resource

# The operator's own pod has only its grace period for this.
PARALLEL_PATCHES = 8


def is_deleted(kube: Kube, namespace: str) -> bool:
    """Also while it is still terminating."""
    found = kube.get(path_to("v1", "Namespace", None, namespace))
    return found is None or "deletionTimestamp" in found["metadata"]


def release_resources(kube: Kube, namespace: str) -> None:
    with ThreadPoolExecutor(PARALLEL_PATCHES) as pool:
        list(pool.map(_release, [resource for resource in _resources(kube, namespace) if resource.has_finalizer]))


def tend_binding(kube: Kube, namespace: str, *, thoroughly: bool) -> None:
    """Lets the cleanup binding go once nothing needs it. Unless `thoroughly`, only if it is being deleted."""
    binding = CleanupBinding(kube, namespace)
    if not binding.deleting:
        if thoroughly:
            binding.set_held(any(resource.has_finalizer for resource in _resources(kube, namespace)))
    elif not is_deleted(kube, namespace):
        binding.set_held(False)
    # The runtime could give the finalizer back to a resource whose own deletion has not begun.
    elif all(resource.deleting for resource in _resources(kube, namespace)):
        release_resources(kube, namespace)
        binding.set_held(False)


def _resources(kube: Kube, namespace: str) -> Iterator[Resource]:
    # Runs come last, because finished ones are many and seldom have the finalizer.
    for kind in reversed(ALL_KINDS):
        for item in kube.list(path_to(API_VERSION, kind.name, namespace), metadata_only=True):
            yield Resource(kube, item | {"kind": kind.name})


def _release(resource: Resource) -> None:
    with contextlib.suppress(Gone):
        resource.mark(drop_finalizer=True)
        where = f"{resource.kind} {resource.namespace}/{resource.name}"
        print(f"{where}: its namespace is being deleted, so whatever it has in AWX is left there.", flush=True)
