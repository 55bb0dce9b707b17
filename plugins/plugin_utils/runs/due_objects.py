"""Objects that say they are Ready, but have something to write. Neither cause of that raises their generation."""

from ..api.names import API_VERSION, NUDGE_ANNOTATION
from ..api.objects import ENDPOINTS, KIND_NAMES
from ..conditions import condition_in
from ..kube.client import Kube, path_to
from ..kube.resource import Resource
from ..objects.reading.declared import declared_name


def has_write_due(kube: Kube, resource: Resource) -> bool:
    """Whether the sweep has asked for a reconcile that has not ended, or one of its Secrets has changed."""
    status, spec = resource.status, resource.spec
    if resource.kind not in ENDPOINTS or resource.deleting or spec.get("suspend") or spec.get("observe_only"):
        return False
    if resource.annotations.get(NUDGE_ANNOTATION) not in (None, status.get("lastHandledReconcile")):
        return True
    # Only an object that is in step keeps these up to date.
    if condition_in(status, "Ready").get("status") != "True":
        return False
    for name, version in (status.get("secrets") or {}).get("sources", {}).items():
        secret = kube.get(path_to("v1", "Secret", resource.namespace, name))
        if secret is None or secret["metadata"]["resourceVersion"] != version:
            return True
    return False


def due_declarations(kube: Kube, namespace: str, endpoint: str, name: str = "") -> dict[str, str]:
    """By the object's name, a phrase for each resource that has a write due. `name` narrows them down."""
    documents = kube.list(path_to(API_VERSION, KIND_NAMES[endpoint], namespace))
    resources = (Resource(kube, document) for document in documents if name in ("", declared_name(document)))
    return {
        declared_name(each.document): f'{each.kind} "{each.name}"' for each in resources if has_write_due(kube, each)
    }
