"""The Secret or ConfigMap of `write_artifacts_to`: whose it is, what goes into it, and writing it."""

import base64
import hashlib
import json
import re
from collections.abc import Iterable

from ..api.chains import RESOURCE_NAME
from ..api.names import API_VERSION, GROUP
from ..api.runs import ANSIBLE_JOB
from ..api.triggers import OBJECT_UID_ANNOTATION, TRIGGER_LABEL, TRIGGER_UID_ANNOTATION
from ..documents import Json, merge_patch, named_keys
from ..kube.client import Kube, path_to
from ..kube.resource import Resource
from ..kube.written_objects import put_object
from ..problems import PermanentError, TransientError
from .run import TARGET_KINDS, TRIGGER_KIND, Run

# The UID of the run or trigger that Belfry last wrote the object for.
MADE_FOR_LABEL = f"{GROUP}/artifacts-for"
# Its kind and name, by which one that is made again may write the object too.
OWNER_ANNOTATION = f"{GROUP}/artifacts-owner"
# The run whose artifacts it holds, and when that run and its job were made.
RUN_ANNOTATION = f"{GROUP}/artifacts-of"
TIME_ANNOTATION = f"{GROUP}/artifacts-time"
# Kubernetes' own limit for either kind.
MAX_BYTES = 2**20
MAX_NAME_LENGTH = 253
_KEY = re.compile(r"(?!\.$|\.\.)[-._a-zA-Z0-9]{1,253}")


def title_of_target(target: Json) -> str:
    return f'{target["kind"]} "{target["name"]}"'


def target_for_object(asked: Json, object_name: str) -> Json:
    """`write_artifacts_to` for the run of one object of `for_each`, so that each has a Secret of its own."""

    def joined(name: str) -> str:
        whole = f"{name}-{object_name}"
        if len(whole) <= MAX_NAME_LENGTH and re.fullmatch(RESOURCE_NAME, whole):
            return whole
        # The digest keeps apart the names that this makes alike.
        plain = re.sub(r"[^a-z0-9]+", "-", whole.lower())[: MAX_NAME_LENGTH - 9].rstrip("-")
        return f"{plain}-{hashlib.sha256(whole.encode()).hexdigest()[:8]}"

    return {field: joined(name) for field, name in asked.items()}


def own_object(kube: Kube, run: Run, target: Json) -> Json | None:
    """None if there is no such object yet. Raises a Problem if there is one that the run may not write."""
    stored = kube.get(path_to("v1", target["kind"], run.namespace, target["name"]))
    if stored is None:
        return None
    metadata, owner = stored["metadata"], run.result_owner
    is_ours = _is_made_for(stored, owner["uid"]) or _owner_name_on(stored) == _owner_name_of(run)
    # Kubernetes is about to collect what belonged to a deleted resource of the same name.
    is_left_over = any(
        f"{each['kind']}/{each['name']}" == _owner_name_of(run) and each["uid"] != owner["uid"]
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
    owner = run.result_owner
    marks: Json = {
        "labels": {MADE_FOR_LABEL: owner["uid"]},
        "annotations": {OWNER_ANNOTATION: _owner_name_of(run)},
        "ownerReferences": _owners(stored, owner, goes_along=_goes_with_owner(run, target)),
    }
    changes: Json = {"metadata": marks}
    if stored is None:
        marks["annotations"] |= annotations
        changes["data"] = data
        done = f"Its artifacts are in {title}." if data else f"It published no artifacts, so {title} is empty."
    elif not data:
        done = f"It published no artifacts, so {title} was left as it is."
    elif (stored["metadata"].get("annotations") or {}).get(TIME_ANNOTATION, "") > time:
        return f"{title} was left as it is, because it holds the artifacts of a newer run."
    else:
        marks["annotations"] |= annotations
        changes["data"] = merge_patch(stored.get("data") or {}, data)
        done = f"Its artifacts are in {title}."
    put_object(run.kube, target["kind"], run.namespace, target["name"], present=stored, changes=changes)
    return done


def follow_deletion_policy(owner: Resource, object_names: Iterable[str] = ()) -> None:
    """Makes a run's or a trigger's Secrets go with it, or stay, as its spec says at present.

    `object_names` are those of a trigger's `for_each`.
    """
    if not isinstance(owner, Run):
        for (kind, name), goes_along in _policies_of(owner.document, list(object_names)).items():
            set_owner(owner, {"kind": kind, "name": name}, goes_along=goes_along)
    elif owner.intent and owner.artifacts_target:
        set_owner(owner, owner.artifacts_target, goes_along=owner.option("deletion_policy") == "Delete")


def set_owner(owner: Resource, target: Json, *, goes_along: bool) -> None:
    """Leaves alone an object that was not written for this very run or trigger."""
    path = path_to("v1", target["kind"], owner.namespace, target["name"])
    stored = owner.kube.get(path)
    if stored is None or not _is_made_for(stored, owner.uid):
        return
    owners = _owners(stored, owner.reference, goes_along=goes_along)
    if owners != (stored["metadata"].get("ownerReferences") or []):
        metadata = {
            "resourceVersion": stored["metadata"]["resourceVersion"],
            "annotations": {OWNER_ANNOTATION: f"{owner.kind}/{owner.name}"},
            "ownerReferences": owners,
        }
        owner.kube.patch(path, {"metadata": metadata})


def _is_made_for(stored: Json, uid: str) -> bool:
    return (stored["metadata"].get("labels") or {}).get(MADE_FOR_LABEL) == uid


def _owner_name_on(stored: Json) -> str:
    annotations: dict[str, str] = stored["metadata"].get("annotations") or {}
    return annotations.get(OWNER_ANNOTATION) or annotations.get(RUN_ANNOTATION, "")


def _owner_name_of(run: Run) -> str:
    owner = run.result_owner
    # The run that a trigger makes at its own deletion has no owner, and still writes for that trigger.
    if owner["uid"] == run.uid and TRIGGER_UID_ANNOTATION in run.annotations and TRIGGER_LABEL in run.labels:
        return f"{TRIGGER_KIND}/{run.labels[TRIGGER_LABEL]}"
    return f"{owner['kind']}/{owner['name']}"


def _owners(stored: Json | None, owner: Json, *, goes_along: bool) -> list[Json]:
    present = (stored["metadata"].get("ownerReferences") or []) if stored else []
    others = [each for each in present if each["uid"] != owner["uid"]]
    return [*others, owner | {"controller": True}] if goes_along else others


def _goes_with_owner(run: Run, target: Json) -> bool:
    """A trigger's present policy counts, and not the one from when it made the run."""
    owner = run.result_owner
    if owner["uid"] == run.uid:
        return run.option("deletion_policy") == "Delete"
    trigger = run.kube.get(path_to(API_VERSION, TRIGGER_KIND, run.namespace, owner["name"])) or {}
    variables = run.option("extra_vars") if OBJECT_UID_ANNOTATION in run.annotations else None
    names = [variables.get("belfry_object", {}).get("name", "")] if isinstance(variables, dict) else []
    return _policies_of(trigger, names).get((target["kind"], target["name"]), False)


def _policies_of(trigger: Json, object_names: list[str]) -> dict[tuple[str, str], bool]:
    """By kind and name, whether each object goes with the trigger. If both templates write it, both must say so."""
    policies: dict[tuple[str, str], bool] = {}
    for template in ("run_template", "on_delete"):
        given = ((trigger.get("spec") or {}).get(template) or {}).get("spec") or {}
        try:
            spec = ANSIBLE_JOB.spec.read_only(given, "spec", "write_artifacts_to", "deletion_policy")
        except PermanentError:
            continue
        asked = spec.get("write_artifacts_to", {})
        for each in (asked, *(target_for_object(asked, name) for name in object_names)):
            for field, name in each.items():
                key = (TARGET_KINDS[field], name)
                policies[key] = policies.get(key, True) and spec["deletion_policy"] == "Delete"
    return policies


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
