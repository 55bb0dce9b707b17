"""An upgrade writes nothing to AWX, so a fault that was there before it is reported, and left until the next edit."""

from ...api.objects.templates import INHERITED_FAULTS
from ..planning.awx_object import AwxObject


class InheritedFaults:
    """A resource without the list in its status has not been looked at yet, so every fault found is inherited."""

    def __init__(self, awx_object: AwxObject) -> None:
        self._object = awx_object
        self._recorded: list[str] | None = awx_object.resource.status.get(INHERITED_FAULTS.name)
        self._found: set[str] = set()

    def covers(self, fault: str) -> bool:
        is_old = self._recorded is None or fault in self._recorded
        if is_old and self._object.may_write and not self._object.is_edited:
            self._found.add(fault)
        return fault in self._found

    def record(self) -> None:
        """Call it once every fault has been asked about."""
        self._object.findings[INHERITED_FAULTS.name] = sorted(self._found)
