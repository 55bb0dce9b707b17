"""AnsibleCredential."""

from ..shapes import Field, ListOf, NameOrId, Rule, Struct, Text, Variables
from .fields import KEEP, Attribute, FromSecret, KeyedMap, Link
from .kind import DESCRIPTION, ORGANIZATION, ObjectKind, old_result

INPUT_SOURCE = Struct(
    Attribute("input_field_name", Text(max_length=1024), "The input to look up.", KEEP, required=True),
    Link("source_credential", "credentials", "The credential of the secret store.", required=True),
    Attribute("metadata", Variables(), "Where in the store the value is; the keys depend on the store.", {}),
    DESCRIPTION,
)


def _shorthand(name: str, description: str) -> Field:
    return Field(name, Text(), description, deprecated=True)


KIND = ObjectKind(
    "AnsibleCredential",
    "A credential of any type, with its secret inputs taken from Secrets.",
    endpoint="credentials",
    order=40,
    short_name="awxcred",
    module="credential",
    module_needs=["credential_type"],
    pages=("credentials/{id}/details", "execution/infrastructure/credentials/{id}/details"),
    behaviour="credential",
    needs=["credential_type"],
    status=[old_result("AnsibleCredentialsResult")],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Field("user", NameOrId(), "Makes it this user's personal credential, outside any organization."),
        Field("team", NameOrId(), "The team that gets to administer it when it is created."),
        Field("credential_type", NameOrId(), "Its type, such as `Machine` or `Source Control`.", aliases=["type"]),
        KeyedMap(
            "inputs",
            "The type's inputs that are not secret. The value `$encrypted$` leaves an input to AWX.",
            schema_field="credential_type",
            aliases=["credential_inputs"],
        ),
        FromSecret("inputs_from", "Inputs to take from Secrets, by the input's id.", each=True),
        Field("input_sources", ListOf(INPUT_SOURCE, 100), "Inputs that AWX looks up in an external secret store."),
        _shorthand("ssh_secret", "A Secret whose `id_rsa` or `ssh-privatekey` is the input `ssh_key_data`."),
        _shorthand("ssh_username", "The input `username`."),
        _shorthand("kubernetes_api", "The input `host`."),
        _shorthand("kubernetes_bearer_token_secret", "A Secret whose `token` is the input `bearer_token`."),
        _shorthand("username_secret", "A Secret whose `username` is the input of that name."),
        _shorthand("password_secret", "A Secret whose `password` is the input of that name."),
        _shorthand("token_secret", "A Secret whose `token` is the input of that name."),
    ],
    rules=[
        Rule("!has(self.user) || !has(self.team) && !has(self.organization)", "user excludes team and organization")
    ],
)
