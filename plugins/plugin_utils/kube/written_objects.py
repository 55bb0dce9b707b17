"""The one way in which Belfry writes a Secret or a ConfigMap that a resource has named."""

from ..api.names import MANAGER
from ..documents import Json
from .client import Kube, path_to


def put_object(kube: Kube, kind: str, namespace: str, name: str, *, present: Json | None, changes: Json) -> None:
    """`present` is the object as the caller read it and found it to be its own, and `changes` is a merge patch.

    Raises Conflict if the object has changed or appeared since, so that nobody else's is overwritten.
    """
    metadata = changes.get("metadata", {})
    metadata = metadata | {"labels": {"app.kubernetes.io/managed-by": MANAGER, **metadata.get("labels", {})}}
    if present is None:
        data = {key: value for key, value in changes.get("data", {}).items() if value is not None}
        metadata |= {"name": name, "namespace": namespace}
        kube.create({"apiVersion": "v1", "kind": kind, "metadata": metadata, "data": data})
    else:
        metadata["resourceVersion"] = present["metadata"]["resourceVersion"]
        kube.patch(path_to("v1", kind, namespace, name), changes | {"metadata": metadata})
