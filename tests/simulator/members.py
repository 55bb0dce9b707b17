"""Creating a user under an organization, which is the only place where its admins may."""

from . import associations, objects
from .access import role_of
from .kinds import KINDS
from .protocol import Response, forbidden
from .registry import Call, action, after_relink
from .relations import RELATIONS
from .store import Record


@action("POST", "users", "organizations", role="admin")
def _add_member(call: Call, organization: Record) -> Response:
    if call.user["is_superuser"] or call.body.keys() & {"id", "disassociate"}:
        return associations.post(call, organization, "users", RELATIONS["organizations"]["users"])
    if not call.store.settings.get("MANAGE_ORGANIZATION_AUTH", True):
        raise forbidden()
    # Anyone may create what is their own, so the new user is the caller's until it has an organization.
    member = objects.create(call, KINDS["users"], call.body, user=call.user)
    del member.values["user"]
    role_of(organization, "member").link("users", member)
    after_relink.run("roles/users", role_of(organization, "member"), member)
    return associations.created_reply(member)
