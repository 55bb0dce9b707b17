"""One sweep's checks of the resources that share a connection Secret."""

import contextlib
import time
from collections import defaultdict
from collections.abc import Iterator

from ..api.objects import ENDPOINTS
from ..awx.client import PAGE_SIZE
from ..awx.connection import Connection
from ..awx.transport import NoReply, NotSent
from ..conditions import Phase
from ..documents import digest
from ..kube.client import Conflict, KubeError
from ..kube.resource import Gone, Resource
from ..objects.kinds.unmanaged import CONTENTS
from ..objects.reading.cluster_cache import ClusterCache
from ..objects.reading.context import ReconcileContext
from ..objects.reading.outages import PING_SECONDS, asked_timeout, unless_recently_silent
from ..objects.reporting.review import Review
from ..problems import Problem, TransientError, describe_bug, pause_after
from .bulk_reader import BulkAwxReader, Parents
from .cache import REREAD_PER_SWEEP, SweepCache
from .checks import Checks
from .objects_client import OutOfTime, Postponed, SweepAwx
from .objects_report import review_resource, settle_or_explain
from .schedule_runs import ScheduleRuns
from .verdicts import Verdicts

MAX_PAUSE_SECONDS = 50
# By some children's endpoint and parent field: the kind of their parents, and the spec fields that declare them.
_CHILDREN = {
    ("hosts", "inventory"): ("AnsibleInventory", {"hosts", "groups", "from_cluster", "exclusive"}),
    ("groups", "inventory"): ("AnsibleInventory", {"hosts", "groups", "from_cluster", "exclusive"}),
    ("inventory_sources", "inventory"): ("AnsibleInventory", {"sources", "exclusive", "sync_revision"}),
    **{(endpoint, "organization"): ("AnsibleOrganization", {"unmanaged"}) for endpoint in CONTENTS},
    ("workflow_job_template_nodes", "workflow_job_template"): ("WorkflowTemplate", {"workflow_nodes"}),
    ("gateway/authenticator_maps", "authenticator"): ("AnsibleAuthenticator", {"maps"}),
    ("credential_input_sources", "target_credential"): ("AnsibleCredential", {"input_sources"}),
}


@contextlib.contextmanager
def keeping_trouble_to(resource: Resource, done: list[str]) -> Iterator[None]:
    """Whatever goes wrong with one resource, the sweep notes it and goes on. AWX's silence is left to the caller."""
    try:
        yield
    except (Conflict, Gone):
        return
    except (NoReply, NotSent):
        raise
    except (KubeError, Problem) as error:
        done.append(f"{label_of(resource)}: {error.message}")
    except Exception as error:
        done.append(f"{label_of(resource)}: {describe_bug(error)}")


def label_of(resource: Resource) -> str:
    return f"{resource.kind} {resource.namespace}/{resource.name}"


class ConnectionPass:
    """Each check may take `check_seconds`."""

    def __init__(self, cluster: ClusterCache, checks: Checks, check_seconds: float, done: list[str]) -> None:
        self.resources: list[Resource] = []
        self.awx: SweepAwx | None = None
        self.visited = 0
        self._cluster = cluster
        self._checks = checks
        self._check_seconds = check_seconds
        self._done = done
        self._verdicts: Verdicts | None = None
        self._cache: SweepCache | None = None
        self._schedule_runs: ScheduleRuns | None = None
        self._is_abandoned = False
        # The resource that is being checked, since when, and what the cache had learnt by then.
        self._current: tuple[Resource, float, int] | None = None

    def run(self) -> None:
        # Longest untried first, so that each has its turn however short the time. Last, those that may hang again.
        self.resources.sort(key=lambda each: (self._checks.of(each).has_hung, self._checks.of(each).tried))
        try:
            self._sweep(ReconcileContext(self.resources[0], self._cluster))
        except Problem as problem:
            for resource in self.resources:
                self._report(resource, problem)
        except Exception as error:
            self._done.append(error.message if isinstance(error, KubeError) else describe_bug(error))

    def abandon(self) -> None:
        """Called from the sweep's own thread, when its time is up."""
        self._is_abandoned = True
        if current := self._current:
            resource, began, learnt = current
            # A check that began late has had no fair try, and goes first next time.
            if not self.visited or time.monotonic() - began >= self._check_seconds:
                self._note_cut_short(resource, learnt)
        elif not self._verdicts:
            self._checks.of(min(self.resources, key=lambda each: self._checks.of(each).at)).is_cut_short = True
        if self.awx:
            self.awx.deadline = 0
        self._save_cache()

    def _sweep(self, first: ReconcileContext) -> None:
        """Raises the trouble that concerns all the connection's resources."""
        namespace, secret = first.resource.namespace, first.connection_secret
        cache = self._cache = SweepCache(digest(namespace, secret.name, secret.version))
        if time.time() < cache.not_before:
            return
        try:
            awx = self._connect(namespace, first.connection, cache)
            cache.standing.is_large |= len(self.resources) > PAGE_SIZE
            reader = BulkAwxReader(awx, cache, self._parents())
            self._verdicts = Verdicts(awx, reader, self._cluster, cache, first.digest_key)
            self._schedule_runs = ScheduleRuns(awx, cache.schedule_runs, self.resources)
            self._verdicts.catch_up()
            postponed = [resource for resource in self.resources if not self._check(resource, awx, cache)]
            awx.postpones = False
            for resource in postponed:
                self._check(resource, awx, cache)
            cache.failures, cache.not_before = 0, 0.0
        except TransientError as problem:
            cache.failures += 1
            pause = pause_after(cache.failures, problem, first=2, longest=MAX_PAUSE_SECONDS)
            cache.not_before = time.time() + (pause if cache.failures > 1 else problem.retry_after)
            # One bad moment is not worth a status write and an Event for every resource.
            if cache.failures > 1:
                raise
        finally:
            if not self._is_abandoned:
                self._save_cache()

    def _connect(self, namespace: str, connection: Connection, cache: SweepCache) -> SweepAwx:
        timeout = asked_timeout(resource.spec for resource in self.resources)
        awx = self.awx = SweepAwx(namespace, connection, timeout or 30, cache.hung)
        # The sweep always asks, so it is the one that finds an outage to be over.
        with unless_recently_silent(namespace, connection, seconds=0):
            awx.greet(timeout or PING_SECONDS)
        try:
            awx.get_briefly("me/")
        except (NoReply, NotSent) as problem:
            if _concerns_all(problem):
                raise
        return awx

    def _check(self, resource: Resource, awx: SweepAwx, cache: SweepCache) -> bool:
        """False if it has to wait until the others are done."""
        if self._is_abandoned:
            return True
        check, began, learnt, failed_calls = self._checks.of(resource), time.monotonic(), cache.learnt, awx.failed_calls
        self._current, awx.deadline = (resource, began, learnt), began + self._check_seconds
        try:
            self._visit(resource)
            check.failures, check.has_hung = 0, False
        except Postponed:
            return False
        except OutOfTime:
            if self._is_abandoned:
                return True
            self._note_cut_short(resource, learnt)
        except TransientError as problem:
            # If not even `me/` has answered, it is not this endpoint that is down.
            if _concerns_all(problem) or not awx.has_answered:
                raise
            check.failures += 1
            check.has_hung |= awx.has_hung and awx.failed_calls > failed_calls
            # As for the whole connection, one bad moment changes no status.
            if check.failures > 1:
                self._report(resource, problem)
        finally:
            self._current = None
        check.tried = time.time()
        self.visited += 1
        return True

    def _note_cut_short(self, resource: Resource, learnt_before: int) -> None:
        """A check that has added to the cache will get further next time."""
        assert self._cache
        check = self._checks.of(resource)
        check.note_cut_short(is_hopeless=self._cache.learnt - learnt_before <= REREAD_PER_SWEEP)
        check.tried = time.time()
        self._done.append(f"{label_of(resource)}: its check did not end within {self._check_seconds:g} s")

    def _visit(self, resource: Resource) -> None:
        """Reviews the resource, unless nothing has changed that its last review rested on."""
        assert self._verdicts
        assert self._schedule_runs
        with keeping_trouble_to(resource, self._done):
            if self._verdicts.stands_for(resource):
                if last_run := self._schedule_runs.status_of(resource, {"id": resource.status.get("id")}):
                    resource.write_status(last_run)
                self._checks.of(resource).note_done(None)
                return
            version = resource.version
            with self._verdicts.noting() as (reader, cluster):
                context = ReconcileContext(resource, cluster, lambda: reader)
                # Reading the Secret again for each resource would be an eighth of a plan's cost.
                context.connection = reader.awx.connection
                review = review_resource(context)
            # The caller decides about a request that failed, because it knows whether the last one did too.
            if review.problem and _is_silence(review.problem):
                raise review.problem
            context.findings |= self._schedule_runs.status_of(resource, context.findings)
            self._settle(context, review)
            if review.outcome and review.outcome.phase is Phase.READY and resource.version == version:
                self._verdicts.keep(resource)

    def _report(self, resource: Resource, problem: Problem) -> None:
        """Reports the trouble that prevents a review."""
        if not self._is_abandoned:
            with keeping_trouble_to(resource, self._done):
                self._settle(ReconcileContext(resource, self._cluster), Review(problem=problem))

    def _settle(self, context: ReconcileContext, review: Review) -> None:
        resource = context.resource
        if why := settle_or_explain(context, review):
            resource.nudge(why[:200])
            self._done.append(f"{label_of(resource)}: {why}")
        self._checks.of(resource).note_done(context.refused_generation)

    def _save_cache(self) -> None:
        if self._cache:
            if self.awx and self._verdicts:
                self._cache.hung = sorted({*self.awx.hung, self.awx.awaited} - {""})
            self._cache.save()

    def _parents(self) -> Parents:
        parents: Parents = defaultdict(dict)
        for resource in self.resources:
            if resource.kind in ENDPOINTS and (number := resource.status.get("id")):
                parents[ENDPOINTS[resource.kind], "id"][number] = None
                for children, (kind, fields) in _CHILDREN.items():
                    if resource.kind == kind and fields & resource.spec.keys():
                        parents[children][number] = None
        return parents


def _is_silence(problem: Problem) -> bool:
    return isinstance(problem, NoReply | NotSent) or problem.reason == "ClusterUnavailable"


def _concerns_all(problem: TransientError) -> bool:
    """AWX takes no connection, or has asked this user to slow down."""
    return isinstance(problem, NotSent) and (problem.reason == "AwxUnreachable" or problem.retry_after > 0)
