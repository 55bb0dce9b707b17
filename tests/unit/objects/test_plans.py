"""A plan is data: made by reading alone, free of secrets, and carried out by the roles' own tasks."""

import json
import tempfile
from pathlib import Path

import pytest
from belfry.api.objects import ENDPOINTS, object_kind
from belfry.objects import steps
from belfry.objects.plan import STEPS
from belfry.problems import PermanentError

from tests.support.object_stack import shuffled_stack
from tests.support.roles import writing_tasks

SECRETS = {"password": "first-Passw0rd-xyzzy", "token": "first-t0ken-plugh"}
TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


@pytest.fixture
def plan(cluster, name):
    def make(kind, **spec):
        made = cluster.add({"kind": kind, "metadata": {"name": name}, "spec": spec})
        return made, steps.compare(cluster.kube, made.document, tempfile.gettempdir())

    return make


@pytest.mark.parametrize("kind", ENDPOINTS)
def test_role_takes_its_steps_in_the_plans_order_with_the_kinds_module(kind):
    tasks = writing_tasks(kind)
    assert [step for step, _ in tasks] == [step for step in STEPS if step in dict(tasks)]
    own = object_kind(kind).module
    assert {step: module for step, module in tasks if module} == dict.fromkeys(("delete", "save") if own else (), own)


def test_stack_is_planned_without_writes_or_secrets_and_written_as_planned(
    cluster, name, writes, monkeypatch, no_pauses
):
    compare, report, planned = steps.compare, steps.report, []

    def checked_compare(*arguments):
        writes.clear()
        result = compare(*arguments)
        assert writes == []
        if not result["done"]:
            text = Path(result["file"]).read_text()
            assert not [value for value in SECRETS.values() if value in text + json.dumps(result)]
            planned[:] = json.loads(text)["writes"]
        return result

    def checked_report(*arguments):
        assert [method for method, _, _ in writes] == [write["method"] for write in planned]
        for (_, _, body), write in zip(writes, planned, strict=True):
            # A module builds its own request, and may leave out what is empty.
            assert {field for field, value in (write["body"] or {}).items() if value} <= set(body or {}), write
        result = report(*arguments)
        assert result["wait_seconds"] == 0
        return result

    monkeypatch.setattr(steps, "compare", checked_compare)
    monkeypatch.setattr(steps, "report", checked_report)
    cluster.secret(name, **SECRETS)
    handles = [cluster.add(each) for each in shuffled_stack(name, 3) if each["kind"] != "AnsibleSettings"]
    cluster.sweep_until(lambda: all(handle.ready for handle in handles))


def test_plan_says_from_which_value_to_which(cluster, template):
    cluster.secret("key", key="first-key")
    made = template(limit="web", host_config_key_from={"name": "key", "key": "key"})
    cluster.secret("key", key="second-key")
    made.edit(limit="db", reconcile=False)
    text = Path(steps.compare(cluster.kube, made.document, tempfile.gettempdir())["file"]).read_text()
    (write,) = json.loads(text)["writes"]
    assert write["changes"] == [[["limit"], "web", "db"], [["host_config_key"], "(secret)", "(secret)"]]
    assert "-key" not in text


def test_step_that_a_role_takes_too_early_writes_nothing(cluster, plan, writes):
    made, planned = plan("JobTemplate", **TEMPLATE, questions=[{"variable": "a"}])
    assert steps.perform(cluster.kube, planned, {"name": "api"})["stopped"]
    steps.report(cluster.kube, planned)
    assert (made.reason, writes) == ("InternalError", [])


def test_secret_that_changes_between_two_tasks_is_not_mixed_in(cluster, awx, plan, name, no_pauses):
    cluster.secret("login", password="first-Passw0rd")
    made, planned = plan("AnsibleUser", password_from={"name": "login", "key": "password"})
    cluster.secret("login", password="second-Passw0rd")
    steps.perform(cluster.kube, planned, {"save": "awx.awx.user"})
    steps.report(cluster.kube, planned)
    assert (made.reason, awx.items("users/", username=name)) == ("SecretChanged", [])
    cluster.sweep_until(lambda: made.ready)


def test_role_can_add_a_step_with_any_module(cluster, plan, name, names_at):
    made, planned = plan("AnsibleOrganization")
    saved = steps.perform(cluster.kube, planned, {"save": "awx.awx.organization"})
    steps.call_module(cluster.kube, planned, "team", {"name": name, "organization": str(saved["id"])})
    steps.report(cluster.kube, planned)
    assert (made.ready, names_at(made.url + "teams/")) == (True, [name])


def test_writes_keep_the_plans_order_whatever_the_order_in_the_role(cluster, plan, writes):
    made, planned = plan("JobTemplate", **TEMPLATE, questions=[{"variable": "a"}])
    steps.perform(cluster.kube, planned, {"name": "api", "survey": "api", "save": "awx.awx.job_template"})
    steps.report(cluster.kube, planned)
    assert made.ready
    assert [path for _, path, _ in writes] == ["job_templates/", f"{made.url}survey_spec/", made.url]


def test_role_can_split_its_steps_among_tasks(cluster, plan):
    made, planned = plan("JobTemplate", **TEMPLATE, questions=[{"variable": "a"}])
    assert steps.perform(cluster.kube, planned, {"save": "awx.awx.job_template"})["writes"] == 1
    assert steps.perform(cluster.kube, planned, {"survey": "api", "name": "api"})["writes"] == 2
    steps.report(cluster.kube, planned)
    assert made.ready


def test_task_that_leaves_out_a_step_between_its_own_writes_nothing(cluster, plan, writes):
    made, planned = plan("JobTemplate", **TEMPLATE, questions=[{"variable": "a"}])
    steps.perform(cluster.kube, planned, {"save": "awx.awx.job_template", "name": "api"})
    steps.report(cluster.kube, planned)
    assert (made.message, writes) == ('The role must have the step "survey" before "name".', [])


@pytest.mark.parametrize(
    ("listed", "complaint"), [({"safe": "api"}, 'no step "safe"'), ({"save": "job_template"}, "name an awx.awx module")]
)
def test_misspelt_step_or_module_fails_the_task(cluster, plan, writes, listed, complaint):
    with pytest.raises(PermanentError, match=complaint):
        steps.perform(cluster.kube, plan("JobTemplate", **TEMPLATE)[1], listed)
    assert writes == []


def test_edit_of_one_host_lists_the_hosts_once_to_plan_and_once_to_check(cluster, simulator, name):
    made = cluster.declare("AnsibleInventory", name, hosts=[{"name": "a"}, {"name": "b"}])
    before = len(simulator.requests(method="GET", path="/hosts/"))
    made.edit(hosts=[{"name": "a", "description": "new"}, {"name": "b"}])
    assert len(simulator.requests(method="GET", path="/hosts/")) - before == 2
