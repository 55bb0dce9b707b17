"""When a cron line is next due."""

import re
from datetime import datetime
from typing import NamedTuple
from zoneinfo import ZoneInfo

from cronsim import CronSim, CronSimError

from ..problems import invalid_spec


class Schedule(NamedTuple):
    """`line` has five fields. On the days when clocks change, a fixed time of day is due exactly once."""

    line: str
    zone: str

    def __str__(self) -> str:
        return f"{self.line} in {self.zone}"

    def after(self, moment: float) -> int:
        """Raises PermanentError if the line names no time."""
        try:
            times = CronSim(_as_cronjob_reads(self.line), datetime.fromtimestamp(moment, ZoneInfo(self.zone)))
            # In the hour that is repeated in autumn, the library begins with the times of its first pass.
            return next(int(time.timestamp()) for time in times if time.timestamp() > moment)
        except (CronSimError, StopIteration) as error:
            raise invalid_spec(
                f'spec.schedule "{self.line}" is never due ({str(error) or "no date matches"}). '
                "Give each range from low to high, and a day that the month has."
            ) from None


def _as_cronjob_reads(line: str) -> str:
    """The library follows Debian's cron. Unlike there, `*/2` restricts the days, and steps end on Saturday."""
    minute, hour, day, month, weekday = re.sub(r"\*/0?1\b", "*", line.replace("?", "*")).split()
    day = day.replace("*/", "1-31/")
    weekday = re.sub(r"(^|,)([0-6]|[a-z]+)/", r"\1\2-6/", weekday.replace("*/", "0/"))
    # People end a range of days on Sunday by its name too.
    weekday = re.sub(r"(mon|tue|wed|thu|fri|sat)-sun", r"\1-7", weekday)
    return f"{minute} {hour} {day} {month} {weekday}"
