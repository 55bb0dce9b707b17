"""Whose login sends a decision, and which workflows it reaches."""

import base64

import pytest
from belfry.api.names import API_VERSION
from belfry.kube.resource import Resource
from belfry.objects.access.users import Users
from belfry.objects.reading.cluster_cache import ClusterCache
from belfry.objects.reading.context import ReconcileContext

from tests.support.approvals import gated_workflow


@pytest.fixture
def workflow(world):
    return gated_workflow(world.awx, "Release", "Go?")


@pytest.fixture
def grant(world):
    """Sets up what an AnsibleAccess for the namespaces team and other leaves behind, and returns their tokens."""

    def make(workflow, **spec):
        data = {key: base64.b64encode(value.encode()).decode() for key, value in world.awx.secret_data().items()}
        metadata = {"name": "admin", "namespace": "home"}
        world.api.add({"apiVersion": "v1", "kind": "Secret", "metadata": metadata, "data": data})
        spec = {"connection_secret": "admin", "namespaces": ["team", "other"], "secret_name": "awx", **spec}
        document = {"apiVersion": API_VERSION, "kind": "AnsibleAccess", "metadata": metadata, "spec": spec}
        access = Resource(world.kube, world.api.add(document))
        users, tokens = Users(ReconcileContext(access, ClusterCache(world.kube))), {}
        for namespace in ("other", "team"):
            username = users.name_for(namespace, world.kube.get(f"/api/v1/namespaces/{namespace}")["metadata"]["uid"])
            record = {"namespace": namespace, "secret": "awx", "secretUid": "uid"}
            access.write_status({"users": access.status.get("users", {}) | {username: record}})
            tokens[namespace] = world.user(username, workflow, "execute")
            world.connect(tokens[namespace], namespace)
        return access, tokens

    return make


def others_run(world, workflow, token, own_token):
    world.connect(token, "other")
    run = world.waiting(workflow, namespace="other")
    world.connect(own_token)
    return run


def test_without_approvals_the_teams_own_login_is_used_and_the_cure_is_named(world, workflow, grant):
    grant(workflow)
    approval = world.decided(world.waiting(workflow))
    assert (approval.reason, world.in_awx(approval.number)["status"]) == ("Forbidden", "pending")
    assert "`approvals: true`" in approval.status["message"]
    assert "sentAt" not in approval.status


def test_with_approvals_the_administrators_login_decides_for_a_team_that_cannot(world, workflow, grant):
    grant(workflow, approvals=True)
    run = world.waiting(workflow)
    assert world.decided(run).reason == "Approved"
    assert world.ended(run).status["decisions"][0].items() >= {"by": "alice", "awxUser": "admin"}.items()


@pytest.mark.parametrize("change", [{"suspend": True}, {"namespaces": ["other"]}])
def test_an_access_that_is_paused_or_withdrawn_lends_its_login_no_longer(world, workflow, grant, change):
    access, _ = grant(workflow, approvals=True)
    run = world.waiting(workflow)
    world.kube.patch(access.path, {"spec": change})
    assert (world.decided(run).reason, world.answers()) == ("Forbidden", [])


def test_a_forged_status_does_not_lead_the_administrators_login_to_another_namespaces_workflow(world, workflow, grant):
    _, tokens = grant(workflow, approvals=True)
    theirs, ours = others_run(world, workflow, tokens["other"], tokens["team"]), world.waiting(workflow)
    world.forge(ours, like=theirs)
    approval = world.decided(ours)
    assert (approval.reason, world.answers()) == ("NoSuchApproval", [])
    assert "Go?" not in approval.status["message"]


def test_a_forged_status_does_not_reach_another_users_workflow_with_the_runs_own_login(world, workflow):
    tokens = [world.user(name, workflow, "execute", "approval") for name in ("them", "us")]
    theirs, ours = others_run(world, workflow, *tokens), world.waiting(workflow)
    world.forge(ours, like=theirs)
    assert (world.decided(ours).reason, world.answers()) == ("NoSuchApproval", [])


def test_the_runs_marker_tells_namespaces_apart_that_share_a_login(world):
    workflow = gated_workflow(world.awx, "Release", "Go?", fields={"ask_variables_on_launch": True})
    token = world.simulator.token
    theirs, ours = others_run(world, workflow, token, token), world.waiting(workflow)
    world.forge(ours, like=theirs)
    assert (world.decided(ours).reason, world.answers()) == ("NoSuchApproval", [])
    assert world.decided(theirs).reason == "Approved"


def test_an_approval_of_another_job_is_not_reached_by_listing_it(world, workflow):
    first, second = world.waiting(workflow), world.waiting(workflow, name="second")
    first.write_status({"approvals": second.status["approvals"]})
    assert (world.decided(first).reason, world.answers()) == ("NoSuchApproval", [])


def test_an_id_that_a_restored_awx_has_given_out_again_is_not_decided(world, workflow):
    run = world.waiting(workflow)
    run.write_status({"launch": run.intent | {"jobCreated": "2020-01-01T00:00:00Z"}})
    assert (world.decided(run).reason, world.answers()) == ("NoSuchApproval", [])
