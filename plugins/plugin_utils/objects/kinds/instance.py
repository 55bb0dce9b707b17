"""Mesh nodes: their peers are addresses, and they are deprovisioned rather than deleted."""

from dataclasses import replace

from ...documents import Json
from ...problems import PermanentError
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Observation, Spec
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.references import Missing
from ..planning.saving import deleting


class _UntilDeprovisioned(Identity):
    fields = ("state", "node_state")

    def on_server(self, awx_object: AwxObject) -> AwxObject:
        is_absent = awx_object.values.get("node_state") == "deprovisioning"
        return replace(awx_object, state="absent") if is_absent else awx_object

    def is_leaving(self, row: Json) -> bool:
        return bool(row["node_state"] == "deprovisioning")


class Instance(Behaviour):
    identity = _UntilDeprovisioned()

    def prepare(self, awx_object: AwxObject) -> Spec:
        values = awx_object.values
        if "peers" not in values:
            return Spec(values)
        return Spec(values | {"peers": [_address_id(awx_object, address) for address in values["peers"]]})

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        if found.row and (fixed := difference.body.keys() & {"hostname", "node_type"}):
            raise PermanentError(
                "Immutable",
                f"AWX cannot change an instance's {min(fixed)}. Undo the edit, or declare a new instance.",
            )
        return difference

    def plan_removal(self, awx_object: AwxObject, found: Found, row: Json) -> Plan:
        return Plan(found, [replace(deleting(awx_object, row), method="PATCH", body={"node_state": "deprovisioning"})])

    def readiness(self, awx_object: AwxObject, plan: Plan, row: Json, *, just_written: bool) -> Observation:
        return Observation(findings={"nodeState": row["node_state"]})


def _address_id(awx_object: AwxObject, address: str) -> int:
    rows = awx_object.reader.named("receptor_addresses", address, "address")
    if not rows:
        raise Missing(
            "PeerNotFound",
            f'Waiting, because no instance listens at "{address}". Check its `listener_port`, and spec.peers.',
            address,
        )
    return int(min(rows, key=lambda row: not row.get("canonical"))["id"])


BEHAVIOUR = Instance()
