"""Reading what an export needs with few requests, however many objects it has."""

from collections import Counter, defaultdict

from ...api.objects.fields import Links
from ...awx.client import Awx
from ...awx.table import Table
from ...documents import Json
from ..reading.awx_reader import TableReader


class ExportReader(TableReader):
    def __init__(self, awx: Awx) -> None:
        super().__init__(awx)
        # Each by endpoint and relation.
        self._holders: dict[tuple[str, str], Table] = {}
        self._single_reads: Counter[tuple[str, str]] = Counter()
        self._members: dict[tuple[str, str], dict[int, list[int]]] = {}

    def children(self, endpoint: str, parent_field: str, parent: int) -> list[Json]:
        return self.having(endpoint, parent_field, parent)

    def with_any(self, endpoint: str, relation: str, key: str, value: int) -> list[Json]:
        """Of the rows whose `key` has this value, those whose `relation` is not empty."""
        filters = {f"{relation}__isnull": "false"}
        if (endpoint, relation) not in self._holders:
            self._holders[endpoint, relation] = Table(self.awx, endpoint, filters)
        rows = self._holders[endpoint, relation].find(key, value)
        return list(self.awx.list(f"{endpoint}/", filters | {key: value})) if rows is None else rows

    def linked(self, endpoint: str, row: Json, field: Links) -> list[int] | None:
        """The ids in one of the row's lists. None if it has only objects that this user may not see."""
        if field.is_inline:
            return list(row[field.name])
        summary = row["summary_fields"].get(field.relation)
        if (endpoint, field.relation) == ("job_templates", "credentials"):
            return [each["id"] for each in summary]
        if field.relation == "labels" and summary and summary["count"] == len(summary["results"]):
            return [each["id"] for each in summary["results"]]
        if not self.with_any(endpoint, field.relation, "id", row["id"]):
            return []
        members = self._members_by_holder(endpoint, field)
        if members is not None and not (field.ordered and len(members[row["id"]]) > 1):
            return members[row["id"]] or None
        self._single_reads[endpoint, field.relation] += 1
        return [each["id"] for each in self.awx.list(f"{endpoint}/{row['id']}/{field.relation}/")] or None

    def _members_by_holder(self, endpoint: str, field: Links) -> dict[int, list[int]] | None:
        """Many templates share a few notifications, so once it pays, AWX is asked who has each of those."""
        key, targets = (endpoint, field.relation), self.table(field.endpoint)
        if key not in self._members and self._single_reads[key] >= targets.count:
            self._members[key] = defaultdict(list)
            for target in targets.whole():
                for holder in self.awx.list(f"{endpoint}/", {f"{field.relation}__id": target["id"]}):
                    self._members[key][holder["id"]].append(target["id"])
        return self._members.get(key)
