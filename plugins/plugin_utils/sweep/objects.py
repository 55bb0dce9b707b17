"""The sweep over objects and module calls.

It plans each one as a reconcile would. An outcome that needs no write to AWX goes straight into status, so waiting
costs no Ansible run; only a resource with something to write, or with a check too slow for the sweep, is nudged.
"""

import threading
import time
from collections import Counter, defaultdict

from .. import metrics
from ..api.names import NUDGE_ANNOTATION
from ..api.objects import ENDPOINTS
from ..conditions import condition_in
from ..kube.client import Kube
from ..kube.resource import Resource
from ..kube.snapshot import Snapshot
from ..objects.access.review import is_swept
from ..objects.reading.cluster_cache import ClusterCache, PartlyHidden
from .cache import forget_old_caches
from .checks import Check, Checks, overdue_outcome
from .objects_pass import ConnectionPass, keeping_trouble_to, label_of

# After this the sweep ends without the connections that are still at it, so that the next is not late for the others.
SWEEP_SECONDS = 40
# One check gets half of that.
CHECK_SECONDS = 20
OVERDUE_REPORTS_PER_SWEEP = 100

# A connection Secret's namespace and name.
ConnectionKey = tuple[str, str]


def sweep_objects(kube: Kube) -> list[str]:
    cluster = ClusterCache(Snapshot(kube))
    forget_old_caches()
    resources, unreadable = _list_resources(kube, cluster)
    done = [
        f"The objects in namespace {namespace or '*'} were not swept: {why}" for namespace, why in unreadable.items()
    ]
    checks = Checks(quick_seconds=CHECK_SECONDS / 2)
    watched: dict[ConnectionKey, list[Resource]] = defaultdict(list)
    for resource in resources:
        if _needs_checks(resource, checks.of(resource)):
            secret = resource.spec.get("connection_secret") or resource.spec.get("tower_auth_secret")
            watched[resource.namespace, str(secret)].append(resource)
        else:
            checks.of(resource).at = time.time()
    passes = {key: ConnectionPass(cluster, checks, CHECK_SECONDS, done) for key in watched}
    for key, each in passes.items():
        each.resources = [one for one in watched[key] if _is_at_rest(one) and not checks.of(one).is_slow]
    _run_side_by_side({key: each for key, each in passes.items() if each.resources}, done)
    overdue = [one for sharing in watched.values() for one in sharing if checks.of(one).is_overdue]
    _report_overdue(overdue, checks, done)
    for sharing in watched.values():
        _hand_over_slow_check(sharing, checks, done)
    checks.save({resource.uid for resource in resources})
    _publish_metrics(
        resources, overdue, len(unreadable), sum(each.awx.failed_calls for each in passes.values() if each.awx)
    )
    return list(done)


def _list_resources(kube: Kube, cluster: ClusterCache) -> tuple[list[Resource], dict[str | None, str]]:
    """Also returns, by namespace, why some could not be listed."""
    resources: list[Resource] = []
    unreadable: dict[str | None, str] = {}
    for kind in (*ENDPOINTS, "AnsibleModuleCall", "AnsibleAccess"):
        try:
            documents = cluster.documents(kind)
        except PartlyHidden as partly:
            documents = partly.visible
            unreadable = {namespace: error.message for namespace, error in partly.errors.items()} | unreadable
        for document in documents:
            # It is a quarter of the sweep's memory, and no plan reads it.
            document["metadata"].pop("managedFields", None)
        resources += (Resource(kube, document) for document in documents)
    return resources, unreadable


def _needs_checks(resource: Resource, check: Check) -> bool:
    """Whether anything but an edit could change the resource's status."""
    if resource.kind == "AnsibleAccess":
        return is_swept(resource)
    if resource.kind not in ENDPOINTS and resource.status.get("calledGeneration") == resource.generation:
        return False
    is_refused = check.refused_generation == resource.generation and resource.reason == "InvalidSpec"
    return not (is_refused or resource.spec.get("suspend"))


def _is_at_rest(resource: Resource) -> bool:
    """Whether no reconcile of the resource is due or under way."""
    is_handled = resource.annotations.get(NUDGE_ANNOTATION) == resource.status.get("lastHandledReconcile")
    return is_handled and resource.status.get("observedGeneration") == resource.generation


def _run_side_by_side(passes: dict[ConnectionKey, ConnectionPass], done: list[str]) -> None:
    threads = {key: threading.Thread(target=each.run, daemon=True) for key, each in passes.items()}
    deadline = time.monotonic() + SWEEP_SECONDS
    for thread in threads.values():
        thread.start()
    for (namespace, secret), thread in threads.items():
        thread.join(max(0.0, deadline - time.monotonic()))
        if thread.is_alive():
            late = passes[namespace, secret]
            done.append(
                f"Secret {namespace}/{secret}: {late.visited} of its {len(late.resources)} resources were checked "
                f"within {SWEEP_SECONDS} s. The next sweep begins with the others."
            )
            late.abandon()


def _hand_over_slow_check(sharing: list[Resource], checks: Checks, done: list[str]) -> None:
    """A reconcile has minutes. One at a time for a connection, so that a slow AWX cannot take every slot."""
    slow = [each for each in sharing if checks.of(each).is_slow or checks.of(each).is_cut_short]
    due = [each for each in slow if checks.of(each).needs_a_reconcile and _is_at_rest(each)]
    # One whose reconciles never end must not keep the others from theirs.
    if due and all(_is_at_rest(each) or checks.of(each).is_overdue for each in slow):
        resource = min(due, key=lambda each: checks.of(each).at)
        with keeping_trouble_to(resource, done):
            resource.nudge("its check is too slow for the sweep")
            done.append(f"{label_of(resource)}: its check is too slow for the sweep, so a reconcile does it")


def _report_overdue(overdue: list[Resource], checks: Checks, done: list[str]) -> None:
    room = OVERDUE_REPORTS_PER_SWEEP
    for resource in overdue:
        with keeping_trouble_to(resource, done):
            if room and (outcome := overdue_outcome(resource, checks.of(resource))):
                room -= 1
                resource.report(outcome)
                checks.of(resource).overdue_generation = resource.generation
                done.append(f"{label_of(resource)}: its check is overdue")


def _publish_metrics(resources: list[Resource], overdue: list[Resource], unreadable: int, failed_calls: int) -> None:
    def by_kind(some: list[Resource]) -> dict[str, float]:
        counts = Counter(resource.kind for resource in some)
        return {metrics.labels(kind=kind): counts[kind] for kind in ENDPOINTS}

    unready = [each for each in resources if condition_in(each.status, "Ready").get("status") != "True"]
    with metrics.updating() as values:
        values.replace("belfry_objects_not_ready", by_kind(unready))
        values.replace("belfry_objects_check_overdue", by_kind(overdue))
        values.replace("belfry_unreadable_namespaces", {"": unreadable})
        values.add("belfry_awx_errors_total", failed_calls)
