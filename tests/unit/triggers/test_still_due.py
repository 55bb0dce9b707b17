"""A cause whose run ended unlaunched is still due, and a run that failed can be asked for again."""

import pytest
from belfry.api.triggers import RETRY_ANNOTATION
from belfry.problems import PermanentError, TransientError

from tests.unit.triggers.world import WEB, job

EXPIRED = PermanentError("Unauthorized", "The token has expired.")
DOWN = TransientError("AwxUnreachable", "No reply.")


@pytest.fixture
def fleet(world):
    for name in "abc":
        world.pod(name)
    world.create(for_each=WEB, on_delete=job("Unregister"), history_limit=0)
    world.finish().launches.clear()
    return world


def refuse_next_run(world, reason):
    world.holds_runs = True
    world.settle().end(world.runs[-1], reason)
    world.holds_runs = False
    return world.settle()


@pytest.mark.parametrize("trouble", [EXPIRED, DOWN])
def test_a_change_runs_once_when_awx_is_back_and_no_run_is_made_before(world, trouble):
    world.awx_trouble = trouble
    world.create(history_limit=0)
    assert world.settle().settle().verdict == ("Stalled", trouble.reason)
    assert "still due" in world.status["message"]
    before = world.settle(60).reconciles
    assert world.settle(3600).settle(86400).reconciles == before
    world.awx_trouble = None
    assert world.finish().settle(7200).verdict == ("Ready", "Successful")
    assert (world.launched, len(world.events("RunCreated"))) == (["Deploy"], 2)


def test_the_nights_of_an_outage_are_made_up_by_one_run_of_the_newest_template(world):
    world.create(schedule="@daily")
    world.settle().awx_trouble = EXPIRED
    world.settle(86400).settle().settle(86400).settle().edit(run_template=job("Back up"))
    world.settle().settle().awx_trouble = None
    assert world.settle(60).finish().settle(60).launched == ["Back up"]


def test_each_on_delete_of_an_outage_is_made_up_before_a_successor_is_set_up(fleet):
    fleet.awx_trouble = EXPIRED
    for name in "abc":
        fleet.remove("Pod", name)
    fleet.pod("a")
    assert fleet.settle().settle(600).verdict == ("Stalled", "Unauthorized")
    fleet.awx_trouble = None
    assert sorted(fleet.settle(30).launched) == ["Unregister a", "Unregister b", "Unregister c"]
    assert fleet.finish().finish().launched[3:] == ["Deploy a"]
    assert (fleet.verdict, fleet.runs) == (("Ready", "Successful"), [])


def test_a_deletion_waits_for_awx_to_launch_on_delete(world):
    world.create(on_delete=job("Remove"))
    world.finish().awx_trouble = EXPIRED
    world.delete()
    assert world.settle().settle(3).settle(3600).exists
    assert "spec.suspend" in world.status["message"]
    world.remove("AnsibleJob", world.runs[-1]["metadata"]["name"])
    world.settle(60).awx_trouble = None
    assert not world.settle(60).exists
    assert world.launched == ["Deploy", "Remove"]


@pytest.mark.parametrize("way_out", [lambda w: w.edit(suspend=True), lambda w: w.remove("Secret", "awx")])
def test_such_a_deletion_ends_when_the_trigger_is_suspended_or_its_login_has_gone(world, way_out):
    world.create(on_delete=job("Remove"))
    world.finish().awx_trouble = EXPIRED
    world.delete()
    way_out(world.settle().settle(3).settle(3600))
    assert not world.settle(60).exists
    assert world.events("OnDeleteUnfinished")


def test_a_refused_run_is_made_up_by_an_edit_even_of_what_awx_does_not_see(world):
    world.create()
    assert refuse_next_run(world, "RunnerRefused").settle(86400).verdict == ("Stalled", "RunnerRefused")
    assert not world.launches
    world.edit(run_template=job(runner_pull_policy="Always"))
    assert world.finish().settle(3600).launched == ["Deploy"]


def test_trouble_that_shows_only_in_a_run_is_tried_with_growing_pauses(world):
    world.create()
    for pause in (10, 20, 40):
        refuse_next_run(world, "ImagePullBackOff")
        assert not world.settle(pause - 1).launches
        world.now += 1
    assert world.finish().launched == ["Deploy"]


@pytest.mark.parametrize("status", [{"launch": {"attempt": "1"}}, {"id": 7}])
def test_a_run_that_may_have_launched_is_never_made_up(world, status):
    world.holds_runs = True
    world.create()
    world.settle().end(world.runs[0], "AwxUnreachable")
    world.runs[0]["status"] |= status
    world.settle().edit(run_template=job(job_ttl=5))
    assert len(world.settle().settle(7200).runs) == 1


def test_a_run_that_someone_canceled_before_its_launch_is_not_made_up(world):
    world.holds_runs = True
    world.create()
    world.settle().runs[0]["spec"]["cancel"] = True
    world.launch_runs()
    world.settle().edit(run_template=job(job_ttl=5))
    assert len(world.settle().settle(7200).runs) == 1


def test_what_was_due_in_a_backup_is_not_made_up(world):
    world.awx_trouble = EXPIRED
    world.create()
    world.settle().settle().restore(with_status=True)
    world.awx_trouble = None
    assert not world.settle(60).settle(3600).launches


def test_a_failed_on_delete_says_how_to_run_it_again_and_how_to_let_it_go(fleet):
    fleet.remove("Pod", "a")
    message = fleet.finish("JobFailed").settle(60).status["message"]
    (run,) = fleet.runs
    assert message.startswith("on_delete failed for Pod a. The job says JobFailed.")
    assert f'kubectl annotate --overwrite -n team ansibletrigger deploy {RETRY_ANNOTATION}="$(date)"' in message
    assert f"kubectl delete -n team ansiblejob/{run['metadata']['name']}" in message
    fleet.request("1", RETRY_ANNOTATION)
    assert fleet.finish().verdict == ("Ready", "Successful")
    assert fleet.launched == ["Unregister a"] * 2


def test_a_retry_request_runs_only_what_has_failed_and_once_for_each_value(fleet):
    fleet.request("all")
    fleet.settle().end(fleet.open_runs[0], "JobFailed")
    fleet.finish().launches.clear()
    for value in ("1", "1", "2", "1"):
        fleet.request(value, RETRY_ANNOTATION)
        fleet.finish("JobFailed")
    assert fleet.launched == ["Deploy a"] * 2
