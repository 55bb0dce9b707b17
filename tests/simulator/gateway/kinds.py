"""What the gateway stores. Where it has a kind of the controller's, it has fewer fields and ids of its own."""

from dataclasses import replace

from ..fields import FLAG, read_only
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


_OWN = (_shared("organizations"), _shared("teams"), _shared("users", "password", "last_login"))
GATEWAY_KINDS = KINDS | {kind.endpoint: kind for kind in _OWN}
