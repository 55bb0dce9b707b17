"""A schedule's status has its next run and its last, at no cost in Ansible runs."""

from datetime import UTC, datetime, timedelta

import pytest

from tests.support.simulated_jobs import fire_schedule
from tests.unit.objects.conftest import REAL_HOST


def daily_from(moment):
    return f"DTSTART:{moment:%Y%m%dT%H%M%S}Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def schedule(cluster, name):
    def declare(title=name, template="Demo Job Template", start=datetime(2100, 1, 1)):
        return cluster.declare("AnsibleSchedule", title, unified_job_template=template, rrule=daily_from(start))

    return declare


@pytest.fixture
def fire(simulator):
    return lambda made: fire_schedule(simulator, made.id)


def test_next_run_is_there_once_ready_and_goes_when_disabled(schedule):
    made = schedule()
    assert (made.status["nextRunTime"], "lastRun" in made.status) == ("2100-01-01T00:00:00Z", False)
    made.edit(enabled=False)
    assert "nextRunTime" not in made.status


def test_run_and_its_result_appear_without_a_reconcile(cluster, awx, schedule, template, name):
    failing = template(playbook="fail.yml")
    start = (datetime.now(UTC) + timedelta(seconds=20 if REAL_HOST else 2)).replace(microsecond=0)
    made = schedule(template=name, start=start)
    runs = cluster.runs
    cluster.sweep_until(lambda: "finished" in made.status.get("lastRun", {}))
    (job,) = awx.items(failing.url + "jobs/")
    assert (made.status["lastRun"]["id"], made.status["lastRun"]["status"]) == (job["id"], "failed")
    assert datetime.fromisoformat(made.status["nextRunTime"]) == start + timedelta(days=1)
    version = made.document["metadata"]["resourceVersion"]
    cluster.sweep()
    assert (cluster.runs, made.document["metadata"]["resourceVersion"], made.ready) == (runs, version, True)


def test_busy_schedule_hides_no_other_and_is_read_once(cluster, simulator, schedule, fire, monkeypatch):
    monkeypatch.setattr("belfry.sweep.schedule_runs.PAGE_SIZE", 3)
    rare, busy, never = map(schedule, ("rare", "busy", "never"))
    jobs = [fire(each) for each in (rare, busy, busy, busy, busy)]
    cluster.sweep_until(lambda: "finished" in busy.status.get("lastRun", {}))
    assert [each.status.get("lastRun", {}).get("id") for each in (rare, busy, never)] == [jobs[0], jobs[-1], None]
    before = len(simulator.requests(path="unified_jobs"))
    cluster.sweep()
    (request,) = simulator.requests(path="unified_jobs")[before:]
    assert f"id__gt={jobs[-1]}&" in request["path"]


def test_schedule_stays_ready_while_its_jobs_cannot_be_read(cluster, simulator, schedule, fire, no_pauses):
    made = schedule()
    job = fire(made)
    cluster.sweep()
    simulator.add_fault(action="status", status=500, path="unified_jobs")
    assert (cluster.sweep(), cluster.sweep(), made.ready, made.status["lastRun"]["id"]) == ([], [], True, job)
