"""Users. Only a superuser may create one outside an organization."""

from ...documents import Json, quoted
from ...problems import PermanentError
from ..plan import Plan
from ..planning.records import Difference
from ..secrets.digests import ENCRYPTED
from .grants import plan_grants, plan_platform_roles
from .shared import SharedObject


class User(SharedObject):
    has_personal_secrets = True

    def plan(self, row: Json | None, before: Json) -> Plan:
        if self.values.get("password") == ENCRYPTED and (row or self.has_gateway):
            # AWX needs a password to create a user, and takes this word for none.
            del self.values["password"]
            before.pop("password", None)
        is_unset = row and "gateway" in row and row["password"] != ENCRYPTED
        if row and is_unset and "password" in before and not self.is_edited:
            # Earlier releases set it at the controller. An upgrade must not give one to a user of single sign-on.
            row = row | {"password": ENCRYPTED}
            self.warnings.append(
                "However, the user has no password at the platform gateway. It is set when the spec is next edited, "
                "or the password changes in its Secret."
            )
        return super().plan(row, before)

    def plan_parts(self, plan: Plan) -> None:
        # AWX also grants roles by itself, such as admin on whatever the user creates.
        plan_grants(self, plan, exclusive=False)
        if self.has_gateway:
            plan_platform_roles(self, plan, lambda: self._first_organization() if self.may_write else None)

    def plan_creation(self, plan: Plan, difference: Difference) -> None:
        super().plan_creation(plan, difference)
        if self.may_write and (organization := self._first_organization()):
            # Given this, the module posts to the organization's own list of users.
            plan.writes[-1].current = {"organization": organization}

    def _first_organization(self) -> int | None:
        if self.values.get("organization"):
            return int(self.resolver.find("organizations", self.values["organization"], "spec.organization")["id"])
        me = self.reader.awx.get("me/")["results"][0]
        if me["is_superuser"]:
            return None
        own = list(self.reader.awx.list(f"users/{me['id']}/admin_of_organizations/"))
        if len(own) > 1:
            raise PermanentError(
                "OrganizationRequired",
                f"The connection's user can create users only within {quoted(row['name'] for row in own[:10])}. "
                "Name one in spec.organization.",
            )
        return int(own[0]["id"]) if own else None


AWX_OBJECT = User
