"""The sweep over objects and module calls.

It plans each one as a reconcile would. An outcome that needs no write to AWX goes straight into status, so waiting
costs no Ansible run; only a resource with something to write is nudged.
"""

import random
import threading
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial

from .. import metrics
from ..api.names import NUDGE_ANNOTATION
from ..api.objects import ENDPOINTS
from ..awx.client import Awx
from ..awx.connection import Connection
from ..conditions import condition_in
from ..documents import Json
from ..kube.client import Conflict, Kube, KubeError
from ..kube.resource import Gone, Resource
from ..kube.snapshot import Snapshot
from ..objects.changes import digest
from ..objects.module_call import ModuleCall
from ..objects.outages import PING_SECONDS, asked_timeout, unless_recently_silent
from ..objects.reconciler import Reconciler
from ..objects.scratch import forget_awaited
from ..objects.session import READ_ATTEMPTS
from ..objects.steps import worker_for
from ..objects.surroundings import Surroundings
from ..objects.view import View
from ..problems import Passing, Problem, describe_bug
from .objects_memo import Memo, forget_old_memos
from .objects_view import BulkView

# After this the sweep ends without the connections that are still at it, so that the next is not late for the others.
SWEEP_SECONDS = 40
MAX_PAUSE_SECONDS = 50
# By the endpoint of some children: the kind of their parents, and the spec fields that declare them.
_CHILDREN = {
    "hosts": ("AnsibleInventory", {"hosts", "groups", "from_cluster"}),
    "groups": ("AnsibleInventory", {"hosts", "groups", "from_cluster"}),
    "inventory_sources": ("AnsibleInventory", {"sources"}),
    "workflow_job_template_nodes": ("WorkflowTemplate", {"workflow_nodes"}),
    "credential_input_sources": ("AnsibleCredential", {"input_sources"}),
}

Worker = Reconciler | ModuleCall


def sweep_objects(kube: Kube) -> list[str]:
    surroundings = Surroundings(Snapshot(kube))
    # Marked anew by each resource that turns out to be waiting still.
    forget_awaited()
    forget_old_memos()
    done: list[str] = []
    passes: dict[tuple[str, str], ConnectionPass] = {}
    for kind in (*ENDPOINTS, "AnsibleModuleCall"):
        for document in filter(_is_at_rest, surroundings.documents(kind)):
            resource = Resource(kube, document)
            secret = resource.spec.get("connection_secret") or resource.spec.get("tower_auth_secret")
            key = (resource.namespace, str(secret))
            if key not in passes:
                passes[key] = ConnectionPass(surroundings, done)
            passes[key].add(resource)
    threads = {key: threading.Thread(target=each.run, daemon=True) for key, each in passes.items()}
    deadline = time.monotonic() + SWEEP_SECONDS
    for thread in threads.values():
        thread.start()
    for (namespace, secret), thread in threads.items():
        thread.join(max(0.0, deadline - time.monotonic()))
        if thread.is_alive():
            passes[namespace, secret].abandon()
            done.append(f"Secret {namespace}/{secret}: its AWX was not swept within {SWEEP_SECONDS} s")
    _publish_metrics(surroundings, sum(awx.failed_calls for each in passes.values() for awx in each.clients))
    return list(done)


def _publish_metrics(surroundings: Surroundings, failed_calls: int) -> None:
    def unready(kind: str) -> int:
        statuses = (document.get("status") or {} for document in surroundings.documents(kind))
        return sum(condition_in(status, "Ready").get("status") != "True" for status in statuses)

    with metrics.updating() as values:
        values.replace("belfry_objects_not_ready", {metrics.labels(kind=kind): unready(kind) for kind in ENDPOINTS})
        values.add("belfry_awx_errors_total", failed_calls)


def _is_at_rest(document: Json) -> bool:
    """Whether no reconcile of the resource is due or under way, and one could still change anything."""
    metadata, status = document["metadata"], document.get("status") or {}
    if document["kind"] not in ENDPOINTS and status.get("calledGeneration") == metadata["generation"]:
        return False
    is_handled = (metadata.get("annotations") or {}).get(NUDGE_ANNOTATION) == status.get("lastHandledReconcile")
    return is_handled and status.get("observedGeneration") == metadata["generation"]


class ConnectionPass:
    """The resources that share a connection Secret."""

    def __init__(self, surroundings: Surroundings, done: list[str]) -> None:
        self._surroundings = surroundings
        self._done = done
        self._workers: list[Worker] = []
        self._view: BulkView | None = None
        self._memo: Memo | None = None
        self._is_abandoned = False
        self.clients: list[Awx] = []

    def add(self, resource: Resource) -> None:
        if not resource.spec.get("suspend"):
            self._workers.append(worker_for(resource.kind)(resource, self._surroundings, self._shared_view))

    def abandon(self) -> None:
        self._is_abandoned = True
        if self._memo:
            self._memo.save()

    def run(self) -> None:
        # If there is never time for all, none is always the one left out.
        random.shuffle(self._workers)
        try:
            if self._workers:
                self._sweep(self._workers[0])
        except Problem as problem:
            for worker in self._workers:
                self._visit(worker, partial(worker.fail, problem))
        except Exception as error:
            self._done.append(error.message if isinstance(error, KubeError) else describe_bug(error))

    def _sweep(self, first: Worker) -> None:
        """Raises the trouble that concerns all the connection's resources."""
        resource = first.resource
        memo = self._memo = Memo(
            digest(resource.namespace, first.connection_secret.name, first.connection_secret.version)
        )
        if time.time() < memo.not_before:
            return
        try:
            self._view = BulkView(self._connect(resource.namespace, first.connection), memo, self._parents())
            for worker in self._workers:
                self._visit(worker, worker.review)
            memo.failures, memo.not_before = 0, 0.0
        except Passing as problem:
            memo.failures += 1
            pause = min(MAX_PAUSE_SECONDS, 2 ** min(memo.failures, 10) * random.uniform(0.5, 1))
            memo.not_before = time.time() + problem.retry_after + (pause if memo.failures > 1 else 0)
            # One bad moment is not worth a status write and an Event for every resource.
            if memo.failures > 1:
                raise
        finally:
            memo.save()

    def _connect(self, namespace: str, connection: Connection) -> Awx:
        timeout = asked_timeout(worker.resource.spec for worker in self._workers)
        awx = Awx(connection, timeout=timeout or 30, read_attempts=READ_ATTEMPTS)
        self.clients.append(awx)
        # The sweep always asks, so it is the one that finds an outage to be over.
        with unless_recently_silent(namespace, connection, seconds=0):
            awx.greet(timeout or PING_SECONDS)
        awx.get("me/")
        return awx

    def _shared_view(self, _connection: Connection, _timeout: float) -> View:
        assert self._view
        return self._view

    def _parents(self) -> dict[str, set[int]]:
        parents = defaultdict(set)
        for resource in (worker.resource for worker in self._workers):
            for endpoint, (kind, fields) in _CHILDREN.items():
                if resource.kind == kind and fields & resource.spec.keys() and resource.status.get("id"):
                    parents[endpoint].add(resource.status["id"])
        return parents

    def _visit(self, worker: Worker, look: Callable[[], str]) -> None:
        resource = worker.resource
        if self._is_abandoned:
            return
        label = f"{resource.kind} {resource.namespace}/{resource.name}"
        try:
            why = look()
            if resource.deleting and resource.has_finalizer and not why and not worker.wait_seconds:
                why = "deletion can end"
            if why:
                resource.nudge(why[:200])
                self._done.append(f"{label}: {why}")
        except (Conflict, Gone):
            return
        except KubeError as error:
            self._done.append(f"{label}: {error.message}")
