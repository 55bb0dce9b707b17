"""Approvals, made by users who have just the rights that a role gives them."""

import pytest

from tests.support.approvals import APPROVER_ROLE, RBAC, User, approval_manifest, gated_workflow
from tests.support.kube import Kube, KubectlError, condition
from tests.support.operators import operator_for
from tests.support.runs import Runs
from tests.support.waiting import eventually

OLM_ROLE = "ansibleapprovals.tower.ansible.com-v1alpha1-edit"


@pytest.fixture
def user(kube, name):
    return lambda role: User.with_role(kube, f"{name}-{role}", role)


def test_only_an_approver_can_sign_and_only_in_their_own_name(kube, user, name):
    alice = user(APPROVER_ROLE)
    for other in (user("edit"), user("admin")):
        assert 'cannot create resource "ansibleapprovals"' in other.refusal(approval_manifest(name, "x", 1, other.name))
    assert f'you are "{alice.name}"' in alice.refusal(approval_manifest(name, "x", 1, "bob"))

    alice.create(approval_manifest(name, "x", 1, alice.name))
    for edit in ({"by": "bob"}, {"decision": "Deny"}, {"comment": "Later"}):
        with pytest.raises(KubectlError, match="the spec cannot be edited"):
            kube.patch("ansibleapproval", name, {"spec": edit})
    kube.wait_for_condition("ansibleapproval", name, "Stalled", "NoSuchApproval")


@pytest.mark.alone
def test_the_right_to_create_is_enough_unless_olm_gives_it_to_every_editor(kube, user, name):
    def cluster_role(title):
        rule = {"apiGroups": ["tower.ansible.com"], "resources": ["ansibleapprovals"], "verbs": ["*"]}
        kube.create({"apiVersion": f"{RBAC}/v1", "kind": "ClusterRole", "metadata": {"name": title}, "rules": [rule]})

    cluster_role(name)
    creator, alice = user(name), user(APPROVER_ROLE)
    manifest = approval_manifest(name, "x", 1, creator.name)
    eventually(lambda: not creator.refusal(manifest), "a role with `create` to be enough")
    cluster_role(OLM_ROLE)
    eventually(lambda: APPROVER_ROLE in creator.refusal(manifest), "the policy to ask for the approvers' role")
    assert not alice.refusal(approval_manifest(name, "x", 1, alice.name))


def test_a_workflow_is_decided_from_kubernetes_and_its_run_says_by_whom(kube, awx, user, name):
    alice, runs = user(APPROVER_ROLE), Runs(kube, awx, "AnsibleWorkflow")
    gated_workflow(awx, name, "Go?", nested=gated_workflow(awx, f"{name}-inner", "Migrate?"))
    runs.start(name, workflow_template_name=name)
    run = kube.wait_until("ansibleworkflow", name, lambda it: len(it["status"]["approvals"]) == 2, "list both")
    ids = {each["name"]: each["id"] for each in run["status"]["approvals"]}

    def decide(title, gate, decision):
        alice.create(approval_manifest(title, name, ids[gate], alice.name, decision, comment="{{ 7731 }}"))
        done = kube.wait_until("ansibleapproval", title, lambda it: it["status"]["isFinished"], "be dealt with")
        return condition(done, "Ready")["reason"]

    assert decide(f"{name}-go", "Go?", "Approve") == "Approved"
    assert decide(f"{name}-again", "Go?", "Deny") == "AlreadyDecided"
    assert decide(f"{name}-no", "Migrate?", "Deny") == "Denied"
    status = runs.ended(name, "JobFailed")["status"]
    assert f'was denied by {alice.name} ("{{{{ 7731 }}}}")' in status["message"]
    assert [(each["result"], each["by"]) for each in status["decisions"]] == [
        ("Approved", alice.name),
        ("Denied", alice.name),
    ]


def test_an_access_lends_its_login_only_for_the_namespaces_own_workflows(kube, awx, name):
    home, shop, blog = (Kube(f"{name}-{each}") for each in ("home", "shop", "blog"))
    workflow = gated_workflow(awx, name, "Go?")
    spec = {"connection_secret": "awx-access", "namespaces": [shop.namespace, blog.namespace], "approvals": True}
    spec["roles"] = [{"role": "execute", "workflow_job_template": workflow["id"]}]
    with operator_for(kube, home, [shop, blog]):
        home.create_resource("AnsibleAccess", "teams", spec)
        home.wait_for_condition("ansibleaccess", "teams", "Ready")
        theirs, ours = Runs(shop, awx, "AnsibleWorkflow"), Runs(blog, awx, "AnsibleWorkflow")
        theirs.start("release", workflow_template_name=name)
        ours.start("release", workflow_template_name=name, suspend=True)
        status = theirs.in_state("release", "AwaitingApproval")["status"]
        number = status["approvals"][0]["id"]

        ours.in_state("release", "Suspended")
        blog.patch("ansibleworkflow", "release", {"status": status}, "status")
        User.with_role(blog, "bob", APPROVER_ROLE).create(approval_manifest("go", "release", number, "bob"))
        refused = blog.wait_for_condition("ansibleapproval", "go", "Stalled", "NoSuchApproval")
        assert "AWX does not show" in refused["status"]["message"]
        assert awx.get(f"workflow_approvals/{number}/")["status"] == "pending"

        User.with_role(shop, "alice", APPROVER_ROLE).create(approval_manifest("go", "release", number, "alice"))
        shop.wait_for_condition("ansibleapproval", "go", "Ready", "Approved")
        for team in (shop, blog):
            team.delete("ansibleworkflow", "release")
        home.delete("ansibleaccess", "teams")
