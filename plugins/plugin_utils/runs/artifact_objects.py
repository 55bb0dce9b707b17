"""The Secret or ConfigMap of `write_artifacts_to`: whose it is, what goes into it, and writing it."""

import base64
import json
import re

from ..api.names import GROUP, MANAGER
from ..documents import Json, merge_patch, named_keys
from ..kube.client import Kube, path_to
from ..problems import PermanentError, TransientError
from .run import Run

# The UID of the run or trigger that Belfry made the object for.
MADE_FOR_LABEL = f"{GROUP}/artifacts-for"
# The run whose artifacts it holds, and when that run and its job were made.
RUN_ANNOTATION = f"{GROUP}/artifacts-of"
TIME_ANNOTATION = f"{GROUP}/artifacts-time"
# Kubernetes' own limit for either kind.
MAX_BYTES = 2**20
_KEY = re.compile(r"(?!\.$|\.\.)[-._a-zA-Z0-9]{1,253}")


def title_of_target(target: Json) -> str:
    return f'{target["kind"]} "{target["name"]}"'


def own_object(kube: Kube, run: Run, target: Json) -> Json | None:
    """None if there is no such object yet. Raises a Problem if there is one that the run may not write."""
    stored = kube.get(path_to("v1", target["kind"], run.namespace, target["name"]))
    if stored is None:
        return None
    metadata, owner = stored["metadata"], run.result_owner
    is_ours = (metadata.get("labels") or {}).get(MADE_FOR_LABEL) == owner["uid"]
    # Kubernetes is about to collect what belonged to a deleted resource of the same name.
    is_left_over = any(
        (each["kind"], each["name"]) == (owner["kind"], owner["name"]) and each["uid"] != owner["uid"]
        for each in metadata.get("ownerReferences") or []
    )
    if is_left_over or "deletionTimestamp" in metadata:
        raise TransientError("ArtifactsTargetTaken", f"Waiting for the old {title_of_target(target)} to be deleted.")
    if not is_ours:
        raise PermanentError(
            "ArtifactsTargetTaken",
            f'{title_of_target(target)} exists, and Belfry did not make it for {owner["kind"]} "{owner["name"]}". '
            "Delete it, or give another name in spec.write_artifacts_to.",
        )
    return stored


def write_object(run: Run, target: Json, artifacts: Json) -> str:
    """Returns what it did, in words. Raises Conflict if another run has written the object meanwhile."""
    title = title_of_target(target)
    data = _data(target["kind"], artifacts)
    # Runs made within one second are told apart by their jobs.
    time = f"{run.metadata['creationTimestamp']} {run.intent['jobCreated']}"
    annotations = {RUN_ANNOTATION: f"{run.kind}/{run.name}", TIME_ANNOTATION: time}
    stored = own_object(run.kube, run, target)
    if stored is None:
        metadata = {
            "name": target["name"],
            "namespace": run.namespace,
            "labels": {"app.kubernetes.io/managed-by": MANAGER, MADE_FOR_LABEL: run.result_owner["uid"]},
            "annotations": annotations,
            "ownerReferences": [run.result_owner | {"controller": True}],
        }
        run.kube.create({"apiVersion": "v1", "kind": target["kind"], "metadata": metadata, "data": data})
        return f"Its artifacts are in {title}." if data else f"It published no artifacts, so {title} is empty."
    if not data:
        return f"It published no artifacts, so {title} was left as it is."
    if (stored["metadata"].get("annotations") or {}).get(TIME_ANNOTATION, "") > time:
        return f"{title} was left as it is, because it holds the artifacts of a newer run."
    changes = {
        "metadata": {"resourceVersion": stored["metadata"]["resourceVersion"], "annotations": annotations},
        "data": merge_patch(stored.get("data") or {}, data),
    }
    run.kube.patch(path_to("v1", target["kind"], run.namespace, target["name"]), changes)
    return f"Its artifacts are in {title}."


def _data(kind: str, artifacts: Json) -> dict[str, str]:
    """All or nothing, because whatever reads the object cannot tell that a key is missing by mistake."""
    if wrong := sorted(key for key in artifacts if not _KEY.fullmatch(key)):
        raise PermanentError(
            "ArtifactsNotWritten",
            f"A {kind} cannot have the key {named_keys(wrong)}. "
            "Give artifacts names of ASCII letters, digits, `-`, `_` and `.`.",
        )
    values = {key: _as_text(value).encode(errors="replace") for key, value in artifacts.items()}
    if (size := sum(len(key) + len(value) for key, value in values.items())) > MAX_BYTES:
        largest = max(values, key=lambda key: len(values[key]))
        raise PermanentError(
            "ArtifactsNotWritten",
            f"They have {size} bytes, and a {kind} holds at most {MAX_BYTES}. "
            f'Publish less. The largest is "{largest}".',
        )
    return {key: (base64.b64encode(value) if kind == "Secret" else value).decode() for key, value in values.items()}


def _as_text(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
