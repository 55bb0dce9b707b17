"""Which namespaces an AnsibleAccess chooses."""

import re
from dataclasses import dataclass, field

from ... import settings
from ...documents import Json
from ...kube.client import Kube, KubeError, path_to
from ...problems import PermanentError, Problem, TransientError

NAMESPACE_NAME = r"[a-z0-9](?:[-a-z0-9]*[a-z0-9])?"


@dataclass
class Choice:
    # By name, the UIDs of the chosen namespaces.
    uids: dict[str, str] = field(default_factory=dict)
    # Those that may or may not be chosen. They keep what they have.
    unreadable: set[str] = field(default_factory=set)
    problems: list[Problem] = field(default_factory=list)


def choose(kube: Kube, spec: Json) -> Choice:
    """Only a selector over the whole cluster needs the right to list. A list that fails raises a Problem."""
    choice, watched = Choice(), settings.names("WATCH_NAMESPACE")
    if "namespaces" not in spec and not watched:
        try:
            found = list(kube.list(path_to("v1", "Namespace", None), metadata_only=True))
        except KubeError as refusal:
            raise _unreadable("list Namespaces", refusal) from None
    else:
        found = [each for name in dict.fromkeys(spec.get("namespaces", watched)) if (each := _read(kube, name, choice))]
    choice.uids = {each["metadata"]["name"]: each["metadata"]["uid"] for each in found if _is_chosen(each, spec)}
    choice.problems += [
        TransientError("NamespaceNotFound", f'Namespace "{name}" does not exist. Create it, or take it off the list.')
        for name in dict.fromkeys(spec.get("namespaces", []))
        if (not watched or name in watched) and name not in choice.uids and name not in choice.unreadable
    ]
    return choice


def is_still_chosen(kube: Kube, spec: Json, name: str, uid: str) -> bool:
    namespace = kube.get(path_to("v1", "Namespace", None, name))
    return namespace is not None and namespace["metadata"]["uid"] == uid and _is_chosen(namespace, spec)


def cluster_id(kube: Kube) -> str:
    """By convention, a cluster is known by the UID of kube-system. That outlasts a new installation of the operator."""
    try:
        return str(kube.request("GET", path_to("v1", "Namespace", None, "kube-system"))["metadata"]["uid"])
    except KubeError as refusal:
        raise _unreadable('read Namespace "kube-system", whose UID tells clusters apart', refusal) from None


def _read(kube: Kube, name: str, choice: Choice) -> Json | None:
    watched = settings.names("WATCH_NAMESPACE")
    if watched and name not in watched:
        message = f'The operator does not watch namespace "{name}". Add it to WATCH_NAMESPACE, or take it off the list.'
        choice.problems.append(PermanentError("NamespaceNotWatched", message))
        return None
    try:
        return kube.get(path_to("v1", "Namespace", None, name)) if re.fullmatch(NAMESPACE_NAME, name) else None
    except KubeError as refusal:
        choice.unreadable.add(name)
        choice.problems.append(_unreadable(f'read Namespace "{name}"', refusal))
        return None


def _is_chosen(namespace: Json, spec: Json) -> bool:
    metadata = namespace["metadata"]
    has_labels = spec.get("namespace_selector", {}).items() <= (metadata.get("labels") or {}).items()
    return has_labels and "deletionTimestamp" not in metadata


def _unreadable(action: str, refusal: KubeError) -> Problem:
    return PermanentError(
        "NamespacesUnreadable",
        f"The operator may not {action}, so it grants and revokes nothing there. Deploy it again, which gives it the "
        f"right. Kubernetes said: {refusal.message}",
    )
