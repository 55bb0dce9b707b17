"""Execution environments: their names are unique in all of AWX, although one may belong to an organization."""

from ...awx.naming import organization_of
from ...documents import Json
from ...problems import PermanentError
from ..planning.awx_object import AwxObject


class ExecutionEnvironment(AwxObject):
    def prepare(self) -> None:
        super().prepare()
        is_verified = self.reader.awx.connection.verify_ssl
        if self.values.get("validate_certs", is_verified) != is_verified:
            self.warnings.append("validate_certs is ignored: `verify_ssl` in the connection Secret decides that.")

    def check_adoptable(self, row: Json) -> None:
        given = self.values.get("organization")
        if given and self.resolver.find("organizations", given, "spec.organization")["id"] != row["organization"]:
            owner = f'organization "{organization_of(row)}"' if row["organization"] else "all organizations"
            raise PermanentError(
                "Conflict",
                f"AWX already has an {self} for {owner}, and no two can share a name. Choose another name.",
            )


AWX_OBJECT = ExecutionEnvironment
