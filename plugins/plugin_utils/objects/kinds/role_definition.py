"""Role definitions. From AAP 2.6 on they are the gateway's, and so is their id."""

from dataclasses import replace

from ...api.objects.role_definitions import KIND
from ...documents import Json
from ...problems import PermanentError, invalid_spec
from ..plan import Found
from ..planning.awx_object import AwxObject
from ..planning.behaviour import Behaviour
from ..planning.identity import Identity
from ..planning.records import Difference
from ..planning.references import ANY_DELETION, Missing
from ..roles.built_in import is_awxs_own


class _WhereRolesAreDefined(Identity):
    def on_server(self, awx_object: AwxObject) -> AwxObject:
        server = awx_object.reader.awx.server
        instead = "Grant a built-in role in an AnsibleUser's or AnsibleTeam's `roles`."
        endpoint = server.require(KIND.endpoint, "role definitions", instead=instead)
        return replace(awx_object, endpoint=server.role_service(awx_object.name) + endpoint)

    def check_adoptable(self, awx_object: AwxObject, row: Json, scope: Json) -> None:
        if is_awxs_own(row):
            raise invalid_spec(f"The {awx_object} is AWX's own, and other roles rest on it. Choose another name.")


class RoleDefinition(Behaviour):
    identity = _WhereRolesAreDefined()

    def compare(self, awx_object: AwxObject, found: Found) -> Difference:
        difference = super().compare(awx_object, found)
        if "name" in difference.body and awx_object.name.endswith(" Compat"):
            raise invalid_spec('AWX keeps names that end in " Compat" for itself. Choose another name.')
        # AWX would accept it, and leave the assignments on objects of the old sort.
        if found.row and "content_type" in difference.body:
            raise PermanentError(
                "InvalidSpec",
                f"The {awx_object} is for {found.row['content_type'] or 'everything'}, and spec.content_type cannot be "
                "changed. Declare another role definition, with another name.",
            )
        # The gateway takes permissions without a content type in the same request for those of a global role.
        if "permissions" in difference.body:
            difference.repeat("content_type")
        return difference

    def check_removable(self, awx_object: AwxObject, found: Found, row: Json) -> None:
        """AWX would delete its assignments, and 24.6.1 can leave their permissions in force where nobody sees them."""
        service = awx_object.endpoint.removesuffix(KIND.endpoint)
        for holder in ("user", "team"):
            if held := awx_object.reader.having(f"{service}role_{holder}_assignments", "role_definition", row["id"]):
                message = f"Waiting to delete {awx_object} until no {holder} has it. It has {len(held)} now."
                raise Missing("InUse", message, ANY_DELETION)


BEHAVIOUR = RoleDefinition()
