"""The manifest of a trigger's run."""

import re

from ..api.names import API_VERSION, GROUP, JOB_ID_LABEL
from ..api.triggers import (
    ADDRESS_ANNOTATION,
    CAUSE_ANNOTATION,
    LIMIT_TO_ANNOTATION,
    OBJECT_LABEL,
    OBJECT_UID_ANNOTATION,
    OBJECT_VARIABLE,
    TRIGGER_LABEL,
    TRIGGER_UID_ANNOTATION,
    UNRECORDED_ANNOTATION,
    UNRECORDED_LABEL,
)
from ..documents import Json, digest
from ..inventory.host import LAST_APPLIED
from ..kube.resource import Resource
from ..runs.artifact_objects import target_for_object
from ..runs.plan import RESTORE_LABELS
from .decision import DueRun

MAX_LABEL_LENGTH = 63
ORPHAN_TTL_SECONDS = 3600
# With these, a GitOps tool would take the run for its own.
_TRACKING = ("argocd.argoproj.io/", "app.kubernetes.io/instance", "app.kubernetes.io/managed-by")
# The others describe the run that a template was copied from.
_NOT_COPIED = (f"{GROUP}/", JOB_ID_LABEL, LAST_APPLIED, *RESTORE_LABELS, *_TRACKING)


def label_value(name: str) -> str:
    """A name can be longer than a label's value, and for a few kinds it can have other characters."""
    allowed = re.sub(r"[^A-Za-z0-9._-]", "-", name).strip("._-")
    if allowed == name and len(name) <= MAX_LABEL_LENGTH:
        return name
    return f"{allowed[: MAX_LABEL_LENGTH - 9]}-{digest(name)[:8]}".lstrip("-")


def run_manifest(trigger: Resource, due: DueRun) -> Json:
    template, target = due.template, due.target
    spec = template.given | {"suspend": True}
    annotations = {
        CAUSE_ANNOTATION: due.cause,
        TRIGGER_UID_ANNOTATION: trigger.uid,
        UNRECORDED_ANNOTATION: str(template.spec.get("suspend", False)).lower(),
    }
    labels = {TRIGGER_LABEL: label_value(trigger.name), UNRECORDED_LABEL: "true"}
    if due.limit:
        spec["limit"], annotations[LIMIT_TO_ANNOTATION] = due.limit, due.limit_to
    if due.limit_to == "Address":
        annotations[ADDRESS_ANNOTATION] = due.limit
    if target.uid:
        labels[OBJECT_LABEL] = label_value(target.name)
        annotations[OBJECT_UID_ANNOTATION] = target.uid
        described = {"kind": target.kind, "name": target.name, "namespace": trigger.namespace, "uid": target.uid}
        described_fully = described | {"labels": target.labels, "address": target.address}
        spec["extra_vars"] = template.spec.get("extra_vars", {}) | {OBJECT_VARIABLE: described_fully}
        if "write_artifacts_to" in template.spec:
            spec["write_artifacts_to"] = target_for_object(template.spec["write_artifacts_to"], target.name)
    metadata: Json = {
        "name": due.name,
        "namespace": trigger.namespace,
        "labels": _copied(template.metadata, "labels") | labels,
        "annotations": _copied(template.metadata, "annotations") | annotations,
    }
    if trigger.deleting:
        # With an owner it would be deleted too: at once by a foreground deletion, or when the trigger stops waiting.
        spec.setdefault("ttl_after_finished", ORPHAN_TTL_SECONDS)
    else:
        metadata["ownerReferences"] = [trigger.reference | {"controller": True}]
    return {"apiVersion": API_VERSION, "kind": template.kind, "metadata": metadata, "spec": spec}


def _copied(metadata: Json, part: str) -> dict[str, str]:
    return {key: value for key, value in metadata.get(part, {}).items() if not key.startswith(_NOT_COPIED)}
