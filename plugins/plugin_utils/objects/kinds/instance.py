"""Mesh nodes: their peers are addresses, and they are deprovisioned rather than deleted."""

from ...conditions import Outcome
from ...documents import Json
from ...problems import PermanentError
from ..plan import Change, Plan, Write
from ..planning.awx_object import AwxObject
from ..planning.records import Difference
from ..planning.references import Missing


class Instance(AwxObject):
    identifying = ("state", "node_state")

    @property
    def state(self) -> str:
        return "absent" if self.values.get("node_state") == "deprovisioning" else super().state

    def is_leaving(self, row: Json) -> bool:
        return bool(row["node_state"] == "deprovisioning")

    def prepare(self) -> None:
        super().prepare()
        if "peers" in self.values:
            self.values["peers"] = [self._address_id(address) for address in self.values["peers"]]

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if plan.row and (fixed := difference.body.keys() & {"hostname", "node_type"}):
            raise PermanentError(
                "Immutable",
                f"AWX cannot change an instance's {min(fixed)}. Undo the edit, or declare a new instance.",
            )
        return difference

    def removal(self, row: Json) -> Write:
        leaving = Change(("state",), "present", "absent")
        body, current = {"node_state": "deprovisioning"}, self.fields_for_module(row)
        return Write("delete", "PATCH", self.endpoint, row["id"], "", body, [leaving], current=current)

    def readiness(self, row: Json, *, just_written: bool) -> Outcome | None:
        self.findings["nodeState"] = row["node_state"]
        return None

    def _address_id(self, address: str) -> int:
        rows = self.reader.named("receptor_addresses", address, "address")
        if not rows:
            raise Missing(
                "PeerNotFound",
                f'Waiting, because no instance listens at "{address}". Check its `listener_port`, and spec.peers.',
                address,
            )
        return int(min(rows, key=lambda row: not row.get("canonical"))["id"])


AWX_OBJECT = Instance
