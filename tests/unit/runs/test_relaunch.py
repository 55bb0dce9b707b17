"""A relaunch repeats another run's job, once."""

import pytest
from belfry.awx.client import Awx
from belfry.runs.awx_jobs import search_for_launch
from belfry.runs.prerequisites import connection_of
from belfry.runs.steps import jobs_named_for

from tests.support.waiting import eventually

FIRST = {"job_template_name": "Demo Fail", "inventory": "Three", "extra_vars": {"fail_hosts": ["b"]}}
FAILED_HOSTS = {"of": "first", "hosts": "failed"}


@pytest.fixture(autouse=True)
def three_hosts(world):
    inventory = world.awx.post("inventories/", {"name": "Three", "organization": 1})
    for host in "abc":
        world.awx.post(f"{inventory['url']}hosts/", {"name": host})


def relaunches(world):
    return world.awx.items("unified_jobs/", launch_type="relaunch")


def fault(world, action):
    world.awx.post("/_simulator/faults/", {"action": action, "method": "POST", "path": "/relaunch/", "count": 1})


@pytest.mark.parametrize(("hosts", "limit"), [("failed", "b"), ("all", "")])
def test_a_relaunch_waits_for_its_original_and_runs_on_the_hosts_asked_for(world, hosts, limit):
    first, again = world.create("first", **FIRST), world.create("again", relaunch={"of": "first", "hosts": hosts})
    for run in (first, again):
        world.reconcile(run)
    assert again.reason == "DependencyNotReady"
    world.work(first)
    world.reconcile(again)
    world.work(again)
    assert [(job["id"], job["limit"]) for job in relaunches(world)] == [(again.job_id, limit)]


@pytest.mark.parametrize(
    ("first", "again", "reason"),
    [
        ({"extra_vars": {"fail_hosts": []}}, {}, "NoFailedHosts"),
        # AWX would ignore `hosts`, and run on all of them.
        ({"job_slice_count": 2}, {}, "InvalidSpec"),
        ({"cancel": True}, {}, "DependencyFailed"),
        ({}, {"job_type": "check"}, "InvalidSpec"),
        ({}, {"job_template_name": "Demo Sleep"}, "InvalidSpec"),
    ],
)
def test_a_relaunch_that_would_not_do_what_it_says_is_refused(world, first, again, reason):
    world.run(name="first", **FIRST | first)
    run = world.run(name="again", relaunch=FAILED_HOSTS, **again)
    assert (run.reason, run.intent, relaunches(world)) == (reason, {}, [])


def test_a_copied_manifest_may_repeat_the_originals_fields(world):
    world.run(name="first", **FIRST)
    world.run(name="second", relaunch=FAILED_HOSTS)
    assert world.run(name="third", **FIRST, relaunch={"of": "second"}).job_id


def test_a_workflow_is_relaunched_whole(world):
    world.run(name="first", kind="AnsibleWorkflow", workflow_template_name="Demo Workflow")
    assert world.run(name="again", relaunch={"of": "first"}).status["artifacts"]["answer"] == 42


def test_a_sliced_job_is_relaunched_only_with_its_templates_count_of_slices(world):
    first = world.run(name="first", **FIRST, job_slice_count=2)
    assert world.run(name="refused", relaunch={"of": "first"}).reason == "LaunchRefused"
    world.awx.patch(f"job_templates/{first.intent['templateId']}/", {"job_slice_count": 2})
    assert world.run(name="again", relaunch={"of": "first"}).status["hosts"] == first.status["hosts"]


def test_a_job_that_awx_no_longer_has_is_not_relaunched(world):
    world.awx.delete(f"jobs/{world.run(name='first', **FIRST).job_id}/")
    run = world.run(name="again", relaunch=FAILED_HOSTS)
    assert (run.reason, run.intent) == ("JobDeleted", {})


def test_a_lost_reply_is_neither_repeated_nor_guessed_at(world):
    world.run(name="first", **FIRST)
    fault(world, "lose_reply")
    run = world.run(name="again", relaunch=FAILED_HOSTS)
    (job,) = relaunches(world)
    assert (run.reason, run.job_id) == ("LaunchUnconfirmed", None)
    assert f"/{job['id']}" in run.status["message"]


def test_a_runner_that_dies_after_the_request_is_not_followed_by_a_second_one(world):
    world.run(name="first", **FIRST)
    run = world.create("again", relaunch=FAILED_HOSTS)
    world.reconcile(run)

    def die():
        if world.simulator.requests(method="POST", path="/relaunch/"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        world.work(run, die)
    assert (world.work(run).reason, len(relaunches(world))) == ("LaunchUnconfirmed", 1)


def test_a_request_that_never_arrived_is_sent_again_whatever_else_was_launched(world):
    world.run(name="first", **FIRST)
    other = world.run(name="other", **FIRST)
    run = world.create("again", relaunch=FAILED_HOSTS)
    world.reconcile(run)
    strangers = []

    def launch_others():
        if run.intent and not strangers:
            strangers.append(world.awx.post(f"jobs/{other.job_id}/relaunch/"))
            world.awx.post(f"job_templates/{run.intent['templateId']}/launch/")
            fault(world, "drop")

    world.work(run, launch_others)
    assert world.events("ConfirmingLaunch")
    assert sorted(job["id"] for job in relaunches(world)) == [strangers[0]["id"], run.job_id]


def test_the_original_does_not_take_a_relaunch_with_its_marker_for_its_own_job(world):
    first = world.run(name="first", **FIRST)
    world.awx.post(f"jobs/{first.job_id}/relaunch/")
    eventually(lambda: relaunches(world), "the relaunch to be listed")
    first.write_status({"launch": first.intent | {"afterJobId": first.job_id}})
    assert search_for_launch(Awx(connection_of(world.kube, first)), first) == (None, [])


def test_the_originals_secret_variables_are_masked_in_the_relaunch(world, capsys):
    world.mount_secret("words", fail_message="open-sesame")
    world.run(name="first", **FIRST, extra_vars_from=[{"secret_ref": {"name": "words"}}])
    run = world.run(name="again", relaunch=FAILED_HOSTS)
    assert run.status["failedTask"]["message"] == "********"
    assert "sesame" not in capsys.readouterr().out
    volumes = jobs_named_for(run)[0]["spec"]["template"]["spec"]["volumes"]
    assert [{"secret": {"name": "words", "optional": True}}] in [each["projected"]["sources"] for each in volumes]
