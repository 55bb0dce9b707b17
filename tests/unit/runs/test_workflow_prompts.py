"""A workflow is launched only if its job nodes would do what the run says."""

import random

import pytest
from belfry.awx.client import Awx
from belfry.awx.workflow_prompts import NARROWING, job_nodes
from belfry.runner.workflow_prompts import readers_of
from belfry.runs.prerequisites import connection_of

from tests.support.runs import make_template

ASKED = {"inventory": "Staging", "limit": "localhost", "job_tags": "a", "skip_tags": "b", "scm_branch": "next"}
PROMPTS = {NARROWING[field]: True for field in ASKED} | {"ask_variables_on_launch": True}
each_field = pytest.mark.parametrize("field", ASKED)


@pytest.fixture(autouse=True)
def inventories(world):
    """Also makes the templates "Open", "Shut" beside it, and "Apart", which shares nothing with them."""
    ids = {}
    for name in ("Staging", "Tools"):
        ids[name] = world.awx.post("inventories/", {"name": name, "organization": 1})["id"]
        world.awx.post(f"inventories/{ids[name]}/hosts/", {"name": "localhost"})
    project = {"name": "Tools", "organization": 1, "scm_type": "git", "scm_url": "git://127.0.0.1/demo"}
    tools = world.awx.post("projects/", project | {"allow_override": True})
    make_template(world.awx, "Open", **PROMPTS)
    make_template(world.awx, "Shut")
    make_template(world.awx, "Apart", inventory=ids["Tools"], project=tools["id"])
    return ids


def reset(world, nodes, **spec):
    world.workflow("Reset", nodes, **PROMPTS)
    return world.run(kind="AnsibleWorkflow", workflow_template_name="Reset", **spec)


@each_field
def test_a_prompt_that_reaches_no_node_is_refused_even_if_partial_ones_are_allowed(world, field):
    run = reset(world, {"wipe": "Shut"}, allow_partial_prompts=True, **{field: ASKED[field]})
    assert (run.reason, world.launches()) == ("FieldNotPrompted", [])
    assert f"`{field}` would reach no job node" in run.status["message"]
    assert '"wipe" (Shut)' in run.status["message"]


@each_field
def test_a_prompt_that_leaves_a_node_behind_is_refused_until_that_is_allowed(world, field):
    run = reset(world, {"stop": "Open", "wipe": "Shut", "tell": "Apart"}, **{field: ASKED[field]})
    assert (run.reason, world.launches()) == ("FieldNotPrompted", [])
    assert ': "wipe" (Shut). ' in run.status["message"]
    world.edit(run, allow_partial_prompts=True)
    world.sweep(run)
    assert world.work(run).job_id
    assert not world.events("LimitIgnored") + world.events("PromptIgnored")


@each_field
def test_a_node_that_works_elsewhere_may_be_missed(world, field):
    assert reset(world, {"stop": "Open", "tell": "Apart"}, **{field: ASKED[field]}).job_id
    (event,) = world.events("LimitIgnored" if field == "limit" else "PromptIgnored")
    assert ': "tell" (Apart). ' in event["message"]


def test_nodes_share_the_inventory_that_they_would_really_run_on(world, inventories):
    make_template(world.awx, "Movable", inventory=inventories["Tools"], ask_inventory_on_launch=True)
    run = reset(world, {"stop": "Open", "wipe": "Movable"}, inventory="Staging", limit="localhost")
    assert "`limit` would reach only some" in run.status["message"]


def test_a_node_that_is_on_that_inventory_anyway_does_not_excuse_the_others(world, inventories):
    make_template(world.awx, "Staged", inventory=inventories["Staging"])
    run = reset(world, {"stop": "Staged", "wipe": "Shut"}, inventory="Staging")
    assert run.reason == "FieldNotPrompted"


def test_the_projects_own_branch_needs_no_prompt(world):
    world.awx.patch(world.awx.named("projects/", "Demo Project")["url"], {"scm_branch": "main"})
    assert reset(world, {"wipe": "Shut"}, scm_branch="main").job_id


def test_a_login_that_may_only_execute_the_workflow_still_runs_it(world):
    world.connect_as_executor_of(world.workflow("Reset", {"wipe": "Shut"}, **PROMPTS))
    asked = {field: value for field, value in ASKED.items() if field != "inventory"}
    assert world.run(workflow_template_name="Reset", extra_vars={"dry_run": True}, **asked).reason == "Successful"
    assert "`job_tags` may not reach" in world.events("PromptIgnored")[0]["message"]


@pytest.mark.parametrize(
    ("inner", "reason"),
    [
        ({}, "FieldNotPrompted"),
        ({"ask_variables_on_launch": True}, "Successful"),
        ({"extra_vars": "dry_run: true"}, "Successful"),
        ({"survey_enabled": True}, "Successful"),
    ],
)
def test_a_variable_that_a_nested_workflow_would_drop_is_refused(world, inner, reason):
    workflow = world.workflow("Inner", {"wipe": "Shut"}, **inner)
    question = {"variable": "dry_run", "question_name": "Dry", "type": "text", "required": False}
    world.awx.post(f"{workflow['url']}survey_spec/", {"name": "", "description": "", "spec": [question]})
    value = "yes" if "survey_enabled" in inner else True
    run = reset(world, {"stop": "Shut", "region": "Inner"}, extra_vars={"dry_run": value})
    assert run.reason == reason
    assert run.job_id or '"wipe" (Shut) in "region" (Inner)' in run.status["message"]


def test_a_variable_is_not_dropped_for_a_node_on_another_inventory_unless_that_is_allowed(world):
    world.workflow("Inner", {"wipe": "Apart"})
    run = reset(world, {"stop": "Shut", "region": "Inner"}, extra_vars={"dry_run": True})
    assert (run.reason, world.launches()) == ("FieldNotPrompted", [])
    assert '"wipe" (Apart) in "region" (Inner)' in run.status["message"]
    meant = {"workflow_template_name": "Reset", "extra_vars": {"dry_run": True}, "allow_partial_prompts": True}
    assert world.run(kind="AnsibleWorkflow", name="meant", **meant).reason == "Successful"


@pytest.mark.parametrize("seed", range(4))
def test_the_walk_foretells_what_each_job_of_a_random_workflow_runs_with(world, inventories, seed):
    chance = random.Random(seed)
    choices = {"inventory": list(inventories.values()), "limit": ["all", "localhost"], "job_tags": ["a", "b"]}

    def some(fields):
        return {field: chance.choice(choices[field]) for field in fields if chance.random() < 0.5}

    def build(name, depth):
        switches = {NARROWING[field]: chance.random() < 0.6 for field in choices}
        if depth == 3 or (depth and chance.random() < 0.5):
            return make_template(world.awx, name, **switches, **some(choices))
        workflow = world.workflow(name, {}, **switches, **some(choices))
        for identifier in "xy":
            template = build(name + identifier, depth + 1)
            answers = some(field for field in choices if template[NARROWING[field]])
            node = {"identifier": identifier, "unified_job_template": template["id"], **answers}
            world.awx.post(f"{workflow['url']}workflow_nodes/", node)
        return workflow

    top = build("top-", 0)
    run = world.run(workflow_template_name="top-")
    awx = Awx(connection_of(world.kube, run))
    nodes = job_nodes(top["id"], {field: top[field] for field in choices}, readers_of(awx))
    foretold = {node.template["name"]: {field: node.value(field) for field in choices} for node in nodes}
    ran = {job["name"]: {field: job[field] for field in choices} for job in world.awx.items("jobs/")}
    assert foretold == ran
