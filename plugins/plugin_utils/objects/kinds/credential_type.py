"""Credential types."""

from ...documents import Json
from ...problems import PermanentError
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.records import Difference


class CredentialType(AwxObject):
    identifying = (*AwxObject.identifying, "kind")

    def is_in_scope(self, row: Json, scope: Json) -> bool:
        """A name is unique only within a kind."""
        return bool(self.values.get("kind", row["kind"]) == row["kind"])

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if plan.row is None:
            difference.body.setdefault("kind", "cloud")
        return difference

    def check_removable(self, row: Json) -> None:
        if row.get("managed"):
            raise PermanentError("BuiltIn", f"The {self} is built into AWX, and cannot be deleted.")


AWX_OBJECT = CredentialType
