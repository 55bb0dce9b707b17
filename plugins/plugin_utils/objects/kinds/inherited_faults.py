"""An upgrade writes nothing to AWX, so a fault that was there before it is reported, and left until the next edit."""

from ...api.objects.templates import INHERITED_FAULTS
from ..plan import Plan
from ..planning.awx_object import AwxObject


def is_inherited(awx_object: AwxObject, fault: str) -> bool:
    """A resource without the list in its status has not been looked at yet, so every fault found is inherited."""
    recorded = awx_object.resource.status.get(INHERITED_FAULTS.name)
    return awx_object.keeps_inherited_faults and (recorded is None or fault in recorded)


def leaving_faults(warnings: dict[str, str]) -> Plan:
    """For all the inherited faults that an object still has, each with its warning, if it has one."""
    return Plan(findings={INHERITED_FAULTS.name: sorted(warnings)}, warnings=list(filter(None, warnings.values())))
