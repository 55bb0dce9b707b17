"""`limit_to` and relaunches, with the real runner and the AWX simulator."""

import json

import pytest

from tests.support.runs import make_template


@pytest.fixture
def inventory(operator):
    organization = operator.awx.named("organizations/", "Default")["id"]
    return operator.awx.post("inventories/", {"name": "Fleet", "organization": organization})


@pytest.fixture
def host(operator, inventory):
    def add(name, uid=None):
        variables = json.dumps({"k8s_uid": {"__ansible_unsafe": uid}}) if uid else ""
        return operator.awx.post(f"{inventory['url']}hosts/", {"name": name, "variables": variables})

    return add


@pytest.fixture
def patch(operator, inventory):
    """It knows nothing of `belfry_object`."""
    return make_template(operator.awx, "Patch", inventory=inventory["id"], ask_limit_on_launch=True)


def roll_out(operator, limit_to="Name", **spec):
    status = {"podIP": "192.0.2.7", "conditions": [{"type": "Ready", "status": "True"}]}
    metadata = {"name": "web", "uid": "uid-of-web", "labels": {"app": "web"}}
    operator.api.add({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "status": status})
    fields = {"for_each": {"kind": "Pod", "selector": "app=web", "limit_to": limit_to}}
    trigger = operator.trigger("patch", fields, **(spec or {"job_template_name": "Patch"}))
    operator.settle()
    trigger.refresh()
    return trigger


def limits(operator):
    return [job["limit"] for job in operator.awx.items("jobs/", name="Patch", order_by="id")]


@pytest.mark.parametrize(("limit_to", "name"), [("Name", "web"), ("Address", "192.0.2.7")])
def test_a_template_that_takes_no_variables_runs_on_the_objects_host(operator, host, patch, limit_to, name):
    host(name)
    host("db")
    assert (roll_out(operator, limit_to).reason, limits(operator)) == ("Successful", [name])


def test_the_host_is_the_objects_even_if_another_kind_has_its_name(operator, host, patch):
    host("web", "uid-of-a-machine")
    host("web_pod", "uid-of-web")
    assert (roll_out(operator).reason, limits(operator)) == ("Successful", ["web_pod"])


def test_a_group_of_the_objects_name_is_refused(operator, inventory, patch):
    operator.awx.post(f"{inventory['url']}groups/", {"name": "web"})
    assert (roll_out(operator).reason, limits(operator)) == ("LimitUnsafe", [])


@pytest.mark.parametrize("uid", [None, "uid-of-its-predecessor"])
def test_a_run_waits_for_its_host_and_takes_no_other(operator, host, patch, uid):
    host("web" if uid else "db", uid)
    trigger = roll_out(operator, job_template_name="Patch", start_deadline=1)
    assert (trigger.reason, limits(operator)) == ("HostNotInInventory", [])


def test_a_template_that_does_not_prompt_for_a_limit_is_refused(operator, host, patch):
    host("web")
    operator.awx.patch(patch["url"], {"ask_limit_on_launch": False})
    assert (roll_out(operator).reason, limits(operator)) == ("FieldNotPrompted", [])


def test_an_inventory_that_cannot_be_read_is_refused(operator, host, patch):
    host("web")
    operator.connect_as_executor_of(patch)
    trigger = roll_out(operator)
    assert (trigger.reason, limits(operator)) == ("LimitUnsafe", [])
    assert "read role" in trigger.status["message"]


@pytest.mark.parametrize(("prompts", "reason", "jobs"), [(True, "Successful", ["web"]), (False, "LimitUnsafe", [])])
def test_every_node_of_a_workflow_must_take_the_limit(operator, host, patch, prompts, reason, jobs):
    host("web")
    make_template(operator.awx, "Report", inventory=patch["inventory"], ask_limit_on_launch=prompts)
    operator.workflow("Both", {"patch": "Patch", "report": "Report"}, ask_limit_on_launch=True)
    trigger = roll_out(operator, workflow_template_name="Both", allow_partial_prompts=True)
    assert (trigger.reason, limits(operator)) == (reason, jobs)


def test_a_relaunch_counts_for_its_object_once_it_succeeds(operator, host, patch):
    host("web")
    operator.awx.patch(patch["url"], {"playbook": "fail.yml"})
    trigger = roll_out(operator)
    (failure,) = trigger.status["failedObjects"]
    assert operator.run(name="second", relaunch={"of": failure["run"]}).reason == "JobFailed"
    operator.settle()
    trigger.refresh()
    assert trigger.status["failedObjects"] == [failure]

    operator.awx.patch(patch["url"], {"playbook": "hello.yml"})
    assert operator.run(name="third", relaunch={"of": "second"}).reason == "Successful"
    operator.settle()
    trigger.refresh()
    assert (trigger.reason, trigger.status["progress"]) == ("Successful", "1/1")
    assert "third" in trigger.status["lastRun"]["message"]
    assert limits(operator) == ["web"] * 3
