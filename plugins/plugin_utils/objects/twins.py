"""Behind a platform gateway, an organization, a team or a user has two records, with different ids.

The gateway's is the original, and the controller gets its copy a little later. References, `status.id` and a plan's
`row` are the controller's. `endpoint` is `organizations`, `teams` or `users` throughout.
"""

from ..api.objects import name_field
from ..awx.naming import noun
from ..awx.server import GATEWAY
from ..documents import Json
from ..problems import PermanentError
from .awx_reader import AwxReader
from .plan import New, Plan

# As RECORD, for the id that the gateway gives a new record.
GATEWAY_RECORD = New("gateway_record")


def ansible_id(row: Json) -> str | None:
    """What both records have in common."""
    identifier: str | None = (row.get("summary_fields", {}).get("resource") or {}).get("ansible_id")
    return identifier


def at_gateway(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    """The gateway's record for this one of the controller."""
    return _twin(reader, GATEWAY + endpoint, row)


def at_controller(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    """The controller's record for this one of the gateway, or None if it has not arrived yet."""
    return _twin(reader, endpoint, row)


def gateway_id(reader: AwxReader, endpoint: str, row: Json) -> int:
    """The id by which the gateway knows this record of the controller."""
    if twin := at_gateway(reader, endpoint, row):
        return int(twin["id"])
    raise PermanentError(
        "NotAtGateway",
        f'The controller has {noun(endpoint)} "{row[name_field(endpoint)]}", but the platform gateway does not, or '
        "this user may not see it there. Create it at the gateway, or give this user a role on it.",
    )


def gateway_record(reader: AwxReader, endpoint: str, plan: Plan) -> int | str:
    """As `plan.record`, for a write to the gateway. It also stands for a record that the plan has yet to create."""
    return gateway_id(reader, endpoint, plan.row) if plan.row else GATEWAY_RECORD


def _twin(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    identifier = ansible_id(row)
    if not identifier:
        return None
    # By name first, which the sweep answers from a bulk read. The names differ only while a rename is on its way.
    namesakes = reader.named(endpoint, row[name_field(endpoint)])
    if twin := next((each for each in namesakes if ansible_id(each) == identifier), None):
        return twin
    return next(reader.awx.list(f"{endpoint}/", {"resource__ansible_id": identifier}), None)
