"""Making the simulator do now what it would do in its own time, so that no test depends on a clock."""

from tests.simulator import Simulator, runs


def finish_job(simulator: Simulator, number: int, status: str) -> None:
    with simulator._server.lock:
        job = simulator._server.store.get("unified_jobs", number)
        assert job
        runs.finish(job, status)


def fire_schedule(simulator: Simulator, number: int) -> int:
    """Returns the id of the job."""
    with simulator._server.lock:
        schedule = simulator._server.store.get("schedules", number)
        assert schedule
        template = schedule["unified_job_template"]
        return runs.SPAWNERS[template.endpoint](template, {}, {"launch_type": "scheduled", "schedule": schedule}).id
