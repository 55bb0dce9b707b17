"""Looking up many records of one endpoint with few requests."""

from collections import defaultdict

from ..documents import Json
from .client import PAGE_SIZE, Awx, is_paged_by_id


class Table:
    """One endpoint's rows. The first page is always read; the others once single lookups have cost as much."""

    def __init__(self, awx: Awx, endpoint: str, filters: Json | None = None) -> None:
        self._awx = awx
        self._endpoint = endpoint
        self._filters = filters or {}
        if is_paged_by_id(f"{endpoint}/"):
            page = awx.get(f"{endpoint}/", {"page_size": PAGE_SIZE, "order_by": "id"} | self._filters)
        else:
            # No later reading could go on from where the first page ends.
            page = {"results": (rows := list(awx.list(f"{endpoint}/", self._filters))), "count": len(rows)}
        self.count: int = page["count"]
        self.rows: list[Json] = page["results"]
        self._lookups_left = (page["count"] - 1) // PAGE_SIZE if page.get("next") else 0
        self._is_whole = not page.get("next")
        self._indexes: dict[str, dict[object, list[Json]]] = {}

    def find(self, key: str, value: object) -> list[Json] | None:
        """None if the caller had better ask AWX for just this. `key` is a field, with or without `__iexact`."""
        if self._lookups_left:
            self._lookups_left -= 1
            return None
        field = key.removesuffix("__iexact")

        def folded(each: object) -> object:
            return each if field == key else str(each).lower()

        if key not in self._indexes:
            rows = self.whole()
            self._indexes[key] = defaultdict(list)
            for row in rows:
                self._indexes[key][folded(row.get(field))].append(row)
        return self._indexes[key].get(folded(value), [])

    def whole(self) -> list[Json]:
        if not self._is_whole:
            # Row by row, so that the next caller goes on from where this one runs out of time.
            for row in self._awx.list(f"{self._endpoint}/", self._filters | {"id__gt": self.rows[-1]["id"]}):
                self.rows.append(trimmed(row))
            self._is_whole, self._lookups_left = True, 0
        return self.rows


def trimmed(row: Json) -> Json:
    row.pop("related", None)
    return row
