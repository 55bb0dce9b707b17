"""AnsibleRoleBinding."""

from ..shapes import Boolean, Field, FreeForm, NamesOrIds
from .grants import GRANT
from .kind import ObjectKind

MAX_HOLDERS = 1000

KIND = ObjectKind(
    "AnsibleRoleBinding",
    "One role for users and teams that no resource need own, such as those from LDAP. It revokes only what it granted.",
    endpoint="role_bindings",
    order=160,
    short_name="awxrolebinding",
    module="",
    pages=("home", "access/roles"),
    behaviour="role_binding",
    fields=[
        Field("users", NamesOrIds(), "The users who get the role. One that AWX does not have yet is waited for."),
        Field("teams", NamesOrIds(), "The teams that get the role. Write `Ops++Web` for team Ops of organization Web."),
        *GRANT.fields,
    ],
    rules=GRANT.rules,
    status=[
        Field("grants", FreeForm(), "By user or team, the roles that it declares: true for those that it granted."),
        Field(
            "bySuperuser",
            Boolean(),
            "Set if its login is a superuser's. Other namespaces' exclusive lists then heed it.",
        ),
    ],
)
