"""One of our custom resources, and the writes that we make to it."""

import contextlib
import os
from collections.abc import Callable
from typing import Self

from ..api.names import API_VERSION, FINALIZER, MANAGER, NUDGE_ANNOTATION
from ..conditions import Outcome, Phase, condition_in, status_for, summary_of, written_status
from ..documents import Json, merge_patch, shorten, timestamp
from ..problems import TransientError
from .client import Conflict, Kube, KubeError, NotFound, path_to

MAX_EVENT_LENGTH = 1024
CONFLICT_ATTEMPTS = 10


class Gone(Exception):
    """The resource was deleted, and perhaps another took its name."""


class Resource:
    def __init__(self, kube: Kube, document: Json) -> None:
        self.kube = kube
        self.document = document
        self.kind: str = document["kind"]
        self.name: str = self.metadata["name"]
        self.namespace: str = self.metadata["namespace"]
        self.uid: str = self.metadata["uid"]
        self.path = path_to(API_VERSION, self.kind, self.namespace, self.name)

    @classmethod
    def live(cls, kube: Kube, reference: Json) -> Self:
        """Reads the resource again: what the runtime hands to a playbook comes from its cache."""
        resource = cls(kube, reference)
        resource.refresh()
        return resource

    @property
    def metadata(self) -> Json:
        return dict(self.document["metadata"])

    @property
    def spec(self) -> Json:
        return self.document.get("spec") or {}

    @property
    def status(self) -> Json:
        return written_status(self.document)

    @property
    def labels(self) -> dict[str, str]:
        return self.metadata.get("labels") or {}

    @property
    def annotations(self) -> dict[str, str]:
        return self.metadata.get("annotations") or {}

    @property
    def generation(self) -> int:
        return int(self.metadata["generation"])

    @property
    def version(self) -> str:
        return str(self.metadata["resourceVersion"])

    @property
    def deleting(self) -> bool:
        return "deletionTimestamp" in self.metadata

    @property
    def has_finalizer(self) -> bool:
        return FINALIZER in self.metadata.get("finalizers", [])

    @property
    def reason(self) -> str:
        return str(condition_in(self.status, "Ready").get("reason", ""))

    @property
    def reference(self) -> Json:
        return {"apiVersion": API_VERSION, "kind": self.kind, "name": self.name, "uid": self.uid}

    def refresh(self) -> None:
        document = self.kube.get(self.path)
        if document is None or document["metadata"]["uid"] != self.uid:
            raise Gone
        self.document = document

    def says(self, outcome: Outcome) -> bool:
        same_words = summary_of(outcome).items() <= self.status.items()
        # When a playbook cannot run, the runtime overwrites the Failure condition.
        return same_words and self.reason == condition_in(self.status, "Failure").get("reason") == outcome.reason

    def report(self, outcome: Outcome, fields: Json | None = None) -> None:
        """Writes the outcome and `fields` (None clears one), and an Event if the state has changed.

        Raises Conflict if the resource has changed since it was read.
        """
        is_news = not self.says(outcome)
        self.write_status({**status_for(outcome, self.generation, self.status), **(fields or {})})
        if is_news:
            self.event(outcome.reason, outcome.message, warning=outcome.warning or outcome.phase is Phase.STALLED)

    def write_status(self, fields: Json) -> None:
        """Replaces these top-level status fields. Raises Conflict if the resource has changed since it was read."""
        if changes := merge_patch(self.status, self.status | fields):
            self._patch("/status", {"metadata": {"resourceVersion": self.version}, "status": changes})

    def retry_on_conflict(self, write: Callable[[], None]) -> None:
        """Calls `write` again, on the resource as it then is, for as long as it meets a Conflict."""
        for _ in range(CONFLICT_ATTEMPTS - 1):
            try:
                return write()
            except Conflict:
                self.refresh()
        return write()

    def mark(
        self, *, labels: Json | None = None, annotations: Json | None = None, drop_finalizer: bool = False
    ) -> None:
        """Changes metadata in one patch, whatever else has changed meanwhile. None removes a label or annotation."""

        def write() -> None:
            changes = {
                "labels": merge_patch(self.labels, self.labels | (labels or {})),
                "annotations": merge_patch(self.annotations, self.annotations | (annotations or {})),
            }
            metadata: Json = {key: value for key, value in changes.items() if value}
            if drop_finalizer and self.has_finalizer:
                metadata["finalizers"] = [name for name in self.metadata["finalizers"] if name != FINALIZER]
            if metadata:
                self._patch("", {"metadata": {**metadata, "resourceVersion": self.version}})

        self.retry_on_conflict(write)

    def nudge(self, why: str, *, labels: Json | None = None) -> None:
        """Asks for a reconcile. The random part makes the annotation change even within one second."""
        self.mark(labels=labels, annotations={NUDGE_ANNOTATION: f"{why} ({timestamp()}, {os.urandom(3).hex()})"})

    def event(self, reason: str, message: str, *, warning: bool = False) -> None:
        now = timestamp()
        event = {
            "apiVersion": "v1",
            "kind": "Event",
            "metadata": {"generateName": self.name[:200].rstrip(".-") + "-", "namespace": self.namespace},
            "involvedObject": {**self.reference, "namespace": self.namespace},
            "type": "Warning" if warning else "Normal",
            "reason": reason,
            "message": shorten(message, MAX_EVENT_LENGTH),
            "source": {"component": MANAGER},
            "firstTimestamp": now,
            "lastTimestamp": now,
            "count": 1,
        }
        # Status holds the truth. An Event that cannot be made (a terminating namespace, a quota) stops nothing.
        with contextlib.suppress(KubeError, TransientError):
            self.kube.create(event)

    def _patch(self, subresource: str, changes: Json) -> None:
        try:
            self.document = self.kube.patch(self.path + subresource, changes)
        except NotFound:
            raise Gone from None
