"""What `exclusive` removes from an inventory: the hosts, groups and sources that nobody declared or imported."""

from collections.abc import Collection
from typing import NamedTuple

from ...documents import Json
from ..plan import listed
from ..planning.awx_object import AwxObject
from ..planning.references import Missing
from .syncs import SYNCING

PUSHED_MARK = "Kept in step with the cluster by AnsibleInventory "
# The description that AWX gives to what a source creates, unless the source has one of its own.
IMPORTED_MARK = "imported"


class Strays(NamedTuple):
    """AWX forgets what a source imported when the source is deleted.

    So imported records are also known by their description, and `status.imported` has the ids of those with another.
    """

    # `hosts`, `groups` or `sources`.
    field: str
    # What to remove.
    names: set[str]
    imported: list[int]


def find_strays(
    inventory: AwxObject, number: int | str, field: str, rows: dict[str, Json], declared: Collection[str]
) -> Strays:
    undeclared = [row for name, row in rows.items() if name not in declared]
    if field == "sources":
        return Strays(field, {row["name"] for row in undeclared}, [])
    unmarked = [row for row in undeclared if not _is_marked(row)]
    remembered = set((inventory.resource.status.get("imported") or {}).get(field, []))
    unknown = [row for row in unmarked if row["id"] not in remembered]
    if field == "hosts":
        by_hand = {row["id"] for row in unknown if not row["has_inventory_sources"]}
    else:
        by_hand = _groups_without_source(inventory, number) & {row["id"] for row in unknown} if unknown else set()
    names = {row["name"] for row in unmarked if row["id"] in by_hand}
    return Strays(field, names, sorted(row["id"] for row in unmarked if row["id"] not in by_hand))


def await_syncs(inventory: AwxObject, strays: Strays, sources: dict[str, Json]) -> None:
    """A running sync may be about to import a host or a group of the same name."""
    syncing = next((name for name, row in sources.items() if row["status"] in SYNCING), None)
    if strays.names and syncing:
        raise Missing(
            "Syncing",
            f'Waiting for AWX to sync source "{syncing}" of {inventory}, before the undeclared {strays.field} '
            f"{listed(sorted(strays.names))} are removed.",
            syncing,
        )


def _groups_without_source(inventory: AwxObject, number: int | str) -> set[int]:
    """Asked this way round, a group that the list misses is kept."""
    query = {"inventory": number, "inventory_sources__isnull": "true"}
    return {row["id"] for row in inventory.reader.awx.list("groups/", query)}


def _is_marked(row: Json) -> bool:
    """What another cluster pushes is declared too, although by a resource that this operator cannot see."""
    return bool(row["description"] == IMPORTED_MARK or row["description"].startswith(PUSHED_MARK))
