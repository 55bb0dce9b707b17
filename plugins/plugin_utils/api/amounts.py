"""A number of objects, given as a count or as a percentage."""

import re
from typing import Any

from ..documents import Json
from ..problems import invalid_spec
from .shapes import Shape

# A count, or text such as "25%".
Amount = int | str


class CountOrPercentage(Shape):
    label = "integer, or percentage"

    def __init__(self, *, may_be_zero: bool) -> None:
        self._minimum = 0 if may_be_zero else 1
        zero = "0 ?%?|" if may_be_zero else ""
        self._pattern = rf"^ *({zero}[1-9][0-9]*|([1-9][0-9]?|100) ?%) *$"

    def schema(self) -> Json:
        return {"x-kubernetes-int-or-string": True, "pattern": self._pattern, "minimum": self._minimum}

    def read(self, value: Any, where: str) -> Amount:
        text = str(value)
        if not re.fullmatch(self._pattern, text):
            raise invalid_spec(
                f"{where} must be a whole number from {self._minimum}, or a percentage from {self._minimum}% to 100%."
            )
        return text.replace(" ", "") if "%" in text else int(text)


def count_of(amount: Amount, total: int) -> int:
    """A percentage is rounded down."""
    return amount if isinstance(amount, int) else total * int(amount.removesuffix("%")) // 100
