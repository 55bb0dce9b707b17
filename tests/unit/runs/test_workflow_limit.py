"""AWX hands a workflow's limit only to the nodes whose templates prompt for one."""

import pytest

from tests.support.runs import make_template

PROMPTS = {"ask_limit_on_launch": True}


def roll_out(world, kind="AnsibleWorkflow", limit="localhost"):
    return world.run(name="canary-only", kind=kind, workflow_template_name="Rollout", limit=limit)


@pytest.mark.parametrize("kind", ["AnsibleWorkflow", "AnsibleJob"])
def test_a_limit_that_reaches_no_node_is_refused_naming_the_nodes(world, kind):
    world.workflow("Rollout", {"deploy": "Demo No Prompts", "sync": "Demo Project"}, **PROMPTS)
    run = roll_out(world, kind, "canary")
    assert run.reason == "FieldNotPrompted"
    assert 'all of their hosts: "deploy" (Demo No Prompts). ' in run.status["message"]
    assert not world.launches()


@pytest.mark.parametrize(
    ("inner_prompts", "template", "is_refused"),
    [(True, "Demo Job Template", False), (True, "Demo No Prompts", True), (False, "Demo Job Template", True)],
)
def test_a_limit_is_followed_into_nested_workflows(world, inner_prompts, template, is_refused):
    world.workflow("Inner", {"deploy": template}, ask_limit_on_launch=inner_prompts)
    world.workflow("Rollout", {"region": "Inner"}, **PROMPTS)
    run = roll_out(world)
    assert run.reason == ("FieldNotPrompted" if is_refused else "Successful")
    assert (f'"deploy" ({template}) in "region" (Inner)' in run.status["message"]) is is_refused
    assert not world.events("LimitIgnored")


def test_workflows_that_contain_each_other_are_walked_once(world):
    inner = world.workflow("Inner", {"deploy": "Demo No Prompts"}, **PROMPTS)
    outer = world.workflow("Rollout", {"region": "Inner"}, **PROMPTS)
    world.awx.post(f"workflow_job_templates/{inner['id']}/workflow_nodes/", {"unified_job_template": outer["id"]})
    assert roll_out(world).status["message"].count('"deploy"') == 1


def test_a_limit_that_only_repeats_the_workflows_own_is_checked_too(world):
    world.workflow("Rollout", {"deploy": "Demo No Prompts"}, limit="localhost")
    assert roll_out(world).reason == "FieldNotPrompted"


@pytest.mark.parametrize("nodes", [{"deploy": "Fixed"}, {"sync": "Demo Project"}])
def test_nodes_that_have_that_limit_anyway_or_have_no_hosts_are_not_missed(world, nodes):
    make_template(world.awx, "Fixed", limit="localhost")
    world.workflow("Rollout", nodes, **PROMPTS)
    assert roll_out(world).reason == "Successful"
    assert not world.events("LimitIgnored")


def test_a_user_who_cannot_read_the_nodes_templates_is_told_that_they_were_not_checked(world):
    world.connect_as_executor_of(world.workflow("Rollout", {"deploy": "Demo No Prompts"}, **PROMPTS))
    assert roll_out(world).reason == "Successful"
    assert 'may not reach these nodes of workflow "Rollout": "deploy"' in world.events("LimitIgnored")[0]["message"]
