"""One resource's way to AWX, and its status. Objects and module calls share this."""

from collections.abc import Callable
from functools import cached_property

from ..api.common import COMMON_SPEC
from ..api.names import NUDGE_ANNOTATION
from ..api.shapes import Struct
from ..awx.client import Awx
from ..awx.connection import Connection, read_connection
from ..awx.transport import NoReply, NotSent
from ..conditions import Outcome, Phase
from ..documents import Json
from ..kube.client import KubeError
from ..kube.resource import Resource
from ..kube.sources import Source
from ..problems import Passing, Problem, Refused, describe_bug
from .ledger import Ledger
from .outages import PING_SECONDS, asked_timeout, unless_recently_silent
from .surroundings import Surroundings
from .view import View

READ_ATTEMPTS = 3
# Unless the sweep reaches that AWX sooner.
OUTAGE_SECONDS = 120
SUSPENDED = Outcome(Phase.WAITING, "Suspended", "Paused. Remove spec.suspend to go on.")
_COMMON = Struct(*COMMON_SPEC)


def live_view(connection: Connection, timeout: float) -> View:
    return View(Awx(connection, timeout=timeout, read_attempts=READ_ATTEMPTS))


class Session:
    """In the sweep, `open_view` gives a view that many sessions share."""

    def __init__(
        self,
        resource: Resource,
        surroundings: Surroundings,
        open_view: Callable[[Connection, float], View] = live_view,
    ) -> None:
        self.resource = resource
        self.surroundings = surroundings
        self.in_sweep = open_view is not live_view
        self.generation = resource.generation
        # What this session has learnt for the resource's status. None clears a field.
        self.findings: Json = {}
        self._nudge = resource.annotations.get(NUDGE_ANNOTATION)
        self._open_view = open_view
        self._failed_pings = 0

    @cached_property
    def connection_secret(self) -> Source:
        name = _COMMON.read_only(self.resource.spec, "spec", "connection_secret")["connection_secret"]
        return self.surroundings.secret(self.resource.namespace, name)

    @cached_property
    def connection(self) -> Connection:
        return read_connection(self.connection_secret)

    @cached_property
    def view(self) -> View:
        timeout = _COMMON.read_only(self.resource.spec, "spec", "request_timeout")["request_timeout"]
        view = self._open_view(self.connection, timeout)
        if not self.in_sweep:
            self._check_reachable(view)
        return view

    def _check_reachable(self, view: View) -> None:
        try:
            with unless_recently_silent(self.resource.namespace, self.connection, seconds=OUTAGE_SECONDS):
                view.awx.greet(asked_timeout([self.resource.spec]) or PING_SECONDS)
        finally:
            self._failed_pings = view.awx.failed_calls

    @cached_property
    def ledger(self) -> Ledger:
        key = self.connection.authorization + self.connection_secret.uid
        return Ledger(self.resource.status.get("secrets") or {}, self.generation, key)

    @property
    def failed_calls(self) -> int:
        return self.view.awx.failed_calls if "view" in vars(self) else self._failed_pings

    def as_problem(self, error: Exception) -> Problem:
        """Whatever went wrong, in words that are fit for status."""
        if isinstance(error, KubeError):
            return Passing("ClusterRefused", f"Kubernetes refused the operator: {error.message}")
        if not isinstance(error, Problem):
            return Refused("InternalError", describe_bug(error))
        # Only these quote AWX. Our own messages hold no values, and a name may well be part of a secret.
        if error.reason in ("AwxRefused", "Forbidden", "ModuleFailed", "InUse") and "ledger" in vars(self):
            error.message = self.ledger.scrub(error.message)
        return error

    def problem_of_review(self, error: Exception) -> Problem:
        """In the sweep, an AWX that stops answering ends the pass over its resources instead of failing each."""
        if self.in_sweep and isinstance(error, NoReply | NotSent):
            raise error
        return self.as_problem(error)

    def record(self, fields: Json) -> None:
        """Writes these status fields now, for whoever comes next if this process dies."""
        self.resource.insist(lambda: self.resource.write_status(fields))

    def report(self, outcome: Outcome) -> None:
        if self.in_sweep:
            # A Conflict means that a reconcile has been there since, and knows better.
            self.resource.report(outcome, self.findings)
            return

        def write() -> None:
            if self.resource.generation == self.generation:
                self.resource.report(outcome, self.findings | {"lastHandledReconcile": self._nudge})
            else:
                self.resource.write_status(self.findings)

        self.resource.insist(write)
