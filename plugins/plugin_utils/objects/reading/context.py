"""One resource's way to AWX, for a reconcile, the sweep or `belfry check`."""

from collections.abc import Callable
from functools import cached_property

from ...api.common import COMMON_SPEC
from ...api.shapes import Struct
from ...api.variable_limits import InvalidVariables
from ...awx.client import Awx
from ...awx.connection import Connection, read_connection
from ...documents import Json
from ...kube.client import KubeError
from ...kube.resource import Resource
from ...kube.sources import Source
from ...problems import PermanentError, Problem, TransientError, describe_bug
from ...reasons import Trait
from ..secrets.digests import SecretDigests
from .awx_reader import AwxReader
from .cluster_cache import ClusterCache
from .outages import OUTAGE_SECONDS, PING_SECONDS, WaryAwx, asked_timeout, unless_recently_silent

_COMMON = Struct(*COMMON_SPEC)


class ReconcileContext:
    """Without `open_reader`, it connects to AWX by itself."""

    def __init__(
        self,
        resource: Resource,
        cluster: ClusterCache,
        open_reader: Callable[[], AwxReader] | None = None,
        connection_secret: Source | None = None,
    ) -> None:
        self.resource = resource
        self.cluster = cluster
        self.generation = resource.generation
        # What has been learnt for the resource's status. None clears a field.
        self.findings: Json = {}
        # The Events to make once that is stored, as reason and message.
        self.events: list[tuple[str, str]] = []
        # Set if the spec's variables were refused, which is too costly to find out again in every sweep.
        self.refused_generation: int | None = None
        # What an earlier task has found out about the server.
        self.server_answers: Json = {}
        self._open_reader = open_reader or self._connect
        self._connection_secret = connection_secret
        self._own_client: Awx | None = None

    @cached_property
    def connection_secret(self) -> Source:
        name = _COMMON.read_only(self.resource.spec, "spec", "connection_secret")["connection_secret"]
        return self._connection_secret or self.cluster.secret(self.resource.namespace, name)

    @cached_property
    def connection(self) -> Connection:
        return read_connection(self.connection_secret)

    @cached_property
    def timeout(self) -> int:
        return int(_COMMON.read_only(self.resource.spec, "spec", "request_timeout")["request_timeout"])

    @cached_property
    def reader(self) -> AwxReader:
        return self._open_reader()

    @cached_property
    def digests(self) -> SecretDigests:
        return SecretDigests(self.resource.status.get("secrets") or {}, self.generation, self.digest_key)

    @property
    def digest_key(self) -> str:
        return self.connection.authorization + self.connection_secret.uid

    @property
    def failed_calls(self) -> int:
        return self._own_client.failed_calls if self._own_client else 0

    def as_problem(self, error: Exception) -> Problem:
        if isinstance(error, InvalidVariables):
            self.refused_generation = self.generation
        return as_problem(error, vars(self).get("digests"))

    def record(self, fields: Json) -> None:
        """Writes these status fields now, for whoever comes next if this process dies."""
        self.resource.retry_on_conflict(lambda: self.resource.write_status(fields))

    def announce(self) -> None:
        while self.events:
            self.resource.event(*self.events.pop(0))

    def _connect(self) -> AwxReader:
        awx = self._own_client = WaryAwx(self.resource.namespace, self.connection, self.timeout)
        awx.server.answers |= self.server_answers
        if not self.server_answers:
            with unless_recently_silent(self.resource.namespace, self.connection, seconds=OUTAGE_SECONDS):
                awx.greet(asked_timeout([self.resource.spec]) or PING_SECONDS)
        return AwxReader(awx)


def as_problem(error: Exception, digests: SecretDigests | None) -> Problem:
    """Whatever went wrong, in words that are fit for status."""
    if isinstance(error, KubeError):
        return TransientError("ClusterRefused", f"Kubernetes refused the operator: {error.message}")
    if not isinstance(error, Problem):
        return PermanentError("InternalError", describe_bug(error))
    # Our own messages hold no values, and a name may well be part of a secret.
    if digests and error.has(Trait.QUOTES_AWX):
        error.message = digests.scrub(error.message)
    return error
