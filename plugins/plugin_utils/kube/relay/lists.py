"""What the relay changes in the runtime's lists of our resources."""

import json

from ...api.names import FINALIZER, NUDGE_ANNOTATION, PERIOD_ANNOTATION, UNCHANGED_LABEL
from ...api.objects import ENDPOINTS
from ...documents import Json
from ...nesting import cut_deep_json


def is_unchanged(resource: Json) -> bool:
    """Whether this is an object for which a reconcile would do no more than the sweep does."""
    metadata, spec, status = (resource.get(part) or {} for part in ("metadata", "spec", "status"))
    annotations = metadata.get("annotations") or {}
    return (
        resource["kind"] in ENDPOINTS
        and "deletionTimestamp" not in metadata
        and status.get("observedGeneration") == metadata["generation"]
        and status.get("lastHandledReconcile") == annotations.get(NUDGE_ANNOTATION)
        # A write was cut short or has failed. A reconcile tries again at once, where the sweep might pause.
        and not (status.get("creating") or status.get("retry"))
        # The runtime adds the finalizer before a reconcile, and only the end of one drops it.
        and (FINALIZER in metadata.get("finalizers", [])) == (spec.get("deletion_policy") == "Delete")
        # The runtime's timer for a resource starts with its first reconcile.
        and PERIOD_ANNOTATION not in annotations
    )


def marked(text: bytes) -> bytes:
    """The list with a label on each unchanged object, which makes the watch's selector pass it over."""
    page = json.loads(cut_deep_json(text))
    for resource in page["items"]:
        metadata = resource["metadata"]
        # The runtime would keep these in memory, and they are about half of a resource.
        metadata.pop("managedFields", None)
        if is_unchanged(resource):
            metadata["labels"] = (metadata.get("labels") or {}) | {UNCHANGED_LABEL: "true"}
    return json.dumps(page).encode()
