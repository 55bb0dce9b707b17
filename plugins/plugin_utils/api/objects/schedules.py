"""AnsibleSchedule."""

import re
from datetime import UTC, datetime

from ..kind import Column
from ..shapes import Boolean, Field, Integer, NameOrId, Struct, Text
from .fields import KEEP, Attribute, Reference, Switch
from .kind import DESCRIPTION, ObjectKind, old_result
from .templates import INHERITED_FAULTS, PROMPTS


class Recurrence(Attribute):
    """AWX joins the rule's lines, and turns an UNTIL in local time into UTC."""

    def encode(self, value: str) -> str:
        return " ".join(value.split())

    def comparable(self, stored: str | None) -> str:
        rule = self.encode(stored or "")
        zone = re.search(r"DTSTART;TZID=([^:\s]+):", rule)
        return re.sub(r"UNTIL=(\d{8}T\d{6})(?!Z)", lambda until: _in_utc(until[1], zone[1] if zone else ""), rule)


def _in_utc(local: str, zone: str) -> str:
    from zoneinfo import ZoneInfo

    try:
        moment = datetime.strptime(local, "%Y%m%dT%H%M%S").replace(tzinfo=ZoneInfo(zone) if zone else UTC)
        return f"UNTIL={moment.astimezone(UTC):%Y%m%dT%H%M%S}Z"
    except (ValueError, KeyError, OSError, OverflowError):
        return f"UNTIL={local}"  # AWX will say what is wrong with it.


_LAST_RUN = Struct(
    Field("id", Integer(0, 2**53), "The job's id in AWX."),
    Field("status", Text(), "AWX's word for it, such as `running`, `successful` or `failed`."),
    Field("started", Text(), "When it started, or was queued if it has not."),
    Field("finished", Text(), "When it ended."),
)

KIND = ObjectKind(
    "AnsibleSchedule",
    "A schedule. Its template and its name together identify it.",
    endpoint="schedules",
    order=130,
    short_name="awxschedule",
    module="schedule",
    pages=("schedules", "execution/schedules"),
    behaviour="schedule",
    needs=["rrule"],
    status=[
        Field("nextRunTime", Text(), "When AWX runs it next. A disabled or ended schedule has none."),
        Field("lastRun", _LAST_RUN, "The newest job that it launched."),
        INHERITED_FAULTS,
        old_result("AnsibleScheduleResult"),
    ],
    columns=[
        # kubectl shows a date as an age, which a time in the future does not have.
        Column("Next run", ".status.nextRunTime"),
        Column("Last run", ".status.lastRun.started", "date"),
        Column("Result", ".status.lastRun.status"),
    ],
    fields=[
        DESCRIPTION,
        Field(
            "unified_job_template",
            Reference(),
            "The template, project or inventory source to run: a name, or a map with `name` and `type`.",
            required=True,
        ),
        Field("organization", NameOrId(), "Picks among templates that share a name."),
        Recurrence("rrule", Text(), "When it runs: an iCalendar DTSTART, and an RRULE with an INTERVAL.", KEEP),
        Switch("enabled", "Whether it runs at all.", True),
        Field(
            "create_disabled",
            Boolean(),
            "If AWX lacks the schedule, it is created disabled, and stays so until `enabled` is set. "
            "An export has this, so that two AWXs never both run it.",
        ),
        *PROMPTS,
    ],
)
