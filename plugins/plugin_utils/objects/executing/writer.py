"""A role's task that writes: it runs the executor on AWX, and keeps what went wrong for the report."""

import contextlib
from collections.abc import Container, Iterator, Mapping
from itertools import dropwhile

from ... import metrics
from ...awx.client import AwxRefused
from ...awx.connection import read_connection
from ...documents import Json, digest
from ...kube.client import Kube
from ...kube.resource import Gone
from ...kube.sources import Source
from ...problems import PermanentError, Problem, TransientError
from ..plan import RECORD, STEPS, Write
from ..reading.cluster_cache import ClusterCache
from ..reading.context import as_problem
from ..reading.outages import WaryAwx
from ..secrets.digests import SecretDigests
from .awx_target import AwxTarget, modules_for
from .executor import Execution, execute
from .progress import Progress, attempt_digest
from .retry import retry_record


class Writer:
    """Trouble goes into `progress`, for the last task to report: the runtime retries a failed task at once."""

    def __init__(self, kube: Kube, progress: Progress) -> None:
        self._kube = kube
        self._progress = progress
        self._cluster = ClusterCache(kube)
        self._digests = SecretDigests({}, progress.generation, "")
        self._awx: WaryAwx | None = None

    def perform(self, steps: Mapping[str, str]) -> int:
        """Returns how many writes it made. `steps` has each step to take, with `api` or with its awx.awx module."""
        progress, modules = self._progress, modules_for(steps, STEPS)
        began = progress.done
        if progress.pending and not progress.failure:
            with self._keeping_trouble():
                _check_order(progress.pending, steps)
                execute(progress, self._target(modules), steps)
        return progress.done - began

    def call_module(self, name: str, arguments: Json) -> Json:
        """For a task that a role adds to the plan's own."""
        from .user_module import UserModule

        with self._keeping_trouble():
            return {} if self._progress.failure else self.awx.redactor.value(UserModule(self.awx, arguments).run(name))
        return {}

    @property
    def awx(self) -> WaryAwx:
        if not self._awx:
            given = self._progress.connection
            connection = read_connection(self._secret(given["secret"], given["version"]))
            self._awx = WaryAwx(self._progress.resource["metadata"]["namespace"], connection, given["timeout"])
            self._awx.server.answers |= given["server"]
        return self._awx

    def _target(self, modules: Mapping[str, str]) -> AwxTarget:
        progress = self._progress
        return AwxTarget(self.awx, progress.description, modules, self._kube, progress.resource, self._take_secret)

    @contextlib.contextmanager
    def _keeping_trouble(self) -> Iterator[None]:
        try:
            yield
        except Gone:
            raise
        except Exception as error:
            self._fail(as_problem(error, self._digests))
        finally:
            metrics.count("belfry_awx_errors_total", self._awx.failed_calls if self._awx else 0)

    def _secret(self, name: str, version: str) -> Source:
        secret = self._cluster.secret(self._progress.resource["metadata"]["namespace"], name)
        if secret.version != version:
            raise TransientError(
                "SecretChanged", f"{secret} changed while {self._progress.description} was being written."
            )
        return secret

    def _take_secret(self, name: str, key: str) -> str:
        return self._digests.take(self._secret(name, self._progress.secret_versions[name]), key)

    def _fail(self, problem: Problem) -> None:
        progress = self._progress
        if isinstance(problem, PermanentError):
            with contextlib.suppress(Problem):
                self._undo()
        pending = progress.pending
        if pending and pending[0].rescue:
            problem = self._rescued(problem, pending[0].rescue)
        if pending and pending[0].if_stopped:
            problem.message += f" {pending[0].if_stopped}"
        attempt = attempt_digest(progress.circumstances, pending)
        progress.failure = retry_record(problem, attempt, progress.previous_retry)
        # Unless AWX refused it, the write that failed may have been made.
        unmade = pending if isinstance(problem, AwxRefused) and problem.status < 500 else pending[1:]
        if ungranted := [digest(change) for write in unmade if write.step == "roles" for change in write.changes]:
            progress.failure["ungranted"] = ungranted

    def _rescued(self, problem: Problem, rescue: list[Write]) -> Problem:
        """Each further try would stop the object again, so a refusal is not repeated merely because time has passed."""
        try:
            execute(Execution(writes=rescue), self._target({}))
        except Problem as second:
            return TransientError(problem.reason, f"{problem.message} It is still stopped: {second.message}")
        message = f"{problem.message} It was started again with the settings that the server has."
        if isinstance(problem, TransientError):
            return TransientError(problem.reason, message, problem.retry_after)
        return PermanentError(problem.reason, message)

    def _undo(self) -> None:
        """AWX has refused a write for good, so what is of no use without it goes."""
        progress = self._progress
        if progress.is_draft and progress.record and "name" in (each.step for each in progress.pending):
            self.awx.delete(f"{progress.resource['endpoint']}/{progress.record}/")
            del progress.ids[RECORD]
            progress.done = 0
            return
        if not progress.pending:
            return
        step = progress.pending[0].step
        made = [write for write in progress.writes[: progress.done] if write.step == step]
        for write in reversed(made) if all(write.is_scaffolding for write in made) else ():
            if write.creates:
                self.awx.delete(f"{write.endpoint}/{progress.ids[write.creates]}/")
            progress.done -= 1


def _check_order(pending: list[Write], steps: Container[str]) -> None:
    """A task must not begin if it would have to pass over a step that is not its own."""
    rest = list(dropwhile(lambda write: write.step in steps, pending))
    if early := next((write.step for write in rest if write.step in steps), None):
        raise PermanentError("InternalError", f'The role must have the step "{rest[0].step}" before "{early}".')
