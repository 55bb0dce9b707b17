import pytest
from belfry.api.names import API_VERSION
from belfry.runs.plan import Runners, plan_for
from belfry.runs.run import Run
from belfry.runs.status import report_error

from tests.support.fake_kube import FakeKube


@pytest.mark.parametrize(
    ("left", "reason"), [({"error_message": "Job with id 7 failed"}, "OldRunnerFailed"), ({}, "LaunchUnconfirmed")]
)
def test_an_old_runner_that_left_no_id_is_quoted_if_it_said_why(left, reason):
    kube = FakeKube()
    status = {"observedGeneration": 1, "launch": {"byOldRunner": True}, **left}
    document = {"apiVersion": API_VERSION, "kind": "AnsibleWorkflow", "metadata": {"name": "x"}, "status": status}
    run = Run(kube, kube.add(document))

    report_error(run, plan_for(kube, run, Runners(None, None, [])).problem)

    assert (run.reason, run.result["status"]) == (reason, "error")
    assert ("Job with id 7 failed" in run.status["message"]) == bool(left)
