"""What the kstatus library, which Flux and Helm wait with, makes of each state that a resource passes through."""

import json

import pytest
import yaml
from belfry.api.catalog import ALL_KINDS
from belfry.api.sweep import ANSIBLE_SWEEP

from tests.rig import gitops_tools
from tests.rig.paths import REPOSITORY
from tests.rig.shell import run
from tests.support.approvals import signed
from tests.support.kube import Kube, KubectlError, condition
from tests.support.runs import Runs
from tests.support.triggers import job_template


def verdict(resource):
    return run(gitops_tools.kstatus(), stdin=json.dumps(resource)).splitlines()[0]


@pytest.fixture
def unwatched(kube, name):
    """A namespace that no operator watches, so its resources stay as they were created."""
    kube.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
    return Kube(name)


def sample_of(kind):
    return next(yaml.safe_load_all((REPOSITORY / "config/samples" / f"{kind.role}.yaml").read_text()))


def test_every_kind_is_in_progress_from_the_moment_it_exists(unwatched):
    kinds = [kind for kind in ALL_KINDS if kind is not ANSIBLE_SWEEP]
    created = [unwatched.create(signed(unwatched, sample_of(kind))) for kind in kinds]
    assert {each["kind"]: verdict(each) for each in created} == {kind.name: "InProgress" for kind in kinds}


def test_kubectl_waits_for_a_resource_that_the_operator_has_not_seen(unwatched, awx):
    Runs(unwatched, awx).start("new", "Demo Job Template")
    for state in ("condition=Ready", "condition=Successful", "condition=Failure", "jsonpath={.status.isFinished}=true"):
        with pytest.raises(KubectlError, match="condition not met"):
            unwatched.run("wait", f"--for={state}", "--timeout=0", "ansiblejob/new")


@pytest.mark.parametrize(("template", "end"), [("Demo Job Template", "Current"), ("Demo Fail", "Failed")])
def test_a_run_is_in_progress_until_its_job_has_ended(kube, awx, name, template, end):
    seen = [Runs(kube, awx).start(name, template)]

    def has_ended(run):
        if run != seen[-1]:
            seen.append(run)
        return run["status"]["isFinished"]

    kube.wait_until("ansiblejob", name, has_ended, "end")
    assert [verdict(run) for run in seen] == ["InProgress"] * (len(seen) - 1) + [end]


def test_an_object_is_current_only_while_awx_has_its_present_spec(kube, name):
    def verdict_at(reason):
        return verdict(kube.wait_until("ansibleschedule", name, lambda it: condition(it, "Ready")["reason"] == reason))

    spec = {
        "connection_secret": "awx-access",
        "unified_job_template": "Demo Job Template",
        "rrule": "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1",
        "deletion_policy": "Delete",
    }
    kube.create_resource("AnsibleSchedule", name, spec)
    assert verdict_at("InSync") == "Current"
    assert verdict(kube.patch("ansibleschedule", name, {"spec": {"rrule": "now and then"}})) == "InProgress"
    assert verdict(kube.wait_for_condition("ansibleschedule", name, "Stalled")) == "Failed"


def test_an_edited_trigger_is_in_progress_until_its_new_run_has_ended(kube, name):
    kube.create_resource("AnsibleTrigger", name, {"run_on_change": False, "run_template": job_template("Demo Fail")})
    assert verdict(kube.wait_for_condition("ansibletrigger", name, "Ready")) == "Current"
    seen = [kube.patch("ansibletrigger", name, {"spec": {"run_on_change": True}})]

    def has_failed(trigger):
        if trigger != seen[-1]:
            seen.append(trigger)
        return condition(trigger, "Stalled")["status"] == "True"

    kube.wait_until("ansibletrigger", name, has_failed, "fail")
    assert [verdict(trigger) for trigger in seen] == ["InProgress"] * (len(seen) - 1) + ["Failed"]
