"""The Events of one decision."""

from collections import defaultdict
from collections.abc import Iterator

from ..problems import Problem

# A trigger over thousands of objects must not make thousands of Events.
MAX_OF_ONE_REASON = 5


class Notice(Problem):
    """An Event that is no warning."""


class Notices:
    def __init__(self) -> None:
        self._by_reason: defaultdict[str, list[Problem]] = defaultdict(list)

    def add(self, notice: Problem) -> None:
        self._by_reason[notice.reason].append(notice)

    def __iter__(self) -> Iterator[Problem]:
        for reason, notices in self._by_reason.items():
            *first, last = notices[:MAX_OF_ONE_REASON]
            more = len(notices) - MAX_OF_ONE_REASON
            yield from first
            yield type(last)(reason, f"{last.message} There are {more} more like this.") if more > 0 else last
