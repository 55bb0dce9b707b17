"""Schedules: checking and rewriting an rrule, and launching when it is due."""

import re
from datetime import UTC, datetime, tzinfo
from itertools import islice
from zoneinfo import ZoneInfo, available_timezones

from dateutil.rrule import rrule, rruleset, rrulestr

from . import prompts, runs
from .protocol import Response, invalid
from .registry import Call, Change, after_save, checks
from .render import plain
from .store import Record

_STAMP = "%Y%m%dT%H%M%S"
_START = re.compile(r"DTSTART(?:;TZID=([^:]+))?:(\d{8}T\d{6})(Z?)")
_UNTIL = re.compile(r"UNTIL=(\d{8}T\d{6})(Z?)")
_RULE_FAULTS = (
    (r"^(?!.*INTERVAL)", "INTERVAL required in rrule"),
    (r"SECONDLY", "SECONDLY is not supported"),
    (r"BYDAY=[-+]?\d", "BYDAY with numeric prefix not supported"),
    (r"COUNT.*UNTIL|UNTIL.*COUNT", "RRULE may not contain both COUNT and UNTIL"),
    (r"COUNT=\d{4}", "COUNT > 999 is unsupported"),
)


def _zone(text: str) -> tzinfo:
    start = _START.search(text)
    if start and start[3]:
        return UTC
    if start and start[1] in available_timezones():
        return ZoneInfo(start[1])
    if not start and ":" not in text:
        raise ValueError("not enough values to unpack (expected 2, got 1)")
    raise ValueError("A valid TZID must be provided (e.g., America/New_York)")


def _rewritten(text: str, zone: tzinfo) -> str:
    """On one line, and with a local UNTIL turned into UTC."""

    def in_utc(until: re.Match[str]) -> str:
        moment = datetime.strptime(until[1], _STAMP).replace(tzinfo=UTC if until[2] else zone)
        return f"UNTIL={moment.astimezone(UTC):{_STAMP}}Z"

    return _UNTIL.sub(in_utc, " ".join(text.split()))


def _parse(text: str) -> tuple[str, tzinfo, rrule | rruleset]:
    errors = []
    start = _START.search(text)
    if start and not (start[1] or start[3]):
        errors.append("DTSTART cannot be a naive datetime.  Specify ;TZINFO= or YYYYMMDDTHHMMSSZZ.")
    elif not start:
        errors.append("Valid DTSTART required in rrule. Value should start with: DTSTART:YYYYMMDDTHHMMSSZ")
    if not (rules := re.findall(r"RULE:\S*", text)):
        errors.append("One or more rule required in rrule.")
    errors += [f"{message}: {rule}" for rule in rules for fault, message in _RULE_FAULTS if re.search(fault, rule)]
    try:
        zone = _zone(text)
        if not errors:
            text = _rewritten(text, zone)
            return text, zone, rrulestr(text, forceset=True, tzids=ZoneInfo)
    except (ValueError, TypeError) as error:
        errors.append(f"rrule parsing failed validation: {error}")
    raise invalid("rrule", *errors)


def _utc(moment: datetime | None) -> datetime | None:
    return moment.astimezone(UTC) if moment else None


@checks("schedules")
def _check_schedule(change: Change) -> None:
    text, zone, dates = _parse(change["rrule"])
    until = _UNTIL.search(text)
    local_until = until and datetime.strptime(until[1], _STAMP).replace(tzinfo=UTC).astimezone(zone)
    change.values.update(
        rrule=text,
        dates=dates,
        timezone=str(zone),
        until=local_until.replace(tzinfo=None).isoformat() if local_until else "",
        dtstart=_utc(next(iter(dates), None)),
        dtend=_utc(max(dates, default=None)) if until or "COUNT=" in text else None,
    )


@after_save("schedules")
def _plan_after_save(schedule: Record, change: Change) -> None:
    _plan(schedule)


def _plan(schedule: Record) -> None:
    due = _utc(schedule["dates"].after(schedule.store.now)) if schedule["enabled"] else None
    schedule["next_run"] = due
    if due:
        schedule.store.at(due, lambda: _fire(schedule, due))


def _fire(schedule: Record, due: datetime) -> None:
    # An edit leaves the earlier timer behind.
    if schedule.exists and schedule["next_run"] == due:
        template = schedule["unified_job_template"]
        accepted = prompts.judge(template, prompts.saved(schedule)).accepted
        runs.SPAWNERS[template.endpoint](template, accepted, {"launch_type": "scheduled", "schedule": schedule})
        _plan(schedule)


def preview(call: Call) -> Response:
    _, _, dates = _parse(str(call.body.get("rrule", "")))
    coming = list(islice(dates.xafter(call.store.now), 10))
    return Response(200, {"local": list(map(plain, coming)), "utc": [plain(_utc(moment)) for moment in coming]})
