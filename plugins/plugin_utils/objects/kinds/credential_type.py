"""Credential types."""

from ...documents import Json
from ...problems import PermanentError
from ..plan import Found
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour
from ..planning.identity import Identity
from ..planning.records import Difference


class _WithinKind(Identity):
    fields = (*Identity.fields, "kind")

    def is_in_scope(self, awx_object: AwxObject, row: Json, scope: Json) -> bool:
        """A name is unique only within a kind."""
        return bool(awx_object.values.get("kind", row["kind"]) == row["kind"])


class CredentialType(Behaviour):
    identity = _WithinKind()

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        if found.row is None:
            difference.body.setdefault("kind", "cloud")
        return difference

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        if row.get("managed"):
            raise PermanentError("BuiltIn", f"The {awx_object} is built into AWX, and cannot be deleted.")


BEHAVIOUR = CredentialType()
