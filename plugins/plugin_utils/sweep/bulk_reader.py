"""Answering many plans' questions about one AWX with few requests."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import TypeVar

from ..awx.client import PAGE_SIZE
from ..awx.table import trimmed
from ..documents import Json
from ..objects.plan import digest
from ..objects.reading.awx_reader import AwxReader, TableReader
from .cache import SweepCache
from .objects_client import SweepAwx

T = TypeVar("T")
PARENTS_PER_REQUEST = 100
# More children than this are not read together, so that no resource waits for another's large inventory.
MAX_SHARED_ROWS = 1000
# While most answers about an endpoint stand, this many others are asked for one by one before it is listed.
MAX_SINGLE_LOOKUPS = 40


class BulkAwxReader(TableReader):
    """`parents` holds, by the children's endpoint and parent field, the ids whose children will be asked for."""

    def __init__(self, awx: SweepAwx, cache: SweepCache, parents: dict[tuple[str, str], set[int]]) -> None:
        super().__init__(awx)
        self._client = awx
        self._cache = cache
        self._parents = parents
        self._children: dict[tuple[str, str, int], list[Json]] = {}
        self._lookups: Counter[str] = Counter()

    def named(self, endpoint: str, name: str, key: str = "") -> list[Json]:
        if self._may_ask_singly(endpoint):
            return AwxReader.named(self, endpoint, name, key)
        rows = super().named(endpoint, name, key)
        self._note_size(endpoint)
        return rows

    def by_id(self, endpoint: str, number: int) -> Json | None:
        if self._may_ask_singly(endpoint):
            return AwxReader.by_id(self, endpoint, number)
        row = super().by_id(endpoint, number)
        self._note_size(endpoint)
        return row

    def children(self, endpoint: str, parent_field: str, parent: int) -> list[Json]:
        if (endpoint, parent_field, parent) not in self._children:
            expected = self._parents.get((endpoint, parent_field), set())
            batch = [parent, *sorted(expected - {parent})[: PARENTS_PER_REQUEST - 1]]
            # Whatever becomes of this read, the next resource's does not repeat it.
            expected.discard(parent)
            while True:
                query = {f"{parent_field}__in": _joined(batch), "order_by": "id"}
                page = self.awx.get(f"{endpoint}/", query | {"page_size": PAGE_SIZE})
                if len(batch) == 1 or page["count"] <= MAX_SHARED_ROWS:
                    break
                batch = batch[: min(len(batch) // 2, len(batch) * MAX_SHARED_ROWS // page["count"]) or 1]
            rows = list(map(trimmed, page["results"]))
            if page.get("next"):
                rows += map(trimmed, self.awx.list(f"{endpoint}/", query | {"id__gt": rows[-1]["id"]}))
            expected.difference_update(batch)
            self._children |= {(endpoint, parent_field, number): [] for number in batch}
            for row in rows:
                self._children[endpoint, parent_field, row[parent_field]].append(row)
        return self._children[endpoint, parent_field, parent]

    def detail(self, endpoint: str, row: Json, relation: str, expected: T, read: Callable[[], T]) -> T:
        state = state_of(row, relation, expected)
        if self._cache.confirms(self._client, endpoint, row["id"], relation, state):
            return expected
        found = read()
        self._cache.note(endpoint, row["id"], relation, state if found == expected else None)
        return found

    def _may_ask_singly(self, endpoint: str) -> bool:
        self._lookups[endpoint] += 1
        return endpoint in self._cache.standing.endpoints and self._lookups[endpoint] <= MAX_SINGLE_LOOKUPS

    def _note_size(self, endpoint: str) -> None:
        self._cache.standing.is_large |= self.table(endpoint).count > PAGE_SIZE


def state_of(row: Json, relation: str, expected: object) -> str:
    # Deleting a survey moves `modified`, which shows even without the activity stream. Saving one does not.
    return digest(expected, row.get("created"), row.get("modified") if relation == "survey_spec" else None)


def _joined(ids: Iterable[int]) -> str:
    return ",".join(map(str, ids))
