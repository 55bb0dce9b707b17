"""The operator believes `spec.by` only while the shipped admission policy is in force."""

import pytest
from belfry.approvals.policy import policy_fault

from tests.support.approvals import gated_workflow

SOME = {"matchLabels": {"checked": "yes"}}
EDITS = {
    "only warns": lambda world: world.binding["spec"].update(validationActions=["Warn", "Audit"]),
    "other policy": lambda world: world.binding["spec"].update(policyName="other"),
    "some namespaces": lambda world: world.binding["spec"].update(matchResources={"namespaceSelector": SOME}),
    "some objects": lambda world: world.policy["spec"]["matchConstraints"].update(objectSelector=SOME),
    "some users": lambda world: world.policy["spec"].update(matchConditions=[{"expression": "false"}]),
    "only edits": lambda world: world.policy["spec"]["matchConstraints"]["resourceRules"][0].update(
        operations=["UPDATE"]
    ),
    "ignores errors": lambda world: world.policy["spec"].update(failurePolicy="Ignore"),
    "any signer": lambda world: world.policy["spec"]["validations"].pop(0),
    "other role": lambda world: world.olm_binding["spec"]["paramRef"].update(name="other"),
}


@pytest.fixture
def refusal(world):
    run = world.waiting(gated_workflow(world.awx, "Release", "Go?"))

    def refuse():
        approval = world.decided(run)
        assert (approval.reason, world.answers()) == ("PolicyNotInForce", [])
        return approval

    return refuse


@pytest.mark.parametrize("part", ["policy", "binding", "olm_binding"])
def test_an_approval_made_without_the_policy_decides_nothing_even_when_the_policy_is_back(world, refusal, part):
    whole, missing = world.cluster_objects, getattr(world, part)
    world.cluster_objects = {path: each for path, each in whole.items() if each is not missing}
    approval = refusal()
    assert f"{missing['kind']} {missing['metadata']['name']} does not exist" in approval.status["message"]
    world.cluster_objects = whole
    world.handle(approval)
    assert world.answers() == []


@pytest.mark.parametrize("edit", EDITS)
def test_a_weakened_policy_is_not_in_force(world, refusal, edit):
    EDITS[edit](world)
    assert "was edited" in refusal().status["message"]


def test_a_policy_that_is_newer_than_the_approval_does_not_vouch_for_it(world, refusal):
    world.binding["metadata"]["creationTimestamp"] = "2100-01-01T00:00:00Z"
    refusal()


def test_only_a_later_change_to_its_spec_keeps_the_policy_from_vouching(world, refusal):
    change = {"time": "2100-01-01T00:00:00Z", "fieldsV1": {"f:spec": {}}}
    world.policy["metadata"]["managedFields"] = [change]
    approval = refusal()
    change["fieldsV1"] = {"f:status": {}}
    assert policy_fault(world.kube, approval.metadata["creationTimestamp"]) == ""


def test_a_policy_that_the_operator_may_not_read_is_not_in_force(world, refusal):
    world.api.refuse("GET", "validatingadmissionpolicies", 403, "forbidden")
    assert "could not be read" in refusal().status["message"]
