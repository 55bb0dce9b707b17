"""What `exclusive` removes from an inventory: the hosts, groups and sources that nobody declared or imported."""

from collections.abc import Collection

from ...documents import Json
from ..plan import Plan, listed
from ..planning.awx_object import AwxObject
from ..planning.references import Missing
from .syncs import SYNCING

PUSHED_MARK = "Kept in step with the cluster by AnsibleInventory "
# The description that AWX gives to what a source creates, unless the source has one of its own.
IMPORTED_MARK = "imported"


class Strays:
    """AWX forgets what a source imported when the source is deleted.

    So imported records are also known by their description, and `status.imported` has the ids of those with another.
    """

    def __init__(self, inventory: AwxObject, plan: Plan, sources: dict[str, Json]) -> None:
        self._inventory = inventory
        self._plan = plan
        self._sources = sources
        self._imported: dict[str, list[int]] = {}
        self.are_found = False

    def among(self, field: str, rows: dict[str, Json], declared: Collection[str]) -> set[str]:
        """The names to remove. `field` is `hosts`, `groups` or `sources`."""
        undeclared = [row for name, row in rows.items() if name not in declared]
        if field != "sources":
            undeclared = self._not_imported(field, [row for row in undeclared if not _is_marked(row)])
        strays = {row["name"] for row in undeclared}
        self.are_found |= bool(strays)
        if strays and self._inventory.may_write:
            self._await_syncs(field, strays)
        return strays

    @property
    def imported(self) -> Json | None:
        """For `status.imported`."""
        return {field: ids for field, ids in self._imported.items() if ids} or None

    def _not_imported(self, field: str, rows: list[Json]) -> list[Json]:
        remembered = set((self._inventory.resource.status.get("imported") or {}).get(field, []))
        unknown = [row for row in rows if row["id"] not in remembered]
        if field == "hosts":
            by_hand = {row["id"] for row in unknown if not row["has_inventory_sources"]}
        else:
            by_hand = self._groups_without_source() & {row["id"] for row in unknown} if unknown else set()
        self._imported[field] = sorted(row["id"] for row in rows if row["id"] not in by_hand)
        return [row for row in rows if row["id"] in by_hand]

    def _groups_without_source(self) -> set[int]:
        """Asked this way round, a group that the list misses is kept."""
        query = {"inventory": self._plan.record, "inventory_sources__isnull": "true"}
        return {row["id"] for row in self._inventory.reader.awx.list("groups/", query)}

    def _await_syncs(self, field: str, strays: set[str]) -> None:
        """A running sync may be about to import a host or a group of the same name."""
        if syncing := next((name for name, row in self._sources.items() if row["status"] in SYNCING), None):
            raise Missing(
                "Syncing",
                f'Waiting for AWX to sync source "{syncing}" of {self._inventory}, before the undeclared {field} '
                f"{listed(sorted(strays))} are removed.",
                syncing,
            )


def _is_marked(row: Json) -> bool:
    """What another cluster pushes is declared too, although by a resource that this operator cannot see."""
    return bool(row["description"] == IMPORTED_MARK or row["description"].startswith(PUSHED_MARK))
