"""Making the writes of one step of a plan."""

import contextlib
from collections.abc import Iterator
from copy import deepcopy

from ... import metrics
from ...api.objects import name_field
from ...awx.client import AwxRefused
from ...awx.connection import read_connection
from ...awx.server import GATEWAY
from ...documents import Json
from ...kube.client import Kube
from ...kube.resource import Gone, Resource
from ...kube.sources import Source
from ...problems import PermanentError, Problem, TransientError
from ..plan import RECORD, STEPS, Path, Write, digest, field_names, listed, path_of
from ..reading.cluster_cache import ClusterCache
from ..reading.context import as_problem
from ..reading.outages import WaryAwx
from ..reading.twins import GATEWAY_RECORD, SHARED_ENDPOINTS, await_copy
from ..roles.refusals import unsupported_role
from ..secrets.digests import SecretDigests
from ..secrets.disclosure import without_stored_text
from ..secrets.references import with_secrets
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

    def perform(self, step: str, module: str = "") -> int:
        """Returns how many writes it made. With `module`, that awx.awx module builds and sends each request."""
        progress = self._progress
        if step not in STEPS:
            raise PermanentError("InternalError", f'A plan has no step "{step}". It has {", ".join(STEPS)}.')
        pending = [] if progress.failure else progress.writes[progress.done :]
        began = progress.done
        with self._keeping_trouble():
            if any(write.step == step for write in pending) and pending[0].step != step:
                raise PermanentError(
                    "InternalError", f'The role must have the step "{pending[0].step}" before "{step}".'
                )
            # By position, because a write may take later ones out of the plan.
            while pending and progress.done < len(progress.writes) and progress.writes[progress.done].step == step:
                self._make(progress.writes[progress.done], module)
                progress.done += 1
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

    def _make(self, write: Write, module: str) -> None:
        ids = self._progress.ids
        body = with_secrets(write, self._read_secret)
        if write.ids:
            body = (body or {}) | {field: ids[new] for field, new in write.ids.items()}
        record = ids[write.record] if isinstance(write.record, str) else write.record
        try:
            # The awx.awx modules know only the controller.
            if module and not write.endpoint.startswith(GATEWAY):
                from .modules import write_with_module

                reply = write_with_module(self.awx, module, write, body)
            else:
                reply = self.awx.write(write.method, path_of(write, record), body)
        except AwxRefused as refusal:
            if write.step == "delete" and refusal.status == 404:
                return
            raise self._explained(refusal, write) from None
        if _names_at_gateway(write):
            self._follow_to_controller(write, reply)
        elif write.creates:
            ids[write.creates] = reply["id"]
        if write.remember:
            self._remember(*write.remember, reply["id"])

    def _follow_to_controller(self, write: Write, original: Json) -> None:
        progress = self._progress
        copy = await_copy(self.awx, write.endpoint.removeprefix(GATEWAY), original)
        if not write.creates:
            return
        progress.ids[GATEWAY_RECORD] = original["id"]
        if copy:
            progress.ids[RECORD] = copy["id"]
        else:
            # The writes that need the controller's id are planned again once there is one.
            progress.writes = [each for each in progress.writes if RECORD not in (each.record, *each.ids.values())]

    def _explained(self, refusal: AwxRefused, write: Write) -> Problem:
        description = self._progress.description
        # AWX says 403 of a credential type that is in use, and of whatever a job used that has only just ended.
        is_busy = "in use" in refusal.complaint or "still processing events" in refusal.complaint
        is_in_use = refusal.status == 409 or (refusal.status == 403 and is_busy)
        if write.step == "delete" and is_in_use:
            return TransientError("InUse", f"Waiting to delete {description}: {refusal.complaint}")
        if write.step == "prune" and is_in_use:
            what = f"{listed(field_names([write]))} from {description}"
            return TransientError("InUse", f"Waiting to remove {what}: {refusal.complaint}")
        if refusal.status == 400 and (advice := unsupported_role(refusal.complaint)):
            refusal.reason, refusal.message = "NotSupported", f"{advice} It said: {refusal.complaint}"
        elif refusal.status == 400:
            is_whole = write.step in ("delete", "save", "patch") or not write.changes
            part = description if is_whole else listed(field_names([write]))
            complaint = without_stored_text(refusal.complaint, self.awx, write)
            refusal.message = f"AWX refused {part}: {complaint} Correct the spec."
        return refusal

    def _secret(self, name: str, version: str) -> Source:
        secret = self._cluster.secret(self._progress.resource["metadata"]["namespace"], name)
        if secret.version != version:
            raise TransientError(
                "SecretChanged", f"{secret} changed while {self._progress.description} was being written."
            )
        return secret

    def _read_secret(self, name: str, key: str) -> str:
        value = self._digests.take(self._secret(name, self._progress.secret_versions[name]), key)
        self.awx.redactor.add([value])
        return value

    def _remember(self, path: Path, value: Json, number: int) -> None:
        resource = Resource.live(self._kube, self._progress.resource)

        def write() -> None:
            holder = status = deepcopy(resource.status)
            for key in path[:-1]:
                holder = holder.setdefault(key, {})
            holder[path[-1]] = value | {"id": number}
            resource.write_status(status)

        resource.retry_on_conflict(write)

    def _fail(self, problem: Problem) -> None:
        progress = self._progress
        if isinstance(problem, PermanentError):
            with contextlib.suppress(Problem):
                self._undo()
        pending = progress.writes[progress.done :]
        if pending and pending[0].if_stopped:
            problem.message += f" {pending[0].if_stopped}"
        attempt = attempt_digest(progress.circumstances, pending)
        progress.failure = retry_record(problem, attempt, progress.previous_retry)
        # Unless AWX refused it, the write that failed may have been made.
        unmade = pending if isinstance(problem, AwxRefused) and problem.status < 500 else pending[1:]
        if ungranted := [digest(change) for write in unmade if write.step == "roles" for change in write.changes]:
            progress.failure["ungranted"] = ungranted

    def _undo(self) -> None:
        """AWX has refused a write for good, so what is of no use without it goes."""
        progress = self._progress
        if progress.is_draft and progress.record and "name" in (each.step for each in progress.writes[progress.done :]):
            self.awx.delete(f"{progress.resource['endpoint']}/{progress.record}/")
            del progress.ids[RECORD]
            progress.done = 0
            return
        if progress.done == len(progress.writes):
            return
        step = progress.writes[progress.done].step
        made = [write for write in progress.writes[: progress.done] if write.step == step]
        for write in reversed(made) if all(write.is_scaffolding for write in made) else ():
            if write.creates:
                self.awx.delete(f"{write.endpoint}/{progress.ids[write.creates]}/")
            progress.done -= 1


def _names_at_gateway(write: Write) -> bool:
    """Whether it creates or renames a record that the gateway will pass on to the controller."""
    is_shared = write.endpoint in (GATEWAY + each for each in SHARED_ENDPOINTS)
    return is_shared and not write.relation and name_field(write.endpoint) in (write.body or {})
