"""What a run says of its workflow's approvals."""

import pytest

from tests.support.approvals import gated_workflow


@pytest.fixture
def run(world):
    inner = gated_workflow(world.awx, "Database", "Migrate?", timeout=10**6)
    return world.waiting(gated_workflow(world.awx, "Release", "Go?", "Announce?", nested=inner), 3)


def pending(run):
    return {each["name"]: each for each in run.status.get("approvals", [])}


def test_every_pending_approval_is_listed_and_can_be_decided_also_in_a_nested_workflow(world, run):
    listed = pending(run)
    nested = world.in_awx(listed["Migrate?"]["id"])
    page = f"{world.simulator.url}/#/workflow_approvals/{nested['id']}"
    expected = {"id": nested["id"], "name": "Migrate?", "url": page, "expires": nested["approval_expiration"]}
    assert listed["Migrate?"] == expected
    assert listed["Go?"].keys() == listed["Announce?"].keys() == {"id", "name", "url"}
    assert (run.reason, run.status["approvalUrl"]) == ("AwaitingApproval", listed["Go?"]["url"])

    assert world.decided(run, "Deny", nested["id"]).reason == "Denied"
    world.follow(run, lambda: pending(run).keys() == {"Go?", "Announce?"})
    assert [(each["name"], each["result"], each["by"]) for each in run.status["decisions"]] == [
        ("Migrate?", "Denied", "alice")
    ]
    for name in ("Go?", "Announce?"):
        world.decided(run, number=listed[name]["id"], by="bob")
    assert f'"Migrate?" ({nested["id"]}) was denied by alice.' in world.ended(run).status["message"]
    assert [each["by"] for each in run.status["decisions"]] == ["bob", "bob", "alice"]


def test_a_new_runner_pod_keeps_the_lists_and_the_signer_of_a_deleted_approval(world, run):
    approval = world.decided(run)
    before = world.follow(run, lambda: "decisions" in run.status).status
    del world.api.store.objects[approval.path]
    world.follow(run, lambda: "launch" in run.status, new_pod=True)
    for _ in range(3):
        world.follow(run, lambda: True)
        assert (run.reason, run.status["approvals"]) == ("AwaitingApproval", before["approvals"])
        assert run.status["decisions"] == before["decisions"]


def test_waiting_reads_each_approval_once(world, run):
    for _ in range(3):
        world.follow(run, lambda: True)
    assert len(world.simulator.requests(path="/workflow_approvals/")) == 3


def test_a_denial_is_named_although_the_workflow_handles_it_and_succeeds(world):
    workflow = gated_workflow(world.awx, "Release", "Go?")
    (gate,) = world.awx.items(f"{workflow['url']}workflow_nodes/")
    job = world.awx.named("job_templates/", "Demo Job Template")["id"]
    tidy = world.awx.post(f"{workflow['url']}workflow_nodes/", {"unified_job_template": job})
    world.awx.post(f"{gate['url']}failure_nodes/", {"id": tidy["id"]})
    run = world.waiting(workflow)
    world.awx.post(f"workflow_approvals/{run.status['approvals'][0]['id']}/deny/")
    assert world.ended(run).reason == "Successful"
    assert "was denied in AWX by admin." in run.status["message"]
