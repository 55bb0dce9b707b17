"""The hosts and groups of an exported inventory: what people made, and the imported ones that they have put to use."""

from ...api.objects.inventories import GROUP, HOST
from ...documents import Json
from ..kinds.strays import IMPORTED_MARK, PUSHED_MARK
from ..plan import listed
from .reader import ExportReader
from .report import Report
from .spec_writer import SpecWriter


class ExportedInventory:
    """No host has the name of a group in the same inventory, so one set of names serves for both."""

    def __init__(self, inventory: Json, reader: ExportReader, writer: SpecWriter, report: Report) -> None:
        self._number = inventory["id"]
        self._title = f'inventory "{inventory["name"]}"'
        self._reader = reader
        self._writer = writer
        self._report = report
        self._sources = reader.children("inventory_sources", "inventory", self._number)
        # Hosts keep the order in which they were made, which AWX's database may pass on to a group's.
        self._hosts = sorted(reader.children("hosts", "inventory", self._number), key=lambda row: row["id"])
        self._groups = sorted(reader.children("groups", "inventory", self._number), key=lambda row: row["name"])
        rows = (*self._hosts, *self._groups)
        self._pushed = {row["name"] for row in rows if row["description"].startswith(PUSHED_MARK)}
        self._imported = {row["name"] for row in self._hosts if row["has_inventory_sources"]}
        if self._sources and self._groups:
            imported = reader.with_any("groups", "inventory_sources", "inventory", self._number)
            self._imported |= {row["name"] for row in imported}
        self._by_hand = {row["name"] for row in rows} - self._pushed - self._imported

    def fields(self) -> Json:
        members = self._members()
        named = {name for lists in members.values() for names in lists.values() for name in names}
        wanted = self._by_hand | named | members.keys() | self._disabled_by_hand()
        self._name_edited_imports()
        hosts = [self._entry("hosts", row) for row in self._hosts if row["name"] in wanted]
        groups = [
            self._entry("groups", row) | members.get(row["name"], {}) for row in self._groups if row["name"] in wanted
        ]
        return {field: entries for field, entries in (("hosts", hosts), ("groups", groups)) if entries}

    def _entry(self, endpoint: str, row: Json) -> Json:
        if row["name"] in self._by_hand:
            title = f'{row["type"]} "{row["name"]}" in {self._title}'
            return self._writer.fields(endpoint, (HOST if endpoint == "hosts" else GROUP).fields, row, title)
        is_disabled = row.get("enabled") is False and not self._sources_disable_hosts
        return {"name": row["name"], "imported": True} | ({"enabled": False} if is_disabled else {})

    def _members(self) -> dict[str, dict[str, list[str]]]:
        """By group and relation, the members that no source can have put there."""
        if not (self._groups and self._by_hand):
            return {}
        # This is what a job gets. A group's own list is sorted by name, but `db[0]` goes by this order.
        script = self._reader.awx.get(f"inventories/{self._number}/script/", {"all": 1})
        members: dict[str, dict[str, list[str]]] = {}
        for group in (row["name"] for row in self._groups):
            for relation in ("hosts", "children"):
                names = script.get(group, {}).get(relation, [])
                if names := self._kept(group, names):
                    members.setdefault(group, {})[relation] = names
        return members

    def _kept(self, group: str, members: list[str]) -> list[str]:
        where = f'group "{group}" in {self._title}'
        made = [name for name in members if group in self._by_hand or name in self._by_hand]
        # AWX takes a name with one colon only from a source.
        kept = [name for name in made if self._pushed.isdisjoint([group, name]) and name.count(":") != 1]
        if lost := [name for name in made if name not in kept]:
            self._report.losses.append(f"The membership of {listed(lost)} in {where}.")
        elif kept != members[: len(kept)]:
            self._report.losses.append(f"The order of {where}: the members that were made by hand will come first.")
        return kept

    @property
    def _sources_disable_hosts(self) -> bool:
        """AWX's cloud sources have an `enabled_var` of their own."""
        return any(source["enabled_var"] or source["source"] != "scm" for source in self._sources)

    def _disabled_by_hand(self) -> set[str]:
        names = [row["name"] for row in self._hosts if row["name"] in self._imported and not row["enabled"]]
        kept = {name for name in names if not self._sources_disable_hosts and name.count(":") != 1}
        if lost := [name for name in names if name not in kept]:
            self._report.losses.append(f"That {listed(lost)} in {self._title} are disabled, unless a source does that.")
        return kept

    def _name_edited_imports(self) -> None:
        """AWX does not record which variables or memberships came from a source."""
        if self._imported:
            rows = (row for row in (*self._hosts, *self._groups) if row["name"] in self._imported)
            edited = [row["name"] for row in rows if row["description"] != IMPORTED_MARK]
            self._report.losses.append(
                f"Whatever was set by hand on the hosts and groups that the sources of {self._title} import."
                + (f" These may have been made by hand first: {listed(edited)}." if edited else "")
            )
        if self._pushed:
            self._report.losses.append(f"The hosts and groups that `from_cluster` keeps in {self._title}.")
