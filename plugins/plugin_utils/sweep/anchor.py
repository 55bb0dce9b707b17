"""The object whose periodic reconcile is the sweep."""

import contextlib
import time
from pathlib import Path

from .. import settings
from ..api.names import API_VERSION, MANAGER
from ..api.sweep import ANCHOR_NAME, ANSIBLE_SWEEP
from ..kube.client import Kube, KubeError

LAST_SWEEP = Path("/tmp/belfry-last-sweep")


def anchor_namespace() -> str:
    """The operator's own namespace, unless it does not watch that one."""
    own = settings.text("BELFRY_NAMESPACE", "default")
    watched = settings.names("WATCH_NAMESPACE")
    return own if not watched or own in watched else watched[0]


def ensure_anchor(kube: Kube) -> None:
    kube.apply(
        {
            "apiVersion": API_VERSION,
            "kind": ANSIBLE_SWEEP.name,
            "metadata": {
                "name": ANCHOR_NAME,
                "namespace": anchor_namespace(),
                "labels": {"app.kubernetes.io/managed-by": MANAGER},
                "annotations": {"ansible.sdk.operatorframework.io/reconcile-period": f"{settings.sweep_seconds()}s"},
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
            ensure_anchor(kube)
