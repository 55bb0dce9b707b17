"""A relaunch does what the first job did, or does not start. AWX would take today's template for the rest."""

import pytest
from belfry.awx.workflow_prompts import NARROWING

from tests.support.runs import make_template

THEN = {"job_type": "check", "limit": "a", "job_tags": "safe", "skip_tags": "wipe", "scm_branch": "stable"}
NOW = {"job_type": "run", "limit": "", "job_tags": "", "skip_tags": "", "scm_branch": "", "inventory": 1}
PROMPTS = dict.fromkeys(NARROWING.values(), True)
WORKFLOW_FIELDS = [field for field in NARROWING if field != "job_type"]


@pytest.fixture
def then(world):
    inventory = world.awx.post("inventories/", {"name": "Staging", "organization": 1})
    for host in "ab":
        world.awx.post(f"{inventory['url']}hosts/", {"name": host})
    return THEN | {"inventory": inventory["id"]}


def relaunch(world, name="again", of="first", **more):
    return world.run(name=name, relaunch={"of": of, **more})


def assert_refused(world, words, **options):
    run = relaunch(world, **options)
    assert (run.reason, world.simulator.requests(method="POST", path="/relaunch/")) == ("RelaunchWouldDiffer", [])
    assert words in run.status["message"]


@pytest.mark.parametrize("field", NARROWING)
def test_a_prompt_that_equalled_the_templates_is_not_lost(world, then, field):
    template = make_template(world.awx, "Patch", **PROMPTS, **then)
    world.run(name="first", job_template_name="Patch", **then)
    world.awx.patch(template["url"], {field: NOW[field]})
    assert_refused(world, f"`{field}` from ")


def test_prompts_that_awx_has_stored_outlast_any_change_of_the_template(world, then):
    template = make_template(world.awx, "Patch", **PROMPTS)
    world.run(name="first", job_template_name="Patch", **then)
    world.awx.patch(template["url"], {"limit": "other", "job_tags": "other", "ask_job_type_on_launch": False})
    job = world.awx.get(f"jobs/{relaunch(world).job_id}/")
    assert {field: job[field] for field in then} == then


def test_the_failed_hosts_take_the_place_of_any_limit(world):
    template = make_template(world.awx, "Patch", playbook="fail.yml", limit="localhost")
    world.run(name="first", job_template_name="Patch")
    world.awx.patch(template["url"], {"limit": ""})
    assert relaunch(world, hosts="failed").job_id


def test_a_project_that_has_moved_to_another_branch_is_a_change(world):
    project = world.awx.named("projects/", "Demo Project")
    world.awx.patch(project["url"], {"scm_branch": "main"})
    world.run(name="first", job_template_name="Demo No Prompts")
    world.awx.patch(project["url"], {"scm_branch": "devel"})
    assert_refused(world, '`scm_branch` from "main" to "devel"')


def test_a_variable_that_equalled_the_templates_is_not_lost_even_by_a_second_relaunch(world):
    template = make_template(world.awx, "Patch", extra_vars="dry_run: true")
    world.run(name="first", job_template_name="Patch", extra_vars={"dry_run": True})
    assert relaunch(world).job_id
    world.awx.patch(template["url"], {"extra_vars": "dry_run: false"})
    assert 'the variable "dry_run"' in relaunch(world, "third", of="again").status["message"]


def test_slices_lose_a_stored_prompt_that_the_template_no_longer_takes(world, then):
    template = make_template(world.awx, "Patch", inventory=then["inventory"], job_slice_count=2, **PROMPTS)
    world.run(name="first", job_template_name="Patch", job_type="check")
    world.awx.patch(template["url"], {"ask_job_type_on_launch": False})
    assert_refused(world, '`job_type` from "check" to "run"')


def test_a_login_that_may_only_execute_can_relaunch(world):
    world.connect_as_executor_of(make_template(world.awx, "Patch", **PROMPTS))
    world.run(name="first", job_template_name="Patch", job_type="check")
    assert relaunch(world).reason == "Successful"


def roll_out(world, own, **asked):
    template = make_template(world.awx, "Patch", job_type="check", **PROMPTS)
    switches = {NARROWING[field]: True for field in WORKFLOW_FIELDS}
    world.workflow("Inner", {"patch": "Patch"}, **switches)
    workflow = world.workflow("Rollout", {"region": "Inner"}, **switches, **own)
    return world.run(name="first", workflow_template_name="Rollout", **asked), workflow, template


@pytest.mark.parametrize("field", WORKFLOW_FIELDS)
def test_a_workflows_prompt_that_equalled_its_own_is_not_lost(world, then, field):
    own = {name: then[name] for name in WORKFLOW_FIELDS}
    _, workflow, _ = roll_out(world, own, **own)
    world.awx.patch(workflow["url"], own | {field: None})
    assert_refused(world, f"`{field}` from ")


@pytest.mark.parametrize("edit", [{"job_type": "run"}, {"ask_limit_on_launch": False}])
def test_a_change_in_the_template_of_a_nested_node_is_refused_naming_the_node(world, edit):
    *_, template = roll_out(world, {}, limit="localhost")
    world.awx.patch(template["url"], edit)
    assert_refused(world, 'in node "patch" (Patch) in "region" (Inner)')


def test_a_new_node_has_to_get_the_first_runs_limit(world):
    _, workflow, _ = roll_out(world, {}, limit="localhost")
    node = {"identifier": "wipe", "unified_job_template": make_template(world.awx, "Wipe")["id"]}
    world.awx.post(f"{workflow['url']}workflow_nodes/", node)
    assert relaunch(world).reason == "FieldNotPrompted"
    assert world.run(name="meant", relaunch={"of": "first"}, allow_partial_prompts=True).job_id


@pytest.mark.parametrize(
    ("has_record", "is_edited", "reason"),
    [(True, True, "Successful"), (False, False, "Successful"), (False, True, "RelaunchWouldDiffer")],
)
def test_a_workflows_stored_prompt_is_trusted_if_it_is_known_to_be_stored(world, has_record, is_edited, reason):
    first, workflow, _ = roll_out(world, {}, limit="localhost")
    if not has_record:
        first.write_status({"launch": first.intent | {"storedPrompts": None}})
    if is_edited:
        world.awx.patch(workflow["url"], {"description": "edited"})
    assert relaunch(world).reason == reason
