"""Bringing the sweep forward when an object that others wait for has been written."""

import contextlib
import os

from ... import settings
from ...api.names import API_VERSION, NUDGE_ANNOTATION
from ...documents import digest, timestamp
from ...kube.client import Kube, KubeError, path_to
from ..shared_folder import folder


def note_awaited(name: str) -> None:
    (folder("awaited") / digest(name)).touch()


def forget_awaited() -> None:
    for file in folder("awaited").iterdir():
        file.unlink(missing_ok=True)


def hasten_sweep_if_awaited(kube: Kube, name: str) -> None:
    """Otherwise each link in a chain of dependencies would take a whole period of the sweep."""
    namespace, _, anchor = settings.text("BELFRY_ANCHOR").partition("/")
    if anchor and (folder("awaited") / digest(name)).exists():
        changes = {"metadata": {"annotations": {NUDGE_ANNOTATION: f"{timestamp()}, {os.urandom(3).hex()}"}}}
        with contextlib.suppress(KubeError):
            kube.patch(path_to(API_VERSION, "AnsibleSweep", namespace, anchor), changes)
