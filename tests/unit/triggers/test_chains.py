"""Triggers that depend on each other run in order, and once."""

import pytest
from belfry.api.triggers import REQUEST_ANNOTATION
from belfry.runs.dependencies import Dependency, settled_run

from tests.support.runs import make_template

MIGRATE = {"job_template_name": "Migrate"}
DEPLOY = {"job_template_name": "Deploy"}
AFTER_MIGRATE = {"depends_on": ["AnsibleTrigger/migrate"]}
READING = {"extra_vars_from": [{"config_map_ref": {"name": "shop"}}]}
BY_REFERENCE = {"extra_vars_from": [{"run_ref": {"kind": "AnsibleTrigger", "name": "migrate"}}]}
WRITING = {"write_artifacts_to": {"config_map": "shop"}}


@pytest.fixture(autouse=True)
def _templates(operator, monkeypatch):
    monkeypatch.setattr("belfry.triggers.targets.FIRST_BACKOFF_SECONDS", 0)
    for name in ("Migrate", "Deploy"):
        make_template(operator.awx, name, playbook="stats.yml", ask_variables_on_launch=True)


def publishing(**artifacts):
    return {"extra_vars": {"publish": artifacts}}


def said(resource):
    resource.refresh()
    return resource.reason, resource.status["message"]


@pytest.mark.parametrize("work", ["input", "request"])
def test_a_dependency_with_work_due_goes_first(operator, work):
    operator.config_map("shop", version="1")
    migrate = operator.trigger("migrate", **MIGRATE, **READING)
    deploy = operator.trigger("deploy", **DEPLOY, **AFTER_MIGRATE)
    operator.settle()
    if work == "input":
        operator.config_map("shop", version="2")
    else:
        migrate.mark(annotations={REQUEST_ANNOTATION: "now"})
    operator.release(deploy, extra_vars={"version": 2})
    assert operator.settle().order == ["migrate", "deploy"] * 2


def test_a_run_waits_for_what_its_dependency_is_about_to_be_given(operator):
    migrate = operator.trigger("migrate", **MIGRATE, **WRITING, **publishing(schema="1"))
    operator.trigger("deploy", **DEPLOY, **AFTER_MIGRATE, **READING)
    operator.settle().release(migrate, **publishing(schema="2"))
    smoke = operator.create("smoke", **DEPLOY, depends_on=["AnsibleTrigger/deploy"])
    operator.reconcile(smoke)
    assert said(smoke) == ("DependencyNotReady", 'Waiting for AnsibleTrigger "migrate" to be Ready.')
    assert operator.settle().order[2:] == ["migrate", "deploy", "smoke"]


def test_a_failed_dependency_whose_input_is_mended_is_waited_for(operator):
    operator.config_map("shop", version="1")
    template = make_template(operator.awx, "Flaky", playbook="fail.yml", ask_variables_on_launch=True)
    operator.trigger("migrate", job_template_name="Flaky", **READING)
    operator.settle().config_map("shop", version="2")
    operator.awx.patch(template["url"], {"playbook": "hello.yml"})
    operator.create("deploy", **DEPLOY, **AFTER_MIGRATE)
    assert operator.settle().order == ["migrate", "migrate", "deploy"]


def test_a_trigger_whose_dependency_failed_runs_once_that_has_succeeded(operator):
    migrate = operator.trigger("migrate", job_template_name="Demo Fail")
    deploy = operator.trigger("deploy", **DEPLOY, **AFTER_MIGRATE)
    operator.settle()
    assert said(deploy)[0] == "DependencyFailed"
    operator.release(migrate, **MIGRATE)
    assert operator.settle().order == ["migrate", "migrate", "deploy"]


def test_a_loop_of_triggers_is_named_and_both_run_once_it_is_broken(operator):
    migrate = operator.trigger("migrate", **MIGRATE, depends_on=["AnsibleTrigger/deploy"])
    deploy = operator.trigger("deploy", **DEPLOY, **BY_REFERENCE)
    assert not operator.settle().order
    loops = [
        f'AnsibleTrigger "{one}" → AnsibleTrigger "{other}" → AnsibleTrigger "{one}"'
        for one, other in (("migrate", "deploy"), ("deploy", "migrate"))
    ]
    assert all(any(loop in said(trigger)[1] for loop in loops) for trigger in (migrate, deploy))
    operator.release(migrate, depends_on=None)
    assert operator.settle().order == ["migrate", "deploy"]


def test_triggers_that_name_each_other_are_no_loop_while_only_one_has_a_run(operator):
    operator.config_map("shop", version="1")
    on_request = {"run_on_change": False}
    migrate = operator.trigger("migrate", on_request, **MIGRATE, depends_on=["AnsibleTrigger/deploy"])
    operator.settle().trigger("deploy", **DEPLOY, **AFTER_MIGRATE, **READING)
    operator.settle()
    migrate.mark(annotations={REQUEST_ANNOTATION: "now"})
    assert operator.settle().order == ["deploy", "migrate"]


@pytest.mark.parametrize("link", [(WRITING, AFTER_MIGRATE | READING), ({}, BY_REFERENCE)])
def test_each_commit_launches_the_reader_once_and_only_for_other_variables(operator, link):
    migrate = operator.trigger("migrate", **MIGRATE, **link[0], **publishing(schema="1"))
    deploy = operator.trigger("deploy", **DEPLOY, **link[1], extra_vars={"version": 1})
    operator.settle().release(migrate, **publishing(schema="2"))
    operator.release(deploy, extra_vars={"version": 2})
    operator.settle().release(migrate, **publishing(schema="3"))
    operator.settle().release(migrate, extra_vars={"unrelated": True})
    assert operator.settle().order.count("migrate") == 4
    launched = [(each["version"], each["schema"]) for each in operator.variables("Deploy")]
    assert launched == [(1, "1"), (2, "2"), (2, "3")]
    assert said(deploy)[0] == "Successful"


def test_a_launched_run_keeps_to_the_run_that_it_read(operator):
    migrate = operator.trigger("migrate", **MIGRATE)
    reader = operator.create("reader", **DEPLOY, **BY_REFERENCE)
    operator.settle()
    for resource in (migrate, reader):
        resource.refresh()
    operator.release(migrate, extra_vars={"version": 2})
    operator.settle()
    assert settled_run(reader, Dependency("migrate", "AnsibleTrigger")).name == migrate.status["lastRun"]["name"]


@pytest.mark.parametrize(
    ("fields", "reason", "words"),
    [
        ({"history_limit": 0}, "DependencyMissing", "history_limit"),
        ({"schedule": "@yearly"}, "DependencyMissing", "launched no job"),
        ({"for_each": {"kind": "Pod"}}, "InvalidSpec", "a result for each object"),
    ],
)
def test_a_trigger_without_one_result_to_read_is_named(operator, fields, reason, words):
    operator.trigger("migrate", fields, **MIGRATE)
    reader = operator.settle().create("reader", **DEPLOY, **BY_REFERENCE)
    operator.settle()
    assert said(reader)[0] == reason
    assert words in said(reader)[1]
