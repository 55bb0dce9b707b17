"""Users. Only a superuser may create one outside an organization."""

from dataclasses import replace

from ...documents import Json, quoted
from ...problems import PermanentError
from ..plan import Found, Plan
from ..planning.awx_object import AwxObject
from ..secrets.digests import ENCRYPTED
from .grants import plan_grants, plan_joining, plan_platform_roles
from .shared import SharedObject


class User(SharedObject):
    has_personal_secrets = True

    def plan(self, awx_object: AwxObject, found: Found) -> Plan:
        row, warnings = found.row, []
        if awx_object.values.get("password") == ENCRYPTED and (row or found.home):
            # AWX needs a password to create a user, and takes this word for none.
            awx_object = replace(awx_object, values=_without_password(awx_object.values))
            found = replace(found, before=_without_password(found.before))
        is_unset = row and "gateway" in row and row["password"] != ENCRYPTED
        if row and is_unset and "password" in found.before and not awx_object.is_edited:
            # Earlier releases set it at the controller. An upgrade must not give one to a user of single sign-on.
            found = replace(found, row=row | {"password": ENCRYPTED})
            warnings.append(
                "However, the user has no password at the platform gateway. It is set when the spec is next edited, "
                "or the password changes in its Secret."
            )
        plan = super().plan(awx_object, found)
        return replace(plan, warnings=warnings + plan.warnings) if warnings else plan

    def plan_parts(self, awx_object: AwxObject, found: Found) -> Plan:
        # AWX also grants roles by itself, such as admin on whatever the user creates.
        grants = plan_grants(awx_object, found, exclusive=False)
        return plan_platform_roles(awx_object, found, grants) if found.home else grants

    def for_writing(self, awx_object: AwxObject, plan: Plan) -> Plan:
        plan = super().for_writing(awx_object, plan)
        if plan.row or not (organization := _first_organization(awx_object)):
            return plan
        if plan.found.home:
            return Plan(plan.found) + plan_joining(awx_object, plan, organization) + plan
        # Given this, the module posts to the organization's own list of users.
        within = {"organization": organization}
        writes = [replace(write, current=within) if write.step == "save" else write for write in plan.writes]
        return replace(plan, writes=writes)


def _without_password(fields: Json) -> Json:
    return {name: value for name, value in fields.items() if name != "password"}


def _first_organization(user: AwxObject) -> int | None:
    if user.values.get("organization"):
        return int(user.resolver.find("organizations", user.values["organization"], "spec.organization")["id"])
    me = user.reader.awx.get("me/")["results"][0]
    if me["is_superuser"]:
        return None
    own = list(user.reader.awx.list(f"users/{me['id']}/admin_of_organizations/"))
    if len(own) > 1:
        raise PermanentError(
            "OrganizationRequired",
            f"The connection's user can create users only within {quoted(row['name'] for row in own[:10])}. "
            "Name one in spec.organization.",
        )
    return int(own[0]["id"]) if own else None


BEHAVIOUR = User()
