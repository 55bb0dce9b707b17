"""Going on when a namespace of WATCH_NAMESPACE is deleted, and taking it up again when it is back."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from .. import settings
from ..api.names import GROUP
from ..api.sweep import ANCHOR_NAME, ANSIBLE_SWEEP
from ..kube.client import Kube, KubeError
from ..kube.namespace_deletion import is_deleted
from ..problems import PermanentError
from .anchor import place_anchor

ACCESS_REVIEWS = "/apis/authorization.k8s.io/v1/selfsubjectaccessreviews"


@dataclass(frozen=True)
class ListedNamespaces:
    kube: Kube
    # As the Deployment lists them.
    listed: list[str]
    # Those that the runtime was started with. It reads that list once, and stops if it may not watch one of them.
    watched: list[str]
    # bin/ansible-runner gives each reconcile the variables in this file.
    file: Path

    def publish(self) -> None:
        """Keeps the anchor in a namespace that is still there, and has reconciles leave out those that are not."""
        remaining = [name for name in self.listed if not self._is_lost(name)]
        own = settings.text("BELFRY_NAMESPACE")
        anchor = place_anchor(self.kube, [own] if own in self.watched else [n for n in remaining if n in self.watched])
        # An empty list would stand for the whole cluster.
        if anchor:
            scratch = self.file.with_suffix(".new")
            scratch.write_text(f"WATCH_NAMESPACE={','.join(remaining)}\nBELFRY_ANCHOR={anchor}/{ANCHOR_NAME}\n")
            scratch.replace(self.file)

    def regained(self) -> list[str]:
        """Those that the runtime could watch, if it started again."""
        return [name for name in self.listed if name not in self.watched and may_watch(self.kube, name)]

    def _is_lost(self, name: str) -> bool:
        """A namespace that is only forbidden is not lost: its resources may still manage objects in AWX."""
        with contextlib.suppress(KubeError):
            return is_deleted(self.kube, name) and not may_watch(self.kube, name)
        return False


def watchable(kube: Kube, listed: list[str]) -> list[str]:
    allowed = [name for name in listed if may_watch(kube, name)]
    if not allowed:
        raise PermanentError(
            "ClusterRefused",
            f"The operator may watch none of {', '.join(listed)}. Deploy it again with namespaces that exist.",
        )
    return allowed


def may_watch(kube: Kube, namespace: str) -> bool:
    wish = {"namespace": namespace, "verb": "watch", "group": GROUP, "resource": ANSIBLE_SWEEP.plural}
    return bool(kube.request("POST", ACCESS_REVIEWS, {"spec": {"resourceAttributes": wish}})["status"]["allowed"])
