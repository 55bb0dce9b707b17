"""Execution environments: their names are unique in all of AWX, although one may belong to an organization."""

from ...awx.naming import organization_of
from ...documents import Json
from ...problems import PermanentError
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour, Spec
from ..planning.identity import Identity


class _UniqueName(Identity):
    def check_adoptable(self, awx_object: AwxObject, row: Json, scope: Json) -> None:
        given = awx_object.values.get("organization")
        if given and awx_object.resolver.find("organizations", given, "spec.organization")["id"] != row["organization"]:
            owner = f'organization "{organization_of(row)}"' if row["organization"] else "all organizations"
            raise PermanentError(
                "Conflict",
                f"AWX already has an {awx_object} for {owner}, and no two can share a name. Choose another name.",
            )


class ExecutionEnvironment(Behaviour):
    identity = _UniqueName()

    def prepare(self, awx_object: AwxObject) -> Spec:
        values, is_verified = awx_object.values, awx_object.reader.awx.connection.verify_ssl
        if values.get("validate_certs", is_verified) == is_verified:
            return Spec(values)
        return Spec(values, ["validate_certs is ignored: `verify_ssl` in the connection Secret decides that."])


BEHAVIOUR = ExecutionEnvironment()
