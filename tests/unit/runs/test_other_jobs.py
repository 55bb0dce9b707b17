"""A run never takes another job for its own, nor overlooks its own."""

import re

import pytest

from tests.support.runs import make_template
from tests.support.waiting import eventually

LONG = {"seconds": 30000}


@pytest.mark.parametrize("cancel", [False, True])
@pytest.mark.parametrize("endpoint", ["job_templates", "workflow_job_templates"])
def test_after_a_restore_the_job_that_has_the_runs_id_is_not_shown_reported_or_canceled(
    world, start_simulator, capsys, endpoint, cancel
):
    ours = world.simulator
    world.use(restored := start_simulator())
    # Its output is longer than ours, and the lines that ours lacks begin with "line".
    make_template(world.awx, "stranger", playbook="sleep.yml", extra_vars="{seconds: 30000, output_mb: 0.2}")
    world.workflow("Rollout", {"one": "stranger", "two": "stranger"})
    template = world.awx.named(f"{endpoint}/", "stranger" if endpoint == "job_templates" else "Rollout")
    theirs = world.awx.post(f"{template['url']}launch/")
    eventually(lambda: any(world.awx.items(f"{job['url']}job_events/") for job in world.awx.items("jobs/")), "output")

    world.use(ours)
    world.workflow("Rollout", {"one": "Demo Sleep"}, ask_variables_on_launch=True)
    name = {"job_template_name": "Demo Sleep"} if endpoint == "job_templates" else {"workflow_template_name": "Rollout"}
    run = world.create(extra_vars=LONG, **name)
    world.reconcile(run)

    def restore():
        if run.status.get("state") == "running" and world.simulator is ours:
            world.use(restored)
            world.edit(run, cancel=cancel)

    world.work(run, restore)
    assert (run.reason, run.job_id) == ("JobDeleted", theirs["id"])
    assert not re.search("stranger|line 0", capsys.readouterr().out)
    assert "now belongs to another job" in run.status["message"]
    assert (run.status.get("url"), run.result["url"]) == (None, "")
    world.edit(run, cancel=True, deletion_policy="Delete")
    world.sweep(run)
    assert not restored.requests(method="POST", path="/cancel/")


def test_an_old_runners_job_is_known_by_more_than_its_id_once_it_has_been_seen(world, start_simulator):
    job = world.awx.post("job_templates/9/launch/", {"extra_vars": LONG})
    eventually(lambda: world.awx.items("jobs/"), "the job to be listed")
    status = {"observedGeneration": 1, "id": job["id"], "launch": {"byOldRunner": True}}
    run = world.create(status=status, job_template_name="Demo Sleep")
    ours = world.simulator

    def restore():
        if run.status.get("state") == "running" and world.simulator is ours:
            world.use(start_simulator())
            world.awx.post("job_templates/7/launch/")
            eventually(lambda: world.awx.items("jobs/"), "the other job to be listed")

    assert world.work(run, restore).reason == "JobDeleted"


@pytest.mark.parametrize(
    "name", [{"job_template_name": "Demo Job Template"}, {"workflow_template_name": "Demo Workflow"}]
)
def test_a_lost_reply_is_not_launched_again_where_job_lists_have_no_variables(world, start_simulator, name):
    world.use(start_simulator(ascender=True))
    world.simulator.add_fault(action="lose_reply", method="POST", path="/launch/", count=1)
    assert world.run(**name).reason == "Successful"
    assert len(world.launches()) == 1
    assert not any("extra_vars" in row for row in world.awx.items("unified_jobs/"))


def test_a_launch_that_never_arrived_is_repeated_where_job_lists_have_no_variables(world, start_simulator):
    world.use(start_simulator(ascender=True))
    world.simulator.add_fault(action="drop", method="POST", path="/launch/", count=1)
    others = []

    def launch_another():
        if world.launches() and not others:
            others.append(world.awx.post("job_templates/7/launch/"))

    run = world.run(launch_another, job_template_name="Demo Job Template")
    assert (run.reason, run.job_id) == ("Successful", others[0]["id"] + 1)
    assert len(world.simulator.requests(path=f"/jobs/{others[0]['id']}/$")) == 1


def test_an_ad_hoc_command_keeps_its_variables_on_ascender_and_is_launched_once(world, start_simulator):
    world.use(start_simulator(ascender=True))
    world.simulator.add_fault(action="lose_reply", method="POST", path="/ad_hoc_commands/", count=1)
    target = {"inventory": "Demo Inventory", "credential": "Demo Credential"}
    run = world.run(kind="AnsibleAdHocCommand", module_args="true", extra_vars={"colour": "red"}, **target)
    [command] = world.awx.items("ad_hoc_commands/")
    assert (run.reason, run.job_id) == ("Successful", command["id"])
    assert '"colour": "red"' in world.awx.whole(command)["extra_vars"]
