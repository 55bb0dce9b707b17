"""Cron lines and time zones, as people type them."""

import pytest
from belfry.problems import PermanentError
from belfry.triggers.record import as_timestamp
from belfry.triggers.spec import read_spec

from tests.unit.triggers.world import job, moment


def times(line, zone="UTC", start="2026-06-01T12:00:00Z", count=3):
    schedule = read_spec({"run_template": job(), "schedule": line, "time_zone": zone}, "x", deleting=False).schedule
    found = [moment(start)]
    for _ in range(count):
        found.append(schedule.after(found[-1]))
    return [as_timestamp(each)[5:16] for each in found[1:]]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("@daily", "0 0 * * *"),
        (" @Weekly\n", "0 0 * * 0"),
        ("0 3 * * 7", "0 3 * * 0"),
        ("0 3 * * Sat-Sun", "0 3 * * 0,6"),
        ("00\t03  ? jun MON-fri", "0 3 * 6 1-5"),
        ("0 3 */1 * 1", "0 3 * * 1"),
        ("0 3 * * 5/2", "0 3 * * 5"),
        ("0 3 * * */3", "0 3 * * 0,3,6"),
    ],
)
def test_other_spellings_mean_the_same(typed, clean):
    assert times(typed, count=8) == times(clean, count=8)


def test_a_day_of_the_month_or_of_the_week_suffices_as_for_a_cronjob():
    assert times("0 0 */10 * 5") == ["06-05T00:00", "06-11T00:00", "06-12T00:00"]


@pytest.mark.parametrize(
    ("start", "expected"),
    [
        ("2026-03-28T00:00:00Z", ["03-28T01:30", "03-29T01:00", "03-30T00:30"]),
        ("2026-10-24T00:00:00Z", ["10-24T00:30", "10-25T00:30", "10-26T01:30"]),
        # In the second pass of the hour that is repeated.
        ("2026-10-25T01:10:00Z", ["10-26T01:30", "10-27T01:30", "10-28T01:30"]),
    ],
)
def test_a_time_of_day_is_due_once_on_the_days_when_clocks_change(start, expected):
    assert times("30 2 * * *", " EUROPE/berlin", start) == expected


def test_an_hourly_schedule_stays_hourly_when_clocks_change():
    assert times("@hourly", "Europe/Berlin", "2026-10-24T23:30:00Z") == ["10-25T00:00", "10-25T01:00", "10-25T02:00"]


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("CRON_TZ=Europe/Berlin 0 3 * * *", "spec.time_zone"),
        ("0 0 3 * * *", "no seconds"),
        ("daily", "five fields"),
        ("@every 1h", "@hourly"),
        ("60 3 * * *", "wrong minute"),
        ("*/0 3 * * *", "wrong minute"),
        ("0 24 * * *", "wrong hour"),
        ("0 3 L * *", "wrong day of the month"),
        ("0 3 * 0 *", "wrong month"),
        ("0 3 * * monday", "wrong day of the week"),
        ("0 22-2 * * *", "from low to high"),
        ("0 0 31 4 *", "a day that the month has"),
    ],
)
def test_a_wrong_line_is_refused_with_its_cure(line, words):
    with pytest.raises(PermanentError, match=rf"spec\.schedule.*{words}"):
        times(line)


@pytest.mark.parametrize("zone", ["Berlin", "CEST", "+02:00", "../../etc/passwd", "localtime"])
def test_an_unknown_zone_is_refused(zone):
    with pytest.raises(PermanentError, match=r"spec\.time_zone"):
        times("@daily", zone)
