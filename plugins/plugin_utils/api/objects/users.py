"""AnsibleUser."""

from ..features import USER_LANGUAGE
from ..shapes import Boolean, Field, ListOf, NameOrId, Text
from .fields import KEEP, Attribute, FromSecret, Switch
from .grants import GRANT
from .kind import ObjectKind


class _Email(Attribute):
    def comparable(self, stored: str | None) -> tuple[str, str]:
        """AWX puts the domain in lower case."""
        mailbox, _, domain = (stored or "").rpartition("@")
        return mailbox, domain.lower()


KIND = ObjectKind(
    "AnsibleUser",
    "A user account, with the roles that it is granted directly.",
    endpoint="users",
    name_field="username",
    order=140,
    short_name="awxuser",
    module="user",
    pages=("users/{id}/details", "access/users/{id}/details"),
    behaviour="user",
    fields=[
        Attribute("first_name", Text(max_length=150), "The given name."),
        Attribute("last_name", Text(max_length=150), "The family name."),
        _Email("email", Text(max_length=254), "The email address."),
        Attribute(
            "preferred_language", Text(max_length=8), "The language of its pages, such as `fr`.", feature=USER_LANGUAGE
        ),
        FromSecret("password_from", "Takes the password from a Secret. A new user needs this or `password`."),
        Attribute(
            "password",
            Text(),
            "`$encrypted$` leaves it to AWX. Any other text is the password, for all who can read the resource to see.",
            KEEP,
        ),
        Switch("is_superuser", "May do anything in AWX."),
        Switch("is_system_auditor", "May see everything in AWX."),
        Field(
            "organization",
            NameOrId(),
            "The organization that a new user is created in, as a member. Its admins need no other right for that.",
        ),
        Field(
            "roles", ListOf(GRANT), "Roles to grant. Those that the user got in other ways stay, unless `exclusive`."
        ),
        Field(
            "exclusive",
            Boolean(),
            "Also revokes the roles that no resource declares. The user keeps its personal credentials.",
        ),
    ],
)
