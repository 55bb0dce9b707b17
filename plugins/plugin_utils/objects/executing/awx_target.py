"""The executor's target in the operator: AWX itself, reached through an awx.awx module or through its API."""

import time
from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass

from ...awx.client import Awx, AwxRefused
from ...awx.naming import place_of
from ...awx.server import GATEWAY
from ...documents import Json
from ...kube.client import Kube
from ...kube.resource import Resource
from ...problems import PermanentError, Problem, TransientError
from ...slots import slot_released
from ..plan import Path, Write, field_names, listed
from ..reading.twins import await_copy
from ..roles.refusals import unsupported_role
from ..secrets.disclosure import without_stored_text
from ..secrets.outputs import write_output
from .executor import put_in_status

_COLLECTION = "awx.awx."
# A pod may take half of this to stop. What takes longer is left to the sweep.
IDLE_SECONDS = 60
POLL_SECONDS = 0.5


def modules_for(steps: Mapping[str, str], known: tuple[str, ...]) -> dict[str, str]:
    """Reads a task's `steps`. Returns each with the short name of its module, or with "" if it goes to the API."""
    for step, way in steps.items():
        if step not in known:
            raise PermanentError("InternalError", f'The plan has no step "{step}". It has {", ".join(known)}.')
        if way != "api" and not str(way).startswith(_COLLECTION):
            raise PermanentError("InternalError", f'The step "{step}" must say `api`, or name an awx.awx module.')
    return {step: "" if way == "api" else way.removeprefix(_COLLECTION) for step, way in steps.items()}


@dataclass
class AwxTarget:
    awx: Awx
    # The object, as messages name it.
    description: str
    # By step: the awx.awx module that builds and sends its requests.
    modules: Mapping[str, str]
    kube: Kube
    # The identity of the resource whose plan this is.
    resource: Json
    take_secret: Callable[[str, str], str]

    def read_secret(self, name: str, key: str) -> str:
        value = self.take_secret(name, key)
        self.awx.redactor.add([value])
        return value

    def send(self, write: Write, path: str, body: Json | None) -> Json:
        try:
            if write.step == "delete_unmanaged":
                from .pruning import check_still_due

                check_still_due(self.awx, self.kube, write)
            if write.busy:
                return self._once_idle(path, *write.busy)
            # The awx.awx modules know only the controller.
            if (module := self.modules.get(write.step)) and not write.endpoint.startswith(GATEWAY):
                from .modules import write_with_module

                return write_with_module(self.awx, module, write, body)
            return self.awx.get(path) if write.method == "GET" else self.awx.write(write.method, path, body)
        except AwxRefused as refusal:
            if write.step in ("delete", "delete_unmanaged") and refusal.status == 404:
                return {}
            raise self._explained(refusal, write) from None

    def write_secret(self, name: str, values: dict[str, str | None]) -> None:
        write_output(self.kube, self.resource, name, values)

    def address(self, path: str) -> str:
        return self.awx.server.address(path)

    def copy_at_controller(self, endpoint: str, original: Json) -> Json | None:
        return await_copy(self.awx, endpoint, original)

    def back_up(self, write: Write) -> None:
        # It brings the export's code, which other reconciles can do without.
        from .pruning import back_up

        back_up(self.awx, self.kube, self.resource, write)

    def remember(self, path: Path, value: Json) -> None:
        resource = Resource.live(self.kube, self.resource)

        def write() -> None:
            status = deepcopy(resource.status)
            put_in_status(status, path, value)
            resource.write_status(status)

        resource.retry_on_conflict(write)

    @slot_released()
    def _once_idle(self, path: str, field: str, busy: tuple[str, ...]) -> Json:
        deadline = time.monotonic() + IDLE_SECONDS
        while (row := self.awx.get(path))[field] in busy:
            if time.monotonic() > deadline:
                raise TransientError("StillBusy", f"Waiting, because {self.description} is still {row[field]}.")
            time.sleep(POLL_SECONDS)
        return row

    def _explained(self, refusal: AwxRefused, write: Write) -> Problem:
        description = self.description
        # AWX says 403 of a credential type that is in use, and of whatever a job used that has only just ended.
        is_busy = "in use" in refusal.complaint or "still processing events" in refusal.complaint
        is_in_use = refusal.status == 409 or (refusal.status == 403 and is_busy)
        if write.step == "delete" and is_in_use:
            return TransientError("InUse", f"Waiting to delete {description}: {refusal.complaint}")
        if write.step in ("prune", "delete_unmanaged") and is_in_use:
            what = f"{listed(field_names([write]))} from {description}"
            return TransientError("InUse", f"Waiting to remove {what}: {refusal.complaint}")
        if refusal.status == 400 and (advice := unsupported_role(refusal.complaint)):
            refusal.reason, refusal.message = "NotSupported", f"{advice} It said: {refusal.complaint}"
        elif refusal.status == 400:
            is_whole = write.step in ("delete", "save", "patch") or not write.changes
            part = description if is_whole else listed(field_names([write]))
            complaint = without_stored_text(refusal.complaint, self.awx, write)
            refusal.message = f"{place_of(write.endpoint)} refused {part}: {complaint} Correct the spec."
        return refusal
