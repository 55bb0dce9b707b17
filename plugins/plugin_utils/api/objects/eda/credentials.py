"""AnsibleEdaCredential."""

from ...shapes import Field, NameOrId
from ..fields import FromSecret, KeyedMap
from ..kind import DESCRIPTION, ORGANIZATION, ObjectKind

KIND = ObjectKind(
    "AnsibleEdaCredential",
    "A credential of Event-Driven Ansible, with its secret inputs taken from Secrets.",
    endpoint="eda/credentials",
    order=141,
    short_name="edacred",
    module="",
    pages=("", "decisions/infrastructure/credentials/{id}/details"),
    behaviour="eda.credential",
    needs=["credential_type"],
    fields=[
        DESCRIPTION,
        ORGANIZATION,
        Field("credential_type", NameOrId(), "Its type, such as `Token Event Stream`. It cannot be changed."),
        KeyedMap("inputs", "The type's inputs that are not secret. The value `$encrypted$` leaves one to the server."),
        FromSecret("inputs_from", "Inputs to take from Secrets, by the input's id.", each=True),
    ],
)
