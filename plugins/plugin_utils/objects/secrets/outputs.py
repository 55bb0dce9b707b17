"""The Secrets that get what AWX makes, such as a webhook's key: whose they are, and writing them."""

import base64
import contextlib

from ...api.names import GROUP
from ...documents import Json
from ...kube.client import Conflict, Kube, KubeError, path_to
from ...kube.written_objects import put_object
from ...problems import PermanentError, TransientError

# The resource's kind and name. A UID would not outlast a restore from backup.
OWNER_ANNOTATION = f"{GROUP}/output-of"
# A client secret cannot be read again, so it gets more tries than the client's own.
ATTEMPTS = 5


def owner_name(resource: Json) -> str:
    return f"{resource['kind']}/{resource['metadata']['name']}"


def objection(name: str, metadata: Json, resource: Json) -> str:
    """Why the resource may not write the Secret that has this metadata. Empty if it may."""
    owner = owner_name(resource)
    if (metadata.get("annotations") or {}).get(OWNER_ANNOTATION) != owner:
        return (
            f'Secret "{name}" exists, and Belfry did not make it for this resource. Name another Secret, or hand this '
            f"one over: kubectl annotate --overwrite secret {name} {OWNER_ANNOTATION}={owner}"
        )
    return f'Secret "{name}" is being deleted. Wait for that.' if "deletionTimestamp" in metadata else ""


def check_writable(name: str, metadata: Json, resource: Json) -> None:
    if why := objection(name, metadata, resource):
        raise PermanentError("SecretTaken", why)


def write_output(kube: Kube, resource: Json, name: str, values: dict[str, str | None]) -> None:
    """Makes the Secret if need be, and sets these keys. None removes one, and the Secret's other keys stay."""
    for _ in range(ATTEMPTS - 1):
        with contextlib.suppress(Conflict, TransientError):
            return _write(kube, resource, name, values)
    return _write(kube, resource, name, values)


def _write(kube: Kube, resource: Json, name: str, values: dict[str, str | None]) -> None:
    namespace = resource["metadata"]["namespace"]
    present = kube.get(path_to("v1", "Secret", namespace, name))
    if present and (why := objection(name, present["metadata"], resource)):
        raise TransientError("SecretTaken", why)
    if present and present.get("immutable"):
        raise TransientError("SecretTaken", f'Secret "{name}" is immutable. Delete it, or name another Secret.')
    data = {key: value and base64.b64encode(value.encode()).decode() for key, value in values.items()}
    changes = {"metadata": {"annotations": {OWNER_ANNOTATION: owner_name(resource)}}, "data": data}
    try:
        put_object(kube, "Secret", namespace, name, present=present, changes=changes)
    except KubeError as refusal:
        # An admission webhook may quote what it refuses.
        message = refusal.message
        for text in filter(None, (*data.values(), *values.values())):
            message = message.replace(text, "********")
        raise type(refusal)(refusal.status, message) from None
