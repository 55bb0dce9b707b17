"""What an AnsibleApproval does in AWX, and what it says."""

from datetime import datetime

import pytest
from belfry.approvals import approval as approval_module
from belfry.approvals.review import review_approval
from belfry.conditions import condition_in

from tests.simulator.workflows import _expire
from tests.support.approvals import gated_workflow
from tests.unit.runs.world import LONG_AGO

ANSWER = {"method": "POST", "path": "workflow_approvals/"}


@pytest.fixture
def run(world):
    return world.waiting(gated_workflow(world.awx, "Release", "Go?"))


def verdict(approval):
    return condition_in(approval.status, "Ready")["status"] == "True", approval.reason


@pytest.mark.parametrize("server", ["awx", "ascender", "2.5"])
@pytest.mark.parametrize(
    ("decision", "reason", "end"), [("Approve", "Approved", "Successful"), ("Deny", "Denied", "JobFailed")]
)
def test_the_decision_reaches_awx_once_and_its_signer_is_on_record(world, run, decision, reason, end):
    approval = world.decided(run, decision, comment="Change 7731")
    words = f'The approval "Go?" ({approval.number}) was {reason.lower()} by alice ("Change 7731").'
    assert (verdict(approval), approval.status["message"]) == ((True, reason), words)
    assert {event["involvedObject"]["name"] for event in world.events(reason)} == {approval.name, run.name}

    assert world.ended(run).reason == end
    who = {"by": "alice", "comment": "Change 7731", "awxUser": "admin"}
    assert run.status["decisions"] == [{"id": approval.number, "name": "Go?", "result": reason, **who}]
    assert run.status["message"].endswith(f". {words}") == (decision == "Deny")
    assert not run.status.keys() & {"approvals", "approvalUrl"}
    world.handle(approval)
    assert (verdict(approval), world.answers()) == ((True, reason), [decision.lower()])


@pytest.mark.parametrize("run_has_noticed", [False, True])
@pytest.mark.parametrize(("action", "result"), [("approve", "approved"), ("deny", "denied")])
def test_an_approval_that_was_decided_in_awx_is_reported_as_that(world, run, action, result, run_has_noticed):
    number = run.status["approvals"][0]["id"]
    world.awx.post(f"workflow_approvals/{number}/{action}/")
    if run_has_noticed:
        world.ended(run)
    approval = world.decided(run, number=number)
    assert verdict(approval) == (False, "AlreadyDecided")
    assert f"was {result} in AWX by admin" in approval.status["message"]
    assert world.answers() == [action]
    assert "by" not in world.ended(run).status["decisions"][0]


def test_a_decision_made_in_awx_a_moment_before_ours_is_not_taken_for_ours(world, run):
    approval = world.sign(run)

    def get_in_first():
        if "sentAt" in world.api.store.objects[approval.path]["status"] and not world.answers():
            world.awx.post(f"workflow_approvals/{approval.number}/approve/")

    world.api.store.interfere = get_in_first
    world.handle(approval)
    assert (verdict(approval), "sentAt" in approval.status) == ((False, "AlreadyDecided"), False)


def test_an_approval_that_is_applied_again_decides_nothing_further(world):
    workflow = gated_workflow(world.awx, "Release", "Go?")
    run = world.waiting(workflow)
    first = world.decided(run)
    again = world.decided(run, by="bob")
    assert verdict(again) == (False, "AlreadyDecided")
    assert "was approved by alice" in again.status["message"]
    assert world.ended(run).status["decisions"][0]["by"] == "alice"

    next_run = world.waiting(workflow)
    stale = world.decided(next_run, number=first.number)
    assert verdict(stale) == (False, "NoSuchApproval")
    assert f'It waits for {next_run.status["approvals"][0]["id"]} ("Go?")' in stale.status["message"]
    assert world.answers() == ["approve"]


def test_an_approval_from_a_backup_decides_nothing(world, run):
    approval = world.decided(run, metadata={"labels": {"velero.io/restore-name": "monday"}})
    assert (verdict(approval), world.answers()) == ((False, "RestoredFromBackup"), [])


def test_nobody_approves_ahead_of_the_question(world, run):
    listed = run.status["approvals"]
    run.write_status({"approvals": None})
    early = world.decided(run, number=listed[0]["id"])
    run.write_status({"approvals": listed})
    world.handle(early)
    older_than_the_run = world.decided(run, metadata={"creationTimestamp": "2021-01-01T00:00:00Z"})
    assert (early.reason, older_than_the_run.reason, world.answers()) == ("NoSuchApproval", "NoSuchApproval", [])


@pytest.mark.parametrize("name", ["other", "../ansibleworkflows/release"])
def test_a_run_that_does_not_exist_is_named(world, run, name):
    approval = world.sign(run)
    world.kube.patch(approval.path, {"spec": {"run": name}})
    world.handle(approval)
    assert f'has no run named "{name}"' in approval.status["message"]


def test_an_expired_approval_is_reported_as_that(world):
    run = world.waiting(gated_workflow(world.awx, "Release", "Go?", timeout=10**6))
    (pending,) = run.status["approvals"]
    _expire(world.simulated(pending["id"]), 10**6)
    assert verdict(world.decided(run)) == (False, "ApprovalExpired")
    assert world.ended(run).status["decisions"] == [{"id": pending["id"], "name": "Go?", "result": "TimedOut"}]
    assert f'"Go?" ({pending["id"]}) timed out' in run.status["message"]
    assert world.answers() == []


def test_an_approval_past_its_time_is_not_decided_while_awx_has_yet_to_end_it(world, run):
    world.simulated(run.status["approvals"][0]["id"])["expires"] = datetime.fromisoformat(LONG_AGO)
    assert (verdict(world.decided(run)), world.answers()) == ((False, "ApprovalExpired"), [])


def test_the_approval_of_a_canceled_workflow_is_reported_as_that(world, run):
    world.awx.post(f"workflow_jobs/{run.job_id}/cancel/")
    assert verdict(world.decided(run)) == (False, "ApprovalCanceled")
    assert "decisions" not in world.ended(run).status


@pytest.mark.parametrize("reply", [{}, {"status": 504}])
def test_a_lost_reply_is_settled_by_reading(world, run, reply):
    world.simulator.add_fault(action="lose_reply", **ANSWER, **reply)
    assert (verdict(world.decided(run, "Deny")), world.answers()) == ((True, "Denied"), ["deny"])


def test_a_lost_request_is_sent_again(world, run):
    world.simulator.add_fault(action="drop", count=1, **ANSWER)
    approval = world.sign(run)
    assert world.handle(approval) > 0
    assert not approval.finished
    world.handle(approval)
    assert (verdict(approval), world.in_awx(approval.number)["status"]) == ((True, "Approved"), "successful")


def test_a_lost_request_does_not_take_the_credit_for_anothers(world, run):
    world.simulator.add_fault(action="drop", count=1, **ANSWER)
    lost = world.sign(run)
    world.handle(lost)
    world.decided(run, by="bob")
    world.handle(lost)
    assert verdict(lost) == (False, "AlreadyDecided")
    assert world.ended(run).status["decisions"][0]["by"] == "bob"


def test_an_operator_that_stops_after_any_request_to_kubernetes_ends_with_one_true_decision(world):
    class Stopped(BaseException):
        pass

    workflow = gated_workflow(world.awx, "Release", "Go?")
    for cut in range(1, 100):
        approval = world.sign(world.waiting(workflow, name=f"release-{cut}"))
        moments = iter(range(1, 100))

        def stop(moments=moments, cut=cut):
            if next(moments) == cut:
                raise Stopped

        world.api.store.interfere = stop
        try:
            world.handle(approval)
            break
        except Stopped:
            pass
        finally:
            world.api.store.interfere = lambda: None
        world.handle(approval)
        assert (verdict(approval), len(world.answers())) == ((True, "Approved"), cut)
    assert 10 < cut < 99


def test_a_decision_that_could_not_be_sent_in_time_is_never_sent(world, run):
    approval = world.sign(run)
    review_approval(approval)
    world.api.store.objects[approval.path]["metadata"]["creationTimestamp"] = LONG_AGO
    world.handle(approval)
    assert (verdict(approval), world.answers()) == ((False, "DecisionTooOld"), [])


def test_a_decision_that_cannot_be_confirmed_says_so(world, run, monkeypatch):
    world.simulator.add_fault(action="drop", **ANSWER)
    approval = world.sign(run)
    world.handle(approval)
    world.simulator.add_fault(action="status", status=503, path="/me/")
    monkeypatch.setattr(approval_module, "PATIENCE_SECONDS", 0)
    assert world.handle(approval) == 0
    assert verdict(approval) == (False, "DecisionUnconfirmed")


@pytest.mark.parametrize("server", ["ascender"])
def test_a_quorum_gets_one_vote_from_each_awx_user(world):
    workflow = gated_workflow(world.awx, "Release", "Go?", required_approvals=2)
    run = world.waiting(workflow)
    first, second = world.decided(run), world.decided(run, by="bob")
    assert (verdict(first), verdict(second)) == ((True, "VoteCounted"), (False, "AlreadyVoted"))
    assert "1 of 2 votes" in first.status["message"]
    assert (world.in_awx(first.number)["status"], world.answers()) == ("pending", ["approve"])
