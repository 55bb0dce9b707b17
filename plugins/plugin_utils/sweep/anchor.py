"""The object whose periodic reconcile is the sweep."""

import contextlib
import time
from pathlib import Path

from .. import settings
from ..api.names import API_VERSION, MANAGER, PERIOD_ANNOTATION
from ..api.sweep import ANCHOR_NAME, ANSIBLE_SWEEP
from ..kube.client import Kube, KubeError, path_to

LAST_SWEEP = Path("/tmp/belfry-last-sweep")


def anchor_namespace() -> str:
    return settings.text("BELFRY_ANCHOR").partition("/")[0] or settings.text("BELFRY_NAMESPACE", "default")


def place_anchor(kube: Kube, namespaces: list[str]) -> str | None:
    """Returns the namespace that has the anchor, or else the first in which it can be made."""
    for namespace in namespaces:
        with contextlib.suppress(KubeError):
            anchor = kube.get(path_to(API_VERSION, ANSIBLE_SWEEP.name, namespace, ANCHOR_NAME))
            if anchor and anchor["metadata"].get("annotations", {}).get(PERIOD_ANNOTATION) != _period():
                ensure_anchor(kube, namespace)
            if anchor:
                return namespace
    for namespace in namespaces:
        with contextlib.suppress(KubeError):
            ensure_anchor(kube, namespace)
            return namespace
    return None


def ensure_anchor(kube: Kube, namespace: str) -> None:
    kube.apply(
        {
            "apiVersion": API_VERSION,
            "kind": ANSIBLE_SWEEP.name,
            "metadata": {
                "name": ANCHOR_NAME,
                "namespace": namespace,
                "labels": {"app.kubernetes.io/managed-by": MANAGER},
                "annotations": {PERIOD_ANNOTATION: _period()},
            },
            "spec": {},
        }
    )


def note_sweep() -> None:
    LAST_SWEEP.touch()


def restore_anchor(kube: Kube) -> None:
    """If sweeps have stopped, someone has deleted the anchor."""
    if not LAST_SWEEP.exists() or time.time() - LAST_SWEEP.stat().st_mtime > 2 * settings.sweep_seconds():
        # Its namespace may be going, which is no reason to fail a reconcile in another.
        with contextlib.suppress(KubeError):
            ensure_anchor(kube, anchor_namespace())


def _period() -> str:
    return f"{settings.sweep_seconds()}s"
