"""What comes back from Git while BELFRY_REBUILDING is set launches nothing, then or later."""

import pytest
from belfry.api.triggers import REQUEST_ANNOTATION

from tests.unit.triggers.world import WEB, job

FROM_GIT = {"annotations": {REQUEST_ANNOTATION: "last spring"}}
HELLO = {"job_template_name": "Demo Job Template"}


@pytest.fixture(autouse=True)
def end_rebuilding(monkeypatch):
    monkeypatch.setenv("BELFRY_REBUILDING", "true")
    return lambda: monkeypatch.delenv("BELFRY_REBUILDING")


@pytest.mark.parametrize("spec", [{}, {"run_on_change": False}, {"schedule": "@yearly", "run_on_change": True}])
def test_a_new_trigger_is_taken_as_having_run_with_its_old_request(world, end_rebuilding, spec):
    world.create(FROM_GIT, **spec)
    assert world.settle().verdict == ("Ready", "TakenAsRun")
    end_rebuilding()
    world.restart()
    assert world.settle().settle(86400).verdict == ("Ready", "TakenAsRun")
    assert not world.runs


@pytest.mark.parametrize(
    ("spec", "release"),
    [
        ({"run_template": job(extra_vars_from=[{"secret_ref": {"name": "db"}}])}, lambda w: w.secret("db", key="1")),
        ({"suspend": True}, lambda w: w.edit(suspend=False)),
        ({"run_template": job(extra_vars="[")}, lambda w: w.edit(run_template=job(extra_vars="a: 1"))),
    ],
)
def test_a_trigger_that_can_go_on_only_after_the_rebuilding_launches_nothing(world, end_rebuilding, spec, release):
    world.create(FROM_GIT, **spec)
    world.settle()
    end_rebuilding()
    release(world.settle(60))
    assert world.settle().verdict == ("Ready", "TakenAsRun")
    assert not world.runs


@pytest.mark.parametrize(
    "cause",
    [lambda w: w.request("now"), lambda w: w.edit(run_template=job(limit="a")), lambda w: w.settle(86400)],
)
@pytest.mark.parametrize("is_suspended", [False, True])
def test_a_cause_that_comes_after_the_triggers_creation_runs_even_during_the_rebuilding(world, cause, is_suspended):
    world.create(FROM_GIT, schedule="@daily", run_on_change=True)
    world.settle().edit(suspend=is_suspended)
    cause(world.settle())
    world.edit(suspend=False)
    assert world.finish().verdict == ("Ready", "Successful")
    assert len(world.launches) == 1


def test_an_edit_of_a_trigger_that_came_back_suspended_is_not_lost(world):
    world.create(suspend=True)
    world.settle().edit(suspend=False, run_template=job("Migrate"))
    assert world.finish().launched == ["Migrate"]


def test_objects_from_before_the_end_are_taken_as_run_however_late_they_get_ready(world, end_rebuilding):
    world.pod("early")
    world.create(for_each=WEB, on_delete=job("Unregister"))
    world.settle().settle(600).pod("slow", ready=False)
    end_rebuilding()
    world.settle(30).settle(600).pod("slow")
    assert world.settle().status["objects"] == {"selected": 2, "takenAsRun": 2}
    world.pod("new")
    world.remove("Pod", "early")
    assert sorted(world.finish().launched) == ["Deploy new", "Unregister early"]


def test_a_trigger_from_before_the_setting_goes_on_as_usual(world, monkeypatch, end_rebuilding):
    end_rebuilding()
    world.create(for_each=WEB)
    world.settle()
    monkeypatch.setenv("BELFRY_REBUILDING", "true")
    world.pod("a")
    assert world.finish().launched == ["Deploy a"]


@pytest.mark.parametrize("spec", [{}, {"suspend": True}, {"depends_on": ["absent"]}])
def test_a_new_run_is_ready_without_a_job_and_no_edit_launches_it(operator, end_rebuilding, spec):
    run = operator.create("old", metadata=FROM_GIT, **HELLO, **spec)
    operator.settle()
    run.refresh()
    assert (run.reason, run.result["status"], run.result["url"]) == ("TakenAsRun", "successful", "")
    end_rebuilding()
    operator.edit(run, suspend=None, limit="localhost")
    operator.settle()
    run.refresh()
    assert (run.reason, operator.launches()) == ("EditIgnored", [])


def test_a_run_that_is_asked_for_launches_once_and_a_later_one_waits_for_it(operator, end_rebuilding):
    run = operator.create("old", metadata=FROM_GIT, **HELLO)
    operator.settle()
    end_rebuilding()
    run.mark(annotations={REQUEST_ANNOTATION: "now"})
    later = operator.create("later", **HELLO, depends_on=["old"])
    operator.reconcile(later)
    assert later.reason == "DependencyNotReady"
    operator.settle()
    run.mark(annotations={REQUEST_ANNOTATION: "once more"})
    operator.settle()
    assert operator.order == ["old", "later"]


def test_a_triggers_own_run_launches_during_the_rebuilding(operator):
    trigger = operator.trigger("deploy", **HELLO)
    operator.settle()
    trigger.mark(annotations={REQUEST_ANNOTATION: "now"})
    assert operator.settle().order == ["deploy"]


def test_artifacts_of_a_run_that_was_taken_as_run_are_not_made_up(operator, end_rebuilding):
    operator.create("old", **HELLO)
    operator.settle()
    end_rebuilding()
    reader = operator.create("reader", **HELLO, extra_vars_from=[{"run_ref": {"name": "old"}}])
    operator.reconcile(reader)
    assert reader.reason == "DependencyMissing"
    assert "launched no job in this cluster" in reader.status["message"]
