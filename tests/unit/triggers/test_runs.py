"""Runs that overlap, fail, or are deleted."""

import pytest

from tests.unit.triggers.world import job


def edit_while_running(world, policy, *templates):
    world.create(concurrency_policy=policy)
    world.settle()
    for template in templates:
        world.edit(run_template=job(template))
        world.settle()


def test_queued_causes_become_one_run_of_the_newest_template(world):
    edit_while_running(world, "Queue", "Second", "Third")
    assert world.launched == ["Deploy"]
    assert len(world.events("CausesMerged")) == 1
    assert world.finish().verdict == ("Reconciling", "Running")
    assert world.finish().launched == ["Deploy", "Third"]


def test_a_change_that_forbid_skipped_is_not_ready_until_it_has_run(world):
    edit_while_running(world, "Forbid", "Second")
    assert world.events("RunSkipped")
    assert world.finish().verdict == ("Stalled", "RunSkipped")
    world.request("now")
    assert world.finish().verdict == ("Ready", "Successful")
    assert world.launched == ["Deploy", "Second"]


@pytest.mark.parametrize(("policy", "launches"), [("Forbid", 1), ("Queue", 2)])
def test_a_time_that_gets_no_run_of_its_own_is_missed(world, policy, launches):
    world.create(schedule="* * * * *", concurrency_policy=policy)
    world.settle().settle(60).settle(60).settle(60)
    assert len(world.events("ScheduleMissed")) == 3 - launches
    assert world.finish().finish().verdict == ("Ready", "Successful")
    assert len(world.launches) == launches


def test_replace_starts_the_new_run_only_when_the_canceled_one_has_ended(world):
    edit_while_running(world, "Replace", "Second")
    assert [run["spec"].get("cancel") for run in world.runs] == [True]
    assert world.settle().launched == ["Deploy", "Second"]
    assert world.finish().verdict == ("Ready", "Successful")


def test_under_allow_the_newest_run_decides(world):
    edit_while_running(world, "Allow", "Second")
    first, second = world.open_runs
    world.end(second)
    world.end(first, "JobFailed")
    assert world.settle().verdict == ("Ready", "Successful")


def test_a_failed_job_is_retried_with_backoff_and_without_a_sweep(world):
    world.create(retries=2, history_limit=0)
    for attempt, pause in enumerate((10, 20), start=1):
        assert world.finish("JobFailed").verdict == ("Reconciling", "BackOff")
        for seconds, launches in ((pause - 1, attempt), (1, attempt + 1)):
            world.now += seconds
            world.run_due_reconciles()
            assert len(world.launches) == launches
    assert world.finish("JobFailed").settle(3600).verdict == ("Stalled", "JobFailed")
    assert len(world.launches) == 3


@pytest.mark.parametrize("reason", ["Canceled", "LaunchUnconfirmed", "FieldNotPrompted", "WaitTimedOut"])
def test_nothing_else_is_retried(world, reason):
    world.create(retries=2)
    assert world.finish(reason).settle(3600).verdict == ("Stalled", reason)
    assert len(world.launches) == 1


def test_a_refused_run_that_someone_mends_makes_the_trigger_ready(world):
    world.create()
    world.finish("TemplateNotFound").end(world.runs[0])
    assert world.settle().verdict == ("Ready", "Successful")


def test_a_run_deleted_before_its_end_is_reported_and_not_made_again(world):
    world.create(retries=2)
    world.settle().remove("AnsibleJob", world.runs[0]["metadata"]["name"])
    assert world.settle().settle(3600).verdict == ("Stalled", "RunDeleted")
    assert world.status["lastRun"]["state"] == "deleted"
    assert not world.runs


def test_a_run_deleted_just_after_its_success_still_counts(world):
    world.create()
    world.settle().end_all()
    world.remove("AnsibleJob", world.runs[0]["metadata"]["name"])
    assert world.settle().verdict == ("Ready", "Successful")


def test_history_keeps_the_newest_finished_runs(world):
    world.create(history_limit=2)
    for number in range(4):
        world.finish().settle(5).edit(run_template=job(f"Release {number}"))
    kept = [run["spec"]["job_template_name"] for run in world.settle().runs]
    assert kept == ["Release 1", "Release 2", "Release 3"]


def test_a_deletion_waits_for_the_open_run_and_then_for_on_delete(world):
    world.create(on_delete=job("Remove"))
    world.settle().delete()
    assert world.settle().launched == ["Deploy"]
    assert world.finish().settle(3).exists
    assert not world.finish().settle(3).exists
    assert world.launched == ["Deploy", "Remove"]
    assert not world.events("OnDeleteUnfinished")


def test_a_deletion_stops_waiting_after_ten_minutes_and_leaves_the_run_to_go_on(world):
    world.create(on_delete=job("Remove"))
    world.settle().delete()
    assert world.settle(599).exists
    assert not world.settle(60).exists
    assert [run["spec"]["job_template_name"] for run in world.open_runs] == ["Remove"]
    assert world.events("OnDeleteUnfinished")


def test_a_namespace_that_is_going_does_not_wait_for_on_delete(world):
    world.create(on_delete=job("Remove"))
    world.finish().api.refuse("POST", "/ansiblejobs", 403, "in namespace team because it is being terminated")
    world.delete()
    assert not world.settle().exists


def test_on_delete_runs_although_the_rest_of_the_spec_is_wrong(world):
    world.create(on_delete=job("Remove"), schedule="0 0 30 2 *")
    world.settle().delete()
    assert world.settle().launched == ["Remove"]


def test_a_trigger_without_on_delete_has_no_finalizer(world):
    world.create()
    assert not world.settle().document["metadata"]["finalizers"]


@pytest.mark.parametrize(("with_status", "verdict"), [(True, "Successful"), (False, "RestoredFromBackup")])
def test_a_restored_trigger_is_ready_only_if_its_backup_shows_a_success(world, with_status, verdict):
    world.create()
    world.finish().restore(with_status=with_status)
    assert world.settle().verdict[1] == verdict
    world.request("again")
    assert world.finish().launched == ["Deploy", "Deploy"]


def test_a_restored_trigger_does_not_make_up_times_since_the_backup(world):
    world.create(schedule="@hourly")
    world.settle().now += 7200
    world.restore(with_status=True)
    assert not world.settle().launches
    assert world.events("ScheduleMissed")


def test_a_wiped_status_repeats_nothing(world):
    world.create()
    del world.finish().document["status"]
    world.restart()
    assert len(world.settle().launches) == 1
    world.request("again")
    assert len(world.settle().launches) == 2
