"""What rehearsed writes have changed in one AWX. It is laid over what is read from there."""

from collections import defaultdict
from dataclasses import dataclass, field

from belfry.documents import Json


@dataclass
class Overlay:
    # By endpoint and id: the record as it would be, or None if it would be gone.
    records: defaultdict[str, dict[int, Json | None]] = field(default_factory=lambda: defaultdict(dict))
    # By path: the endpoint and the id of each record that a list such as `teams/7/users/` would have.
    lists: dict[str, list[tuple[str, int]]] = field(default_factory=dict)
    # By path: a page that is no record, such as a survey.
    pages: dict[str, Json] = field(default_factory=dict)
    # By endpoint and id, the projects whose next sync may bring any playbook or rulebook.
    refetched: set[tuple[str, int]] = field(default_factory=set)
    # By endpoint and field, the ids of the records that have or have had each value.
    _indexes: defaultdict[str, dict[str, defaultdict[str, set[int]]]] = field(default_factory=lambda: defaultdict(dict))

    def put(self, endpoint: str, record: Json) -> Json:
        self.records[endpoint][record["id"]] = record
        for key, index in self._indexes[endpoint].items():
            index[str(record.get(key))].add(record["id"])
        return record

    def candidates(self, endpoint: str, filters: Json) -> list[Json]:
        """The changed and new records that may match, found without going through all of them."""
        records = self.records[endpoint]
        key = next((key for key in filters if "__" not in key), None)
        if key is None:
            return list(filter(None, records.values()))
        if key not in self._indexes[endpoint]:
            index = self._indexes[endpoint][key] = defaultdict(set)
            for record in filter(None, records.values()):
                index[str(record.get(key))].add(record["id"])
        return list(filter(None, map(records.get, sorted(self._indexes[endpoint][key].get(str(filters[key]), ())))))
