"""What a team without an AWX password learns of a workflow's jobs, and of failed hosts."""

import json

import pytest
from belfry.awx.client import Awx

from tests.support.runs import make_template


def lines_of(text, job):
    prefix = f"[{job['name']} #{job['id']}] "
    return [line.removeprefix(prefix) for line in text.splitlines() if line.startswith(prefix)]


@pytest.fixture
def fleet(world):
    inventory = world.awx.post("inventories/", {"name": "Fleet", "organization": 1})
    for name, variables in (("web1", ""), ("web2", ""), ("web3", "ansible_host: web3.invalid")):
        world.awx.post(f"{inventory['url']}hosts/", {"name": name, "variables": variables})
    return inventory


def test_each_jobs_output_is_printed_once_and_whole_also_in_a_nested_workflow(world, capsys):
    make_template(world.awx, "Slow", playbook="sleep.yml", extra_vars="seconds: 20")
    world.workflow("Inner", {"deep": "Demo Job Template"})
    world.workflow("Outer", {"a": "Slow", "b": "Demo Stats", "c": "Inner"})
    run = world.run(workflow_template_name="Outer")
    printed, nodes = capsys.readouterr().out, {node["name"]: node for node in run.status["nodes"]}
    assert {name: node["state"] for name, node in nodes.items()} == dict.fromkeys(
        ("Slow", "Demo Stats", "Inner", "Demo Job Template"), "successful"
    )
    assert nodes["Demo Job Template"]["parent"] == nodes["Inner"]["id"]
    assert "parent" not in nodes["Inner"]
    for job in (node for node in nodes.values() if node["type"] == "job"):
        in_awx = world.awx.get(f"jobs/{job['id']}/stdout/")["content"]
        assert len(lines_of(printed, job)) == len(in_awx.splitlines())
        assert sum("PLAY RECAP" in line for line in lines_of(printed, job)) == 1


def test_a_jobs_end_follows_its_output_although_awx_stores_that_later(world, capsys, monkeypatch):
    get = Awx.get

    def lagging(awx, path, *arguments, **options):
        reply = get(awx, path, *arguments, **options)
        if world.awx.items("workflow_jobs/", status="running"):
            lag = {"results": []} if path.endswith("job_events/") else {"event_processing_finished": False}
            return reply | lag if path.startswith("jobs/") else reply
        return reply

    monkeypatch.setattr(Awx, "get", lagging)
    make_template(world.awx, "Slow", playbook="sleep.yml", extra_vars="seconds: 60")
    world.workflow("Both", {"a": "Demo Stats", "b": "Slow"})
    run = world.run(workflow_template_name="Both")
    printed = capsys.readouterr().out
    for job in run.status["nodes"]:
        before, after = printed.split(f"{job['name']} (job {job['id']}): successful")
        assert (bool(lines_of(before, job)), lines_of(after, job)) == (True, [])


def test_a_wide_workflow_costs_one_request_for_output_in_each_poll(world):
    make_template(world.awx, "Slow", playbook="sleep.yml", extra_vars="seconds: 30000")
    world.workflow("Wide", {str(number): "Slow" for number in range(8)})
    run, polls = world.create(workflow_template_name="Wide"), []

    def between_steps():
        if [node["state"] for node in run.status.get("nodes", [])] == ["running"] * 8:
            polls.append(len(world.simulator.requests(path="job_events")))
        if len(polls) == 6:
            world.edit(run, cancel=True)

    world.reconcile(run)
    world.work(run, between_steps)
    assert 0 < polls[5] - polls[0] <= 5


def test_a_nodes_output_is_masked(world, capsys):
    world.mount_secret("input", greeting="made-up-password")
    world.run(workflow_template_name="Demo Workflow", extra_vars_from=[{"secret_ref": {"name": "input"}}])
    printed = capsys.readouterr().out
    assert '"msg": "********"' in printed
    assert "made-up-password" not in printed


def publishing_workflow(world):
    variables = json.dumps({"publish": {"password": "issued-by-awx"}, "print_artifacts": True, "seconds": 20})
    template = make_template(world.awx, "Issue", playbook="stats.yml", extra_vars=variables)
    return template, world.workflow("Rollout", {"a": "Issue", "b": "Demo Job Template"})


def test_a_workflow_with_secret_artifacts_prints_output_only_once_they_are_masked(world, capsys):
    publishing_workflow(world)
    world.run(workflow_template_name="Rollout", write_artifacts_to={"secret": "login"})
    printed = capsys.readouterr().out
    assert '{"password": "********"}' in printed
    assert "issued-by-awx" not in printed


@pytest.mark.parametrize("spec", [{}, {"write_artifacts_to": {"secret": "login"}}])
def test_a_job_that_may_not_be_read_is_named_and_its_unknown_secrets_hold_back_the_rest(world, capsys, spec):
    world.connect_as_executor_of(publishing_workflow(world)[1])
    role = world.awx.named("job_templates/", "Demo Job Template")["summary_fields"]["object_roles"]["read_role"]
    world.awx.post(f"roles/{role['id']}/users/", {"id": world.awx.items("users/", username="team")[0]["id"]})
    run = world.run(workflow_template_name="Rollout", **spec)
    printed = capsys.readouterr().out
    assert [node["state"] for node in run.status["nodes"]] == ["successful"] * 2
    assert ("Hello World" in printed, printed.count("lacks the read role")) == ((False, 0) if spec else (True, 1))


@pytest.mark.parametrize(
    ("spec", "failed"),
    [
        ({"job_template_name": "Demo Fail", "extra_vars": {"fail_hosts": ["web2"]}}, ["web2", "web3"]),
        ({"job_template_name": "Demo Fail", "job_slice_count": 3}, ["web1", "web2", "web3"]),
        ({"kind": "AnsibleAdHocCommand", "module_name": "ping", "credential": 1}, ["web3"]),
        ({"job_template_name": "Demo Job Template", "limit": "web1"}, None),
    ],
)
def test_failed_and_unreachable_hosts_are_named(world, fleet, spec, failed):
    assert world.run(inventory="Fleet", **spec).status.get("failedHosts") == failed
    assert failed or not world.simulator.requests(path="job_host_summaries")
