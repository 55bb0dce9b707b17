"""Role definitions. From AAP 2.6 on they are the gateway's, and so is their id."""

from typing import Any

from ...api.objects.role_definitions import KIND
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Plan
from ..planning.awx_object import AwxObject
from ..planning.records import Difference
from ..planning.references import Missing
from ..reporting.wakeups import ANY_DELETION
from ..roles.built_in import is_awxs_own


class RoleDefinition(AwxObject):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        server = self.reader.awx.server
        if not server.has_role_api:
            raise server.lacks(
                "role definitions", instead="Grant a built-in role in an AnsibleUser's or AnsibleTeam's `roles`."
            )
        self.endpoint = server.role_service(self.name) + KIND.endpoint

    def check_adoptable(self, row: Json) -> None:
        if is_awxs_own(row):
            raise invalid_spec(f"The {self} is AWX's own, and other roles rest on it. Choose another name.")

    def compare_record(self, plan: Plan) -> Difference:
        difference = super().compare_record(plan)
        if "name" in difference.body and self.name.endswith(" Compat"):
            raise invalid_spec('AWX keeps names that end in " Compat" for itself. Choose another name.')
        # AWX would accept it, and leave the assignments on objects of the old sort.
        if plan.row and "content_type" in difference.body:
            raise PermanentError(
                "InvalidSpec",
                f"The {self} is for {plan.row['content_type'] or 'everything'}, and spec.content_type cannot be "
                "changed. Declare another role definition, with another name.",
            )
        # The gateway takes permissions without a content type in the same request for those of a global role.
        if "permissions" in difference.body:
            difference.repeat("content_type")
        return difference

    def check_removable(self, row: Json) -> None:
        """AWX would delete its assignments, and 24.6.1 can leave their permissions in force where nobody sees them."""
        service = self.endpoint.removesuffix(KIND.endpoint)
        for holder in ("user", "team"):
            if held := self.reader.having(f"{service}role_{holder}_assignments", "role_definition", row["id"]):
                raise Missing(
                    "InUse", f"Waiting to delete {self} until no {holder} has it. It has {len(held)} now.", ANY_DELETION
                )


AWX_OBJECT = RoleDefinition
