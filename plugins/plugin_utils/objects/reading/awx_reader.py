"""The questions that planning asks of AWX. The sweep answers the same ones from bulk reads."""

from collections.abc import Callable
from functools import cache
from typing import TypeVar

from ...api.objects import name_field
from ...awx.client import Awx
from ...awx.table import Table
from ...documents import Json

T = TypeVar("T")


class AwxReader:
    def __init__(self, awx: Awx) -> None:
        self.awx = awx
        self._named: dict[tuple[str, str], list[Json]] = {}

    def named(self, endpoint: str, name: str, key: str = "") -> list[Json]:
        if (endpoint, name) not in self._named:
            self._named[endpoint, name] = list(self.awx.list(f"{endpoint}/", {key or name_field(endpoint): name}))
        return self._named[endpoint, name]

    def by_id(self, endpoint: str, number: int) -> Json | None:
        # A list, because an object that this user may not see would answer 403 by itself.
        return next(self.awx.list(f"{endpoint}/", {"id": number}), None)

    def some(self, endpoint: str) -> list[Json]:
        """Enough rows to tell none from one from several."""
        return list(self.awx.get(f"{endpoint}/", {"page_size": 2})["results"])

    def children(self, endpoint: str, parent_field: str, parent: int) -> list[Json]:
        return list(self.awx.list(f"{endpoint}/", {parent_field: parent}))

    def having(self, endpoint: str, key: str, value: int | str) -> list[Json]:
        """`value` has the type that the rows' field has."""
        return list(self.awx.list(f"{endpoint}/", {key: value}))

    def settings(self) -> Json:
        return self.awx.get("settings/all/")

    def detail(self, endpoint: str, row: Json, relation: str, expected: T, read: Callable[[], T]) -> T:
        """Something that AWX shows for only one object at a time. `expected` holds no secret."""
        return read()

    def related_ids(self, endpoint: str, row: Json, relation: str, expected: list[int], *, ordered: bool) -> list[int]:
        def arranged(ids: list[int]) -> list[int]:
            return ids if ordered else sorted(ids)

        def read() -> list[int]:
            return arranged([item["id"] for item in self.awx.list(f"{endpoint}/{row['id']}/{relation}/")])

        return self.detail(endpoint, row, relation, arranged(expected), read)


class TableReader(AwxReader):
    """For many questions at one time: it answers from whole lists where those cost fewer requests."""

    def __init__(self, awx: Awx) -> None:
        super().__init__(awx)
        self.table = cache(lambda endpoint: Table(awx, endpoint))

    def named(self, endpoint: str, name: str, key: str = "") -> list[Json]:
        if (endpoint, name) in self._named:
            return self._named[endpoint, name]
        rows = self.table(endpoint).find(key or name_field(endpoint), name)
        return super().named(endpoint, name, key) if rows is None else rows

    def by_id(self, endpoint: str, number: int) -> Json | None:
        rows = self.table(endpoint).find("id", number)
        return super().by_id(endpoint, number) if rows is None else next(iter(rows), None)

    def some(self, endpoint: str) -> list[Json]:
        return self.table(endpoint).rows[:2]

    def having(self, endpoint: str, key: str, value: int | str) -> list[Json]:
        rows = self.table(endpoint).find(key, value)
        return super().having(endpoint, key, value) if rows is None else rows
