"""Answering many plans' questions about one AWX with few requests."""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

from ..awx.client import PAGE_SIZE
from ..awx.table import trimmed
from ..documents import Json, digest
from ..objects.reading.awx_reader import AwxReader, TableReader
from .cache import SweepCache
from .objects_client import SweepAwx

T = TypeVar("T")
Parents = dict[tuple[str, str], dict[int, None]]
PARENTS_PER_REQUEST = 100
# More children than this are not read together, so that no resource waits for another's large inventory.
MAX_SHARED_ROWS = 1000
# A longer list can take AWX more than a sweep. Declared records are read from it by id, so each sweep gets further.
MAX_LISTED_ROWS = 1000
# While most answers about an endpoint stand, this many others are asked for one by one before it is listed.
MAX_SINGLE_LOOKUPS = 40


class BulkAwxReader(TableReader):
    """`parents` holds, by the children's endpoint and parent field, the ids whose children will be asked for, in order.

    Under the field `id`, it has the records that will be asked for themselves.
    """

    def __init__(self, awx: SweepAwx, cache: SweepCache, parents: Parents) -> None:
        super().__init__(awx)
        self._client = awx
        self._cache = cache
        self._parents = parents
        self._children: dict[tuple[str, str, int], list[Json]] = {}
        self._lookups: Counter[str] = Counter()

    def named(self, endpoint: str, name: str, key: str = "") -> list[Json]:
        if self._may_ask_singly(endpoint):
            return AwxReader.named(self, endpoint, name, key)
        self._note_size(endpoint)
        return super().named(endpoint, name, key)

    def by_id(self, endpoint: str, number: int) -> Json | None:
        if self._may_ask_singly(endpoint):
            return AwxReader.by_id(self, endpoint, number)
        self._note_size(endpoint)
        is_declared = number in self._parents.get((endpoint, "id"), ()) or (endpoint, "id", number) in self._children
        if is_declared and self.table(endpoint).count > max(MAX_LISTED_ROWS, len(self.table(endpoint).rows)):
            return next(iter(self.children(endpoint, "id", number)), None)
        return super().by_id(endpoint, number)

    def children(self, endpoint: str, parent_field: str, parent: int) -> list[Json]:
        if (endpoint, parent_field, parent) not in self._children:
            expected = self._parents.get((endpoint, parent_field), {})
            # Whatever becomes of this read, the next resource's does not repeat it.
            expected.pop(parent, None)
            batch = [parent, *islice(expected, PARENTS_PER_REQUEST - 1)]
            while True:
                query = {f"{parent_field}__in": _joined(batch), "order_by": "id"}
                page = self.awx.get(f"{endpoint}/", query | {"page_size": PAGE_SIZE})
                if len(batch) == 1 or page["count"] <= MAX_SHARED_ROWS:
                    break
                batch = batch[: min(len(batch) // 2, len(batch) * MAX_SHARED_ROWS // page["count"]) or 1]
            rows = list(map(trimmed, page["results"]))
            if page.get("next"):
                rows += map(trimmed, self.awx.list(f"{endpoint}/", query | {"id__gt": rows[-1]["id"]}))
            for number in batch:
                expected.pop(number, None)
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
