"""AnsibleAuthenticator."""

from ..shapes import Boolean, Field, FreeForm, Integer, ListOf, Struct, Text
from .fields import KEEP, Attribute, FromSecret, KeyedMap, Switch
from .kind import ObjectKind

MAX_MAPS = 500
_NAME = Text(max_length=512)
_GROUPS = Struct(
    Field("has_or", ListOf(Text()), "The user is in at least one of these groups."),
    Field("has_and", ListOf(Text()), "The user is in all of them."),
    Field("has_not", ListOf(Text()), "The user is in none of them."),
)
_TRIGGERS = Struct(
    Field("always", FreeForm(), "`{}`: grants it to everyone."),
    Field("never", FreeForm(), "`{}`: takes it from everyone."),
    Field("groups", _GROUPS, "Grants it by the user's groups. Give one of the three lists."),
    Field("attributes", FreeForm(), "Grants it by the user's attributes, such as `email: {ends_with: example.com}`."),
)
_MAP = Struct(
    Field("name", _NAME, "Unique among this authenticator's maps.", required=True),
    Field(
        "map_type",
        Text("allow", "is_superuser", "role", "organization", "team"),
        "What it grants: signing in at all, being a superuser, or a role.",
        required=True,
    ),
    Field("triggers", _TRIGGERS, "Whom it is granted to. Give exactly one.", required=True),
    Field("revoke", Boolean(), "Also takes it from everyone whom the trigger does not match."),
    Field("role", _NAME, "The name of a role definition, such as `Team Member`."),
    Field("organization", _NAME, "The organization that the role is in, or that has the team."),
    Field("team", _NAME, "The team that the role is in."),
)

KIND = ObjectKind(
    "AnsibleAuthenticator",
    "A way to sign in at the platform gateway, such as LDAP, SAML or OIDC, with the maps that say who gets what.",
    endpoint="authenticators",
    short_name="awxauth",
    module="",
    pages=("", "access/authenticators/{id}/details"),
    behaviour="authenticator",
    needs=["type"],
    fields=[
        Attribute("type", Text(max_length=256), "Such as `ldap`, `saml` or `oidc`. It cannot be changed.", KEEP),
        Switch("enabled", "Whether people can sign in through it.", True, default=True),
        KeyedMap("configuration", "The type's settings, by the gateway's names, such as `SERVER_URI`."),
        FromSecret("configuration_from", "Settings to take from Secrets, such as `BIND_PASSWORD`.", each=True),
        Switch("create_objects", "Whether it may create the users, teams and organizations that it needs.", True),
        Switch("remove_users", "Whether signing in takes away the memberships that no map grants.", True),
        Attribute("order", Integer(), "A password is tried on the authenticators from the lowest number up.", KEEP),
        Field(
            "maps",
            ListOf(_MAP, MAX_MAPS),
            "All of its maps, in the order in which they apply. If left out, those at the gateway stay as they are.",
        ),
    ],
)
