"""What the resources of a namespace declare, read without loading any kind's declaration."""

from collections.abc import Iterable

from ...api.names import API_VERSION
from ...api.objects import ENDPOINTS, KIND_NAMES, name_field
from ...awx.naming import bare_name
from ...conditions import condition_in, written_status
from ...documents import Json
from ...kube.client import Kube, path_to
from ...reasons import Trait


def is_declared(kube: Kube, namespace: str, endpoint: str, name: str) -> bool:
    return any(_declares(document, name) for document in _documents(kube, namespace, endpoint))


def unready_declaration(kube: Kube, namespace: str, endpoint: str, name: str) -> str | None:
    """A phrase such as `JobTemplate "web"` if that resource has yet to bring the named object up to date."""
    return first_unready(_documents(kube, namespace, endpoint), name)


def unsynced_declarations(kube: Kube, namespace: str, endpoint: str) -> dict[str, str]:
    return unsynced_among(_documents(kube, namespace, endpoint))


def unsynced_among(documents: Iterable[Json]) -> dict[str, str]:
    """By the object's name, a phrase for each resource that has a `sync_revision` and is not Ready."""
    return {
        declared_name(document): _phrase(document)
        for document in documents
        if (document.get("spec") or {}).get("sync_revision") not in (None, "")
        and _declares(document, declared_name(document))
        and _has_work_left(document)
    }


def first_unready(documents: Iterable[Json], name: str) -> str | None:
    for document in documents:
        if _declares(document, name) and _has_work_left(document):
            return _phrase(document)
    return None


def declared_name(document: Json) -> str:
    return _new_name(document) or _given_name(document)


def previous_names(document: Json) -> list[str]:
    """What AWX may still call the object. `new_name` is the old operator's way to say so."""
    listed = (str(name).strip() for name in (document.get("spec") or {}).get("previous_names") or [])
    names, current = dict.fromkeys([_given_name(document), *listed]), declared_name(document)
    return [name for name in names if name not in ("", current)]


def _new_name(document: Json) -> str:
    return str((document.get("spec") or {}).get("new_name") or "").strip()


def _given_name(document: Json) -> str:
    spec = document.get("spec") or {}
    given = spec.get(name_field(ENDPOINTS[document["kind"]])) or spec.get("job_template_name")
    return str(given or "").strip() or str(document["metadata"]["name"])


def declared_state(document: Json) -> str:
    spec = document.get("spec") or {}
    return str(spec.get("state") or spec.get("tower_resource_state") or "present")


def inherited_generation(document: Json) -> int | None:
    """The generation at which the resource was taken over from the old operator, if it was."""
    status = written_status(document)
    if "observedGeneration" in status:
        return status.get("inheritedGeneration")
    old_marks = ("isFinished" in status, "k8sJob" in status, condition_in(status, "Running"))
    return int(document["metadata"]["generation"]) if any(old_marks) or condition_in(status, "Successful") else None


def _documents(kube: Kube, namespace: str, endpoint: str) -> Iterable[Json]:
    return kube.list(path_to(API_VERSION, KIND_NAMES[endpoint], namespace))


def _phrase(document: Json) -> str:
    return f'{document["kind"]} "{document["metadata"]["name"]}"'


def _declares(document: Json, name: str) -> bool:
    leaving = "deletionTimestamp" in document["metadata"] or declared_state(document) == "absent"
    return not leaving and declared_name(document) in (name, bare_name(name))


def _has_work_left(document: Json) -> bool:
    generation = document["metadata"]["generation"]
    if (document.get("spec") or {}).get("suspend") or inherited_generation(document) == generation:
        return False
    status = written_status(document)
    ready = condition_in(status, "Ready")
    settled = ready.get("status") == "True" or Trait.HANDS_OFF.is_of(ready.get("reason"))
    return status.get("observedGeneration") != generation or not settled
