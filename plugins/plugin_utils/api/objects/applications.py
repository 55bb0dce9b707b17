"""AnsibleApplication."""

from typing import Any

from ...problems import invalid_spec
from ..chains import ResourceName
from ..shapes import Field, Shape, Struct, Text
from .fields import KEEP, Attribute, Switch
from .kind import DESCRIPTION, ORGANIZATION, ObjectKind


class _Addresses(Shape):
    label = "list of strings, or space-separated string"

    def read(self, value: Any, where: str) -> list[str]:
        items = value if isinstance(value, list) else [value]
        if not all(isinstance(item, str) for item in items):
            raise invalid_spec(f"{where} must be a list of addresses.")
        return " ".join(items).split()


class _SpacedText(Attribute):
    """A list that AWX keeps as one text, with spaces between the entries."""

    def encode(self, value: Any) -> str:
        return " ".join(value)

    def decode(self, stored: Any) -> list[str]:
        return str(stored or "").split()

    def comparable(self, stored: Any) -> list[str]:
        return self.decode(stored)


KIND = ObjectKind(
    "AnsibleApplication",
    "An OAuth application, through which another program gets tokens. Its client id and secret go into a Secret.",
    endpoint="applications",
    order=160,
    short_name="awxapp",
    module="",
    pages=("applications/{id}/details", "access/oauth-applications/{id}/details"),
    behaviour="application",
    needs=["authorization_grant_type", "client_type"],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Attribute(
            "authorization_grant_type",
            Text("authorization-code", "password"),
            "How the program gets a token: by sending the user to AWX, or with their password. It cannot be changed.",
            KEEP,
        ),
        Attribute("client_type", Text("confidential", "public"), "Only a `confidential` one has a secret.", KEEP),
        _SpacedText("redirect_uris", _Addresses(), "Where AWX may send users back to. `authorization-code` needs one."),
        Switch("skip_authorization", "Does not ask users whether the program may act for them."),
        Field(
            "write_client_to",
            Struct(Field("secret", ResourceName(), "A Secret in this namespace, which Belfry makes.", required=True)),
            "Where `client_id` and `client_secret` go. Required to create a `confidential` application.",
        ),
    ],
)
