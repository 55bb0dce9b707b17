import pytest
from belfry.runner.settling import Settling, seconds_to_settle

WORKFLOW = {"id": 1, "type": "workflow_job", "status": "failed", "started": "then"}


class Slices:
    """Two failed slices of WORKFLOW, whose events are not stored yet."""

    def __init__(self):
        job = {"type": "job", "status": "failed", "started": "then", "event_processing_finished": False}
        self.jobs = {f"jobs/{number}/": job | {"id": number, "host_status_counts": None} for number in (2, 3)}

    def list(self, path):
        return [{"summary_fields": {"job": job}} for job in self.jobs.values()]

    def get(self, path):
        return self.jobs[path]


@pytest.mark.parametrize(
    ("job", "waits"),
    [
        ({"event_processing_finished": False}, True),
        ({"event_processing_finished": True, "host_status_counts": None}, True),
        ({"event_processing_finished": True, "host_status_counts": {"ok": 1}}, False),
        ({"event_processing_finished": True, "host_status_counts": None, "status": "canceled"}, False),
        ({"event_processing_finished": False, "started": None}, False),
        ({"type": "workflow_job"}, False),
    ],
)
def test_the_result_waits_for_output_and_host_counts_that_are_still_to_come(job, waits):
    assert bool(seconds_to_settle({"status": "successful", "started": "then"} | job)) is waits


def test_a_workflow_waits_for_the_host_counts_of_each_of_its_jobs():
    awx, settling = Slices(), Settling()
    for job in awx.jobs.values():
        assert not settling.is_over(awx, WORKFLOW, 1)
        job["event_processing_finished"] = True
        assert not settling.is_over(awx, WORKFLOW, 1)
        job["host_status_counts"] = {"failures": 1}
    assert settling.is_over(awx, WORKFLOW, 1)


def test_a_workflow_does_not_wait_for_ever_for_events_that_were_lost():
    assert Settling().is_over(Slices(), WORKFLOW, 60)
