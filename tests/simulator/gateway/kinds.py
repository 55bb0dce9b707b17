"""What the gateway stores. Where it has a kind of the controller's, it has fewer fields and ids of its own."""

from dataclasses import replace

from ..fields import FLAG, ON, TIME, choice, document, integer, parent, read_only, required, text
from ..kinds import KINDS, Kind

SHARED_FIELDS = {
    "organizations": ("name", "description"),
    "teams": ("name", "description", "organization"),
    "users": ("username", "email", "first_name", "last_name", "is_superuser"),
}
"""The fields that are copied to the other services, with a team's organization before the team."""


def _shared(endpoint: str, *more: str) -> Kind:
    kind = KINDS[endpoint]
    fields = {name: kind.fields[name] for name in ("created", "modified", *SHARED_FIELDS[endpoint], *more)}
    return replace(kind, fields=fields | ({} if endpoint == "teams" else {"managed": read_only(FLAG)}), named=())


_NAMED = {"created": TIME, "modified": TIME, "name": required(text(512))}
_OWN = (
    _shared("organizations"),
    _shared("teams"),
    _shared("users", "password", "last_login"),
    Kind(
        "authenticators",
        "authenticator",
        {
            **_NAMED,
            "type": required(text()),
            "configuration": required(document({})),
            "enabled": FLAG,
            "create_objects": ON,
            "remove_users": ON,
            "order": integer(),
        },
        unique=("name",),
    ),
    Kind(
        "authenticator_maps",
        "authenticator_map",
        {
            **_NAMED,
            "authenticator": parent("authenticators"),
            "map_type": choice("team", "allow", "is_superuser", "role", "organization", "team"),
            **dict.fromkeys(("role", "organization", "team"), text(512, None)),
            "revoke": FLAG,
            "triggers": required(document({})),
            "order": integer(),
        },
        unique=("name", "authenticator"),
    ),
)
GATEWAY_KINDS = KINDS | {kind.endpoint: kind for kind in _OWN}
