"""A schedule's status has its next run and its last, at no cost in Ansible runs."""

import pytest

from tests.support.simulated_jobs import fire_schedule


def daily_from(year):
    return f"DTSTART:{year}0101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def schedule(cluster, name):
    def declare(title=name, template="Demo Job Template"):
        return cluster.declare("AnsibleSchedule", title, unified_job_template=template, rrule=daily_from(2100))

    return declare


@pytest.fixture
def fire(simulator):
    return lambda made: fire_schedule(simulator, made.id)


def test_next_run_is_there_once_ready_and_goes_when_disabled(schedule):
    made = schedule()
    assert (made.status["nextRunTime"], "lastRun" in made.status) == ("2100-01-01T00:00:00Z", False)
    made.edit(enabled=False)
    assert "nextRunTime" not in made.status


def test_next_run_follows_awx_without_a_reconcile(cluster, awx, schedule):
    made = schedule()
    made.edit(observe_only=True)
    awx.patch(made.url, {"rrule": daily_from(2101)})
    assert (cluster.sweep(), made.status["nextRunTime"]) == ([], "2101-01-01T00:00:00Z")


def test_run_and_its_result_appear_without_a_reconcile(cluster, schedule, template, name, fire):
    template(playbook="fail.yml")
    made = schedule(template=name)
    runs, job = cluster.runs, fire(made)
    cluster.sweep_until(lambda: "finished" in made.status.get("lastRun", {}))
    assert (made.status["lastRun"]["id"], made.status["lastRun"]["status"]) == (job, "failed")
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
