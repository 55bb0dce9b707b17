"""A job does what its resource says, or does not start."""

import base64
import json

import pytest

from tests.support.kube import condition
from tests.support.runs import Runs

EXACT = '{"release": 1.0, "proxy": null, "serial": 12345678901234567890}'


def test_a_survey_drops_no_variable_but_those_of_rhacm(runs, shop, awx, name):
    template = shop.template("clean-up", survey_enabled=True)
    question = {"question_name": "Region", "variable": "region", "type": "text", "required": True}
    awx.post(f"{template['url']}survey_spec/", {"name": "", "description": "", "spec": [question]})
    hook = {"annotations": {"apps.open-cluster-management.io/hook-type": "prehook"}}
    runs.start(name, template["name"], extra_vars={"region": "north", "dry_run": True})
    runs.start(f"{name}-hook", template["name"], hook, extra_vars={"region": "south", "target_clusters": ["a"]})

    assert "dry_run" in runs.refused(name, "FieldNotPrompted")
    runs.ended(f"{name}-hook")
    assert shop.variables(template) == [{"region": "south"}]


def test_a_workflows_prompt_that_reaches_no_node_is_refused(workflows, shop, name):
    prompts = {"inventory": "Demo Inventory", "job_tags": "safe", "skip_tags": "wipe", "scm_branch": "stable"}
    switches = {f"ask_{each}_on_launch": True for each in ("inventory", "tags", "skip_tags", "scm_branch")}
    workflow = shop.workflow("reset", {"wipe": shop.template("wipe")}, **switches)
    for number, (field, value) in enumerate(prompts.items()):
        workflows.start(f"{name}-{number}", workflow_template_name=workflow["name"], **{field: value})

    for number, field in enumerate(prompts):
        message = workflows.refused(f"{name}-{number}", "FieldNotPrompted")
        assert field in message
        assert '"wipe"' in message
    assert shop.jobs(workflow) == []


def test_a_limit_that_misses_a_node_on_the_same_inventory_launches_only_if_meant(workflows, shop, name):
    nodes = {"narrow": shop.template("narrow", ask_limit_on_launch=True), "wide": shop.template("wide")}
    workflow = shop.workflow("patch", nodes, ask_limit_on_launch=True)
    workflows.start(name, workflow_template_name=workflow["name"], limit="a")
    assert '"wide"' in workflows.refused(name, "FieldNotPrompted")

    workflows.edit(name, allow_partial_prompts=True)
    workflows.ended(name)
    assert [[job["limit"] for job in shop.jobs(template)] for template in nodes.values()] == [["a"], [""]]


def test_a_login_that_may_only_execute_a_workflow_runs_it_with_prompts(kube, awx, shop, name):
    template = shop.template("narrow", ask_limit_on_launch=True)
    workflow = shop.workflow("patch", {"narrow": template}, ask_limit_on_launch=True)
    login = {"username": name, "password": f"Made-up-{name}"}
    role = workflow["summary_fields"]["object_roles"]["execute_role"]["id"]
    awx.post(f"roles/{role}/users/", {"id": awx.post("users/", login)["id"]})
    kube.apply_secret(name, {"host": awx.host} | login)
    workflows = Runs(kube, awx, "AnsibleWorkflow", name)

    workflows.start(name, workflow_template_name=workflow["name"], limit="a")
    workflows.ended(name)
    assert [job["limit"] for job in shop.jobs(template)] == ["a"]


def test_a_check_on_one_host_is_not_relaunched_as_a_real_run_on_all(runs, awx, shop, name):
    prompts = {"job_type": "check", "limit": "a"}
    template = shop.template("patch", ask_limit_on_launch=True, ask_job_type_on_launch=True, **prompts)
    runs.start(name, template["name"], **prompts)
    runs.start(f"{name}-same", relaunch={"of": name})
    runs.ended(f"{name}-same")
    awx.patch(template["url"], {"job_type": "run", "limit": ""})

    runs.start(f"{name}-other", relaunch={"of": name})
    message = runs.refused(f"{name}-other", "RelaunchWouldDiffer")
    assert all(field in message for field in prompts)
    first, second = shop.jobs(template)
    assert {field: second[field] for field in prompts} == prompts
    # What AWX would have done.
    relaunched = awx.post(f"{first['url']}relaunch/")
    assert (relaunched["job_type"], relaunched["limit"]) == ("run", "")


def test_artifacts_under_no_log_are_neither_passed_on_nor_written(runs, kube, shop, name):
    reader = shop.template("reader", ask_variables_on_launch=True)
    hidden = {"extra_vars": {"publish": {"_ansible_no_log": True, "password": "Made-up"}}}
    runs.start(name, "Demo Stats", **hidden)
    runs.start(f"{name}-reader", reader["name"], extra_vars_from=[{"run_ref": {"name": name}}])
    runs.start(f"{name}-writer", "Demo Stats", write_artifacts_to={"secret": name}, **hidden)

    assert "no_log" in runs.refused(f"{name}-reader", "ArtifactsUnavailable")
    assert "no_log" in runs.ended(f"{name}-writer", "ArtifactsNotWritten")["status"]["message"]
    assert (shop.jobs(reader), kube.find("secret", name)) == ([], None)


def test_artifacts_are_passed_on_as_awx_has_them(runs, kube, shop, name):
    publisher = shop.template("publisher", playbook="stats.yml", extra_vars=f'{{"publish": {EXACT}}}')
    reader = shop.template("reader", ask_variables_on_launch=True)
    runs.start(name, publisher["name"], write_artifacts_to={"secret": name})
    runs.start(f"{name}-reader", reader["name"], extra_vars_from=[{"run_ref": {"name": name}}])

    passed = runs.variables_of(runs.ended(f"{name}-reader"))
    assert json.dumps(passed, sort_keys=True) == json.dumps(json.loads(EXACT), sort_keys=True)
    assert base64.b64decode(kube.get("secret", name)["data"]["release"]) == b"1.0"
    kube.delete("secret", name)


def test_a_job_that_matched_no_host_is_ready_only_if_that_is_allowed(runs, shop, name):
    template = shop.template("nobody", inventory=shop.inventory("Empty")["id"])
    runs.start(name, template["name"])
    run = runs.ended(name, "NoHostsMatched")
    assert (condition(run, "Ready")["status"], run["status"]["ansibleJobResult"]["status"]) == ("False", "successful")

    runs.edit(name, allow_no_hosts=True)
    runs.in_state(name, "Successful", sweeping=True)
    assert len(shop.jobs(template)) == 1


@pytest.mark.simulator
@pytest.mark.parametrize("size", [{"artifact_kb": 30 * 1024}, {"artifact_kb": 40 * 1024}, {"artifact_keys": 20_000}])
def test_large_artifacts_do_not_hold_up_the_result(kube, start_simulator, name, size):
    awx = start_simulator()
    kube.apply_secret(name, awx.secret_data())
    runs = Runs(kube, awx, secret=name)
    runs.start(name, "Demo Stats", extra_vars=size)

    (pod,) = runs.pods_of(runs.ended(name))
    assert pod["status"]["containerStatuses"][0]["restartCount"] == 0
