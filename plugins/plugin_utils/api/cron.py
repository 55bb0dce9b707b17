"""The shapes of a cron line and a time zone. The API server and the operator check both by the same rules."""

import json
import re
from functools import cache
from typing import Any

from ..documents import Json
from ..problems import invalid_spec
from .shapes import Text

MACROS = {
    "@yearly": "0 0 1 1 *",
    "@annually": "0 0 1 1 *",
    "@monthly": "0 0 1 * *",
    "@weekly": "0 0 * * 0",
    "@daily": "0 0 * * *",
    "@midnight": "0 0 * * *",
    "@hourly": "0 * * * *",
}
# For each field of a line: its name, a pattern for one value, and that pattern in words.
_FIELDS = (
    ("minute", "[0-5]?[0-9]", "0 to 59"),
    ("hour", "[01]?[0-9]|2[0-3]", "0 to 23"),
    ("day of the month", "0?[1-9]|[12][0-9]|3[01]", "1 to 31"),
    ("month", "0?[1-9]|1[0-2]|jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec", "1 to 12 or JAN to DEC"),
    ("day of the week", "0?[0-7]|sun|mon|tue|wed|thu|fri|sat", "0 to 7 or SUN to SAT"),
)
_FIVE_FIELDS = r"^\s*\S+(\s+\S+){4}\s*$"
_ZONE_IN_LINE = "(?i)tz="
_UNKNOWN_ZONE = "is no known time zone. Use a name from the IANA database, such as Europe/Berlin or UTC"


def _field_pattern(position: int, value: str) -> str:
    term = rf"([*?]|({value})(-({value}))?)(/0?[1-9][0-9]?)?"
    return rf"(?i)^\s*(\S+\s+){{{position}}}{term}(,{term})*(\s|$)"


# A line that matches the first pattern must match the second, or it gets the message.
_CHECKS = (
    (_ZONE_IN_LINE, "^$", "may not hold TZ= or CRON_TZ=. Put the zone in spec.time_zone"),
    (r"^\s*@", rf"(?i)^\s*({'|'.join(MACROS)})\s*$", f"must be five fields, or one of {', '.join(MACROS)}"),
    (
        r"^\s*[^@\s][^=]*$",
        _FIVE_FIELDS,
        "must have five fields: minute, hour, day of the month, month and day of the week. There are no seconds",
    ),
    *(
        (_FIVE_FIELDS, _field_pattern(position, value), f"has a wrong {name}. Use {words}, with * , - and /")
        for position, (name, value, words) in enumerate(_FIELDS)
    ),
)


class CronLine(Text):
    def __init__(self) -> None:
        super().__init__(max_length=400)

    def schema(self) -> Json:
        rules = [
            {"rule": f"!self.matches(r'{when}') || self.matches(r'{pattern}')", "message": f"schedule {message}"}
            for when, pattern, message in _CHECKS
        ]
        return super().schema() | {"x-kubernetes-validations": rules}

    def read(self, value: Any, where: str) -> str:
        """Gives five fields in lower case, or nothing for a blank line."""
        line = " ".join(super().read(value, where).lower().split())
        for when, pattern, message in _CHECKS:
            if re.search(when, line) and not re.search(pattern, line):
                raise invalid_spec(f"{where} {message}.")
        return MACROS.get(line, line)


class TimeZone(Text):
    def __init__(self) -> None:
        super().__init__(max_length=64)

    def schema(self) -> Json:
        names = json.dumps(["", *_zones()], separators=(",", ":"))
        rule = {"rule": f"self.trim().lowerAscii() in {names}", "message": f"time_zone {_UNKNOWN_ZONE}"}
        return super().schema() | {"x-kubernetes-validations": [rule]}

    def read(self, value: Any, where: str) -> str:
        """Gives the database's spelling, whatever case was typed."""
        name = super().read(value, where).lower() or "utc"
        if name not in _zones():
            raise invalid_spec(f"{where} {_UNKNOWN_ZONE}.")
        return _zones()[name]


@cache
def _zones() -> dict[str, str]:
    """From the pinned package, so that the CRD does not depend on the machine that generated it."""
    # Imported here, because it is slow to import and every runner loads this file.
    from importlib.resources import files

    return {name.lower(): name for name in sorted((files("tzdata") / "zones").read_text().split())}
