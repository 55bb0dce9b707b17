"""What the records of Event-Driven Ansible have in common: their names, and that one in use has to stay."""

from collections.abc import Iterator

from ....api.objects import KIND_NAMES, object_kind
from ....api.objects.fields import Link, Links
from ....awx.naming import noun, organization_of
from ....awx.server import EDA
from ....documents import Json, first_of
from ....problems import PermanentError
from ...plan import Found, Plan, Write
from ...planning.awx_object import AwxObject
from ...planning.behaviour import Behaviour
from ...planning.identity import Identity
from ...planning.references import ANY_DELETION, Missing

ENDPOINTS = tuple(endpoint for endpoint in KIND_NAMES if endpoint.startswith(EDA))


class _UniqueOnServer(Identity):
    has_unique_names = True
    organizations = f"{EDA}organizations"

    def on_server(self, awx_object: AwxObject) -> AwxObject:
        awx_object.reader.awx.server.require_eda()
        return awx_object

    def locate(self, awx_object: AwxObject, tracked: Found) -> Found:
        found = super().locate(awx_object, tracked)
        namesakes = [] if found.row else awx_object.reader.named(awx_object.endpoint, awx_object.name)
        for other in namesakes if awx_object.state == "present" else ():
            if other["id"] != (tracked.row or {}).get("id"):
                raise PermanentError(
                    "Conflict",
                    f'Organization "{organization_of(other)}" already has {awx_object}, and in Event-Driven Ansible '
                    "no two can share a name. Choose another name.",
                )
        return found


class EdaRecord(Behaviour):
    identity: Identity = _UniqueOnServer()

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        """The server would delete a project, and leave its activations without a rulebook."""
        if users := list(users_of(awx_object, row)):
            raise Missing("InUse", f"Waiting to delete {awx_object}, which is used by {first_of(users)}.", ANY_DELETION)


def users_of(awx_object: AwxObject, row: Json) -> Iterator[str]:
    for endpoint in ENDPOINTS:
        fields = object_kind(KIND_NAMES[endpoint]).spec.fields
        links = [
            each.name for each in fields if isinstance(each, Link | Links) and each.endpoint == awx_object.endpoint
        ]
        maps_streams = (endpoint, awx_object.endpoint) == (f"{EDA}activations", f"{EDA}event_streams")
        for other in awx_object.reader.awx.list(f"{endpoint}/") if links or maps_streams else ():
            used = [mapping["event_stream_id"] for mapping in other["event_streams"]] if maps_streams else []
            for value in map(other.get, links):
                used += value if isinstance(value, list) else [value]
            if row["id"] in used:
                yield f'{noun(endpoint)} "{other["name"]}"'


def waiting(awx_object: AwxObject, plan: Plan, field: str, busy: tuple[str, ...]) -> Write:
    """Holds the later writes back while the record's `field` has one of these values."""
    return Write("wait", "GET", awx_object.endpoint, plan.record, busy=(field, busy))


BEHAVIOUR = EdaRecord()
