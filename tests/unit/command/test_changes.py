"""The verbs that change a resource or decide an approval."""

import io

import pytest
from belfry.api.triggers import RETRY_ANNOTATION, UNRECORDED_ANNOTATION
from belfry.conditions import Outcome, Phase
from belfry.kube.resource import Resource

from tests.unit.command.terminal import USER
from tests.unit.command.test_status import add

HELLO = "Demo Job Template"
TWO = [{"id": 5, "name": "Go?"}, {"id": 6, "name": "Migrate?"}]


def answers(belfry, kind, outcome, **fields):
    """Plays the operator for a kind that the in-memory world does not reconcile."""
    belfry.meanwhile = lambda: Resource(belfry.world.kube, belfry.stored(kind)[0]).report(outcome, fields)


def test_retry_relaunches_a_run_on_its_failed_hosts(belfry):
    belfry("run", "Demo Fail", "--name=first")
    result = belfry("retry", "first")
    assert "fatal: [localhost]" in result.out
    job = belfry.world.awx.items("jobs/", order_by="id")[-1]
    assert (job["launch_type"], job["limit"]) == ("relaunch", "localhost")


def test_retry_repeats_a_whole_workflow_only_when_asked_to_and_never_a_job_that_runs(belfry):
    belfry("run", "Demo Workflow", "--workflow", "--name=flow")
    belfry("run", HELLO, "--name=open", "--no-wait")
    assert "--all-hosts" in belfry("retry", "flow").err
    assert "may not have ended" in belfry("retry", "open").err
    assert len(belfry.stored("AnsibleJob")) == 1
    assert belfry("retry", "flow", "--all-hosts").code == 0


def test_retry_waits_for_the_triggers_new_result_and_not_its_old_one(belfry):
    add(belfry, "AnsibleTrigger", "patch", Phase.STALLED, "JobFailed")
    answers(belfry, "AnsibleTrigger", Outcome(Phase.READY, "Successful", "Done."), cause={"last_retry_request": "x"})
    result = belfry("retry", "patch")
    assert (result.code, result.out) == (0, "ansibletrigger/patch: Successful: Done.\n")
    assert RETRY_ANNOTATION in belfry.stored("AnsibleTrigger")[0]["metadata"]["annotations"]


def test_a_suspended_run_launches_when_it_is_resumed(belfry):
    belfry("run", HELLO, "--name=held", "--no-wait")
    assert "Suspended" in belfry("suspend", "held").out
    assert not belfry.world.launches()
    assert "Successful" in belfry("resume", "held").out
    assert "has launched" in belfry("suspend", "held").err


def test_resume_does_not_release_a_run_before_its_trigger_has_recorded_it(belfry):
    run = belfry.world.create(suspend=True, metadata={"annotations": {UNRECORDED_ANNOTATION: "false"}})
    assert belfry("resume", run.name).code == 1
    assert belfry.stored("AnsibleJob")[0]["spec"]["suspend"]


def test_cancel_stops_a_job_and_leaves_an_ended_run_unedited(belfry):
    run = belfry.world.run(job_template_name="Demo Sleep", extra_vars={"seconds": 30000}, job_wait_timeout=1)
    result = belfry("cancel", run.name)
    assert (result.code, belfry.world.awx.get(f"jobs/{run.job_id}/")["status"]) == (0, "canceled")
    belfry("run", HELLO, "--name=done")
    assert "ended already" in belfry("cancel", "done").out
    assert "cancel" not in belfry.stored("AnsibleJob")[1]["spec"]


def test_sync_waits_for_the_new_revision(belfry):
    add(belfry, "AnsibleProject", "site", Phase.READY, "InSync")
    add(belfry, "AnsibleInventory", "cloud", Phase.READY, "InSync", spec={"observe_only": True})
    answers(belfry, "AnsibleProject", Outcome(Phase.STALLED, "SyncFailed", "No route."))
    result = belfry("sync", "site", "--revision=1.10")
    assert (result.code, belfry.stored("AnsibleProject")[0]["spec"]) == (1, {"sync_revision": "1.10"})
    assert "observe_only" in belfry("sync", "cloud").err


@pytest.fixture
def gated(belfry, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.StringIO("6\n"))
    add(belfry, "AnsibleWorkflow", "release", Phase.WORKING, "AwaitingApproval", approvals=TWO)
    answers(belfry, "AnsibleApproval", Outcome(Phase.READY, "Approved", "Sent."))


@pytest.mark.usefixtures("gated")
@pytest.mark.parametrize(("verb", "choice"), [("approve", "6"), ("deny", "Migrate?")])
def test_a_decision_is_signed_by_the_user(belfry, verb, choice):
    assert belfry(verb, "release", "--approval", choice, "-m", "7731").code == 0
    (approval,) = belfry.stored("AnsibleApproval")
    assert approval["spec"] == {
        "run": "release",
        "approval": 6,
        "decision": verb.title(),
        "by": USER,
        "comment": "7731",
    }


@pytest.mark.usefixtures("gated")
def test_of_several_approvals_none_is_guessed_and_a_terminal_asks(belfry, monkeypatch):
    for flags in ([], ["--approval=7"]):
        assert belfry("approve", "release", *flags).err.endswith("  5  Go?\n  6  Migrate?\n")
    assert not belfry.stored("AnsibleApproval")
    monkeypatch.setattr("sys.stdin", type("Keyboard", (io.StringIO,), {"isatty": lambda _: True})("6\n"))
    belfry("approve", "release")
    assert belfry.stored("AnsibleApproval")[0]["spec"]["approval"] == 6


@pytest.mark.usefixtures("gated")
def test_a_decision_that_was_not_sent_is_a_failure_and_a_missing_right_names_the_role(belfry):
    answers(belfry, "AnsibleApproval", Outcome(Phase.STALLED, "ApprovalExpired", "Too late."))
    assert belfry("approve", "release", "--approval=5").code == 1
    belfry.denied.add("ansibleapprovals")
    assert "resource-operator-approver-role" in belfry("approve", "release", "--approval=5").err
