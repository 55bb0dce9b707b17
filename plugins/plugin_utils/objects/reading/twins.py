"""Behind a platform gateway, an organization, a team or a user has two records, with different ids.

The gateway's is the original, and the controller gets its copy a little later. References, `status.id` and a plan's
`row` are the controller's. `endpoint` is `organizations`, `teams` or `users` throughout.
"""

import contextlib
import time

from ...api.objects import name_field
from ...awx.client import Awx, AwxRefused
from ...awx.naming import noun
from ...awx.server import EDA, GATEWAY
from ...documents import Json
from ...problems import Problem, TransientError
from ...slots import slot_released
from ..plan import New
from .awx_reader import AwxReader

# As RECORD, for the id that the gateway gives a new record.
GATEWAY_RECORD = New("gateway_record")
# A copy usually arrives within the first pauses. After the last, it is the sweep that waits for it.
PAUSES_FOR_COPY = (0.0, 0.2, 0.4, 0.8, 1.6)


def ansible_id(row: Json) -> str | None:
    """What both records have in common."""
    identifier: str | None = (row.get("summary_fields", {}).get("resource") or {}).get("ansible_id")
    return identifier


def at_gateway(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    """The gateway's record for this one of the controller."""
    return find_twin(reader, GATEWAY + endpoint, row[name_field(endpoint)], ansible_id(row))


def at_controller(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    """The controller's record for this one of the gateway, or None if it has not arrived yet."""
    return find_twin(reader, endpoint, row[name_field(endpoint)], ansible_id(row))


def gateway_id(reader: AwxReader, endpoint: str, row: Json) -> int:
    """The id by which the gateway knows this record of the controller."""
    if twin := at_gateway(reader, endpoint, row):
        return int(twin["id"])
    raise TransientError(
        "NotAtGateway",
        f'The controller has {noun(endpoint)} "{row[name_field(endpoint)]}", but the platform gateway does not, or '
        "this user may not see it there. Create it at the gateway, or give this user a role on it.",
    )


def at_eda(reader: AwxReader, endpoint: str, row: Json) -> Json | None:
    """Event-Driven Ansible's copy of this record of the controller, or None if it has not arrived yet."""
    return find_twin(reader, EDA + endpoint, row[name_field(endpoint)], ansible_id(row))


def eda_id(reader: AwxReader, endpoint: str, row: Json) -> int:
    if twin := at_eda(reader, endpoint, row):
        return int(twin["id"])
    raise TransientError(
        "NotAtEda",
        f'Waiting for the platform gateway to pass {noun(endpoint)} "{row[name_field(endpoint)]}" on to Event-Driven '
        "Ansible. If that takes more than 15 minutes, this user may not see it there.",
    )


def await_copy(awx: Awx, endpoint: str, original: Json) -> Json | None:
    """Gives a record that was just created or renamed at the gateway a moment to reach the controller."""
    query = {name_field(endpoint): original[name_field(endpoint)]}
    # The write has succeeded, whatever becomes of this.
    with slot_released(), contextlib.suppress(Problem):
        for pause in PAUSES_FOR_COPY:
            time.sleep(pause)
            for row in awx.list(f"{endpoint}/", query):
                if ansible_id(row) == ansible_id(original):
                    return row
    return None


def is_on_its_way(reader: AwxReader, endpoint: str, name: str) -> bool:
    """Whether the gateway has a record of this name that the controller does not know by it yet. For any endpoint."""
    if not reader.awx.server.home_of(endpoint):
        return False
    arrived = set(map(ansible_id, reader.named(endpoint, name)))
    try:
        return any(ansible_id(row) not in arrived for row in reader.named(GATEWAY + endpoint, name))
    except AwxRefused:
        # A token of the controller's own is enough for the object that asks.
        return False


def not_at_controller(what: str) -> str:
    return (
        f"Waiting for the platform gateway to pass {what} on to the controller. "
        "That usually takes seconds, and at most 15 minutes."
    )


def find_twin(reader: AwxReader, endpoint: str, name: str, identifier: str | None) -> Json | None:
    """Here `endpoint` is that of the side to look at."""
    if not identifier:
        return None
    # By name first, which the sweep answers from a bulk read. The names differ only while a rename is on its way.
    namesakes = reader.named(endpoint, name)
    if twin := next((each for each in namesakes if ansible_id(each) == identifier), None):
        return twin
    return next(reader.awx.list(f"{endpoint}/", {"resource__ansible_id": identifier}), None)
