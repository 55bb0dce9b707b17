"""How to show an object whose name alone would not say which one it is."""

from ...api.objects import name_field
from ...awx.naming import describe, named_url, organization_of
from ...documents import Json
from ..reading.awx_reader import AwxReader

# These are told apart by their inventory, or go by name alone.
_NEVER_QUALIFIED = ("hosts", "groups", "labels")


def distinct_name(reader: AwxReader, endpoint: str, row: Json) -> str:
    """Its name, in the form `Prod++Shop` if another object has that name too."""
    name = str(row[name_field(endpoint)])
    others = namesakes(reader, endpoint, row)
    if not others:
        return name
    if organization_of(row) and named_url(row) not in map(named_url, others):
        return named_url(row)
    return f"{name} ({describe(row)})"


def namesakes(reader: AwxReader, endpoint: str, row: Json) -> list[Json]:
    if endpoint in _NEVER_QUALIFIED or "name" not in row:
        return []
    return [each for each in reader.named(endpoint, row["name"]) if each["id"] != row.get("id")]
