"""What Flux deletes and creates again, or puts back after a deletion, does not launch again unasked."""

import pytest
from belfry.api.triggers import REQUEST_ANNOTATION
from belfry.kube import recreation
from belfry.kube.client import path_to
from belfry.kube.recreation import ANSWER_ANNOTATION, CONFIG_MAP, FLUX_LABEL

from tests.unit.triggers.world import WEB, job

FLUX = {"labels": {FLUX_LABEL: "apps"}}
HELLO = {"job_template_name": "Demo Job Template"}
RECORD = path_to("v1", "ConfigMap", "team", CONFIG_MAP)


def answering(answer):
    return FLUX | {"annotations": {ANSWER_ANNOTATION: answer}}


def recreate(operator, run, metadata=FLUX):
    operator.kube.delete(run.path, run.uid)
    for path in [path for path in operator.api.store.objects if "/jobs/" in path]:
        del operator.api.store.objects[path]
    return settled(operator, operator.create(run.name, metadata=metadata, **HELLO))


def settled(operator, run):
    operator.settle()
    run.refresh()
    return run


@pytest.fixture
def launched(operator):
    return settled(operator, operator.create(metadata=FLUX, **HELLO))


@pytest.mark.parametrize(("answer", "reason", "count"), [("Skip", "TakenAsRun", 1), ("Launch", "Successful", 2)])
def test_a_recreated_run_is_held_until_it_has_an_answer(operator, launched, answer, reason, count):
    run = recreate(operator, recreate(operator, launched))
    assert (run.reason, run.finished, len(operator.launches())) == ("Recreated", False, 1)
    run.mark(annotations={ANSWER_ANNOTATION: answer})
    assert (settled(operator, run).reason, len(operator.launches())) == (reason, count)
    assert recreate(operator, run).reason == "Recreated"


def test_a_misspelt_answer_is_none(operator, launched):
    run = recreate(operator, launched, answering("launch"))
    assert run.reason == "Recreated"
    assert "must be Launch or Skip" in run.status["message"]


def test_skip_in_git_lets_the_first_run_launch_and_a_later_one_on_request(operator):
    run = settled(operator, operator.create(metadata=answering("Skip"), **HELLO))
    run = recreate(operator, run, answering("Skip"))
    assert (run.reason, len(operator.launches())) == ("TakenAsRun", 1)
    run.mark(annotations={REQUEST_ANNOTATION: "now"})
    assert (settled(operator, run).reason, len(operator.launches())) == ("Successful", 2)


def test_a_run_is_remembered_before_its_runner_starts(operator):
    run = operator.create(metadata=FLUX, **HELLO)
    operator.reconcile(run)
    assert recreate(operator, run).reason == "Recreated"


def test_no_runner_starts_while_the_run_cannot_be_remembered(operator):
    operator.api.refuse("POST", "configmaps", 403, "exceeded quota: objects")
    run = operator.create(metadata=FLUX, **HELLO)
    operator.reconcile(run)
    assert run.reason == "QuotaExceeded"
    assert not [path for path in operator.api.store.objects if "/jobs/" in path]


def test_a_run_that_flux_took_over_after_its_launch_is_remembered(operator):
    run = settled(operator, operator.create(**HELLO))
    assert not operator.kube.get(RECORD)
    run.mark(**FLUX)
    assert recreate(operator, settled(operator, run)).reason == "Recreated"


def test_a_refused_run_may_be_tried_again_by_deleting_it(operator):
    run = settled(operator, operator.create(metadata=FLUX, job_template_name="Demo No Prompts", limit="web"))
    assert run.reason == "FieldNotPrompted"
    assert recreate(operator, run).reason == "Successful"


def test_a_run_that_someone_else_creates_under_the_name_launches(operator, launched):
    assert recreate(operator, launched, metadata={}).reason == "Successful"


def test_the_record_stays_bounded_and_keeps_the_runs_that_exist(operator, monkeypatch):
    monkeypatch.setattr(recreation, "MAX_ENTRIES", 2)
    operator.config_map(
        CONFIG_MAP, **{"AnsibleJob.a": "2020-01-01T00:00:00Z 1", "AnsibleJob.b": "2021-01-01T00:00:00Z 2"}
    )
    settled(operator, operator.create(metadata=FLUX, **HELLO))
    assert set(operator.kube.get(RECORD)["data"]) == {"AnsibleJob.b", "AnsibleJob.deploy"}


def recreate_trigger(world, **spec):
    world.pod("a")
    world.create(FLUX, **spec)
    world.finish().delete()
    world.finish().settle(600)
    world.create(FLUX, **spec)
    return world.finish()


@pytest.mark.parametrize("spec", [{}, {"for_each": WEB}])
@pytest.mark.parametrize(("answer", "reason", "count"), [("Skip", "TakenAsRun", 1), ("Launch", "Successful", 2)])
def test_a_recreated_trigger_is_held_until_it_has_an_answer(world, spec, answer, reason, count):
    assert recreate_trigger(world, **spec).verdict == ("Reconciling", "Recreated")
    world.request(answer, ANSWER_ANNOTATION)
    assert (world.finish().settle(60).verdict, len(world.launches)) == (("Ready", reason), count)
    world.edit(run_template=job(limit="web"))
    assert (world.finish().verdict, len(world.launches)) == (("Ready", "Successful"), count + 1)


def test_a_trigger_whose_on_delete_has_undone_its_work_runs_again(world):
    assert recreate_trigger(world, on_delete=job("Remove")).launched == ["Deploy", "Remove", "Deploy"]


def test_a_schedule_alone_is_not_held(world):
    world.create(FLUX, schedule="@daily")
    world.settle().settle(86400).finish().delete()
    world.settle().create(FLUX, schedule="@daily")
    assert world.settle().verdict == ("Ready", "NoRunDue")
    assert len(world.settle(86400).finish().launches) == 2
