"""Which resources Flux has created a second time, although the first had launched.

Flux puts back what someone deletes. With `force`, it also deletes a resource itself if an edit to it is invalid. The
proof of a launch goes with the old status, so a ConfigMap keeps the name. Neither deletion can be told from a pruning,
after which a launch may be wanted. So Belfry neither launches nor reports a success, but asks.
"""

import hashlib
from collections.abc import Iterable

from ..api.names import GROUP, MANAGER
from ..documents import Json, timestamp
from ..problems import TransientError
from .client import Conflict, Kube, path_to
from .resource import Resource

CONFIG_MAP = "belfry-flux-launches"
ANSWER_ANNOTATION = f"{GROUP}/if-recreated"
FLUX_LABEL = "kustomize.toolkit.fluxcd.io/name"
# Flux undoes what kubectl writes under its own name, but not under this one.
KEPT_BY_FLUX = "--field-manager=flux-client-side-apply"
# So many of the longest keys still fit into a ConfigMap.
MAX_ENTRIES = 3000
MAX_KEY_LENGTH = 253


def is_from_flux(resource: Resource) -> bool:
    """What an owner makes may carry a copy of the label."""
    return FLUX_LABEL in resource.labels and not resource.metadata.get("ownerReferences")


def recreation_hold(kube: Kube, resource: Resource) -> TransientError | None:
    """Why a resource that has launched nothing itself has to wait for an answer."""
    answer = resource.annotations.get(ANSWER_ANNOTATION)
    if answer in ("Launch", "Skip") or not _had_predecessor(kube, resource):
        return None
    wrong = "" if answer is None else f" The annotation {ANSWER_ANNOTATION} must be Launch or Skip."
    return TransientError(
        "Recreated",
        f"Flux created this {resource.kind} again after it was deleted. The earlier one may have launched, so this one "
        f"is held.{wrong} To take it as having run: `kubectl annotate --overwrite -n {resource.namespace} "
        f"{resource.kind.lower()} {resource.name} {KEPT_BY_FLUX} {ANSWER_ANNOTATION}=Skip`. To launch it, say Launch.",
    )


def is_skipped(kube: Kube, resource: Resource) -> bool:
    """Whether a resource that has launched nothing itself is to be taken as having run."""
    return resource.annotations.get(ANSWER_ANNOTATION) == "Skip" and _had_predecessor(kube, resource)


def remember_launch(resource: Resource) -> None:
    """Call this before anything can launch for it."""
    if is_from_flux(resource):
        Launches(resource.kube, resource.namespace).update([resource])


class Launches:
    """One namespace's ConfigMap. Under each kind and name, it has a time and the UID that may have launched."""

    def __init__(self, kube: Kube, namespace: str) -> None:
        self._kube, self._namespace = kube, namespace
        self._path = path_to("v1", "ConfigMap", namespace, CONFIG_MAP)
        self._stored = kube.get(self._path)
        self._entries: dict[str, str] = (self._stored or {}).get("data") or {}

    def uid_under_name_of(self, resource: Resource) -> str:
        return self._entries.get(_key(resource), "").rpartition(" ")[2]

    def update(self, launched: Iterable[Resource], unlaunched: Iterable[Resource] = ()) -> None:
        """Writes only what differs. The oldest entries make room, and the sweep puts back those still in use."""
        news = [each for each in launched if self.uid_under_name_of(each) != each.uid][:MAX_ENTRIES]
        added = {_key(each): f"{timestamp()} {each.uid}" for each in news}
        removed = [_key(each) for each in unlaunched if self.uid_under_name_of(each) == each.uid]
        newest_first = sorted(self._entries.keys() - added.keys(), key=self._entries.__getitem__, reverse=True)
        if changes := added | dict.fromkeys([*removed, *newest_first[MAX_ENTRIES - len(added) :]]):
            self._write(changes)

    def _write(self, changes: Json) -> None:
        if self._stored is None:
            labels = {"app.kubernetes.io/managed-by": MANAGER}
            metadata = {"name": CONFIG_MAP, "namespace": self._namespace, "labels": labels}
            try:
                self._kube.create({"apiVersion": "v1", "kind": "ConfigMap", "metadata": metadata, "data": changes})
                return
            except Conflict:
                # Another reconcile was first.
                pass
        self._kube.patch(self._path, {"data": changes})


def _had_predecessor(kube: Kube, resource: Resource) -> bool:
    if not is_from_flux(resource):
        return False
    return Launches(kube, resource.namespace).uid_under_name_of(resource) not in ("", resource.uid)


def _key(resource: Resource) -> str:
    key = f"{resource.kind}.{resource.name}"
    return key if len(key) <= MAX_KEY_LENGTH else hashlib.sha256(key.encode()).hexdigest()
