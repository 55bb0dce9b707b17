"""What makes a run, and what does not."""

import json

import pytest
from belfry import metrics
from belfry.api.triggers import CAUSE_ANNOTATION, TRIGGER_LABEL

from tests.unit.triggers.world import job, moment

FROM_SECRET = job(extra_vars_from=[{"secret_ref": {"name": "db", "key": "password"}, "variable": "password"}])


def missed():
    return metrics.stored().values["belfry_triggers_missed_schedule"][""]


def test_an_edited_trigger_is_in_progress_until_its_run_has_ended_and_then_has_its_message(world):
    world.create()
    assert world.finish().verdict == ("Ready", "Successful")
    world.edit(run_template=job("Migrate"))
    assert world.settle().verdict == ("Reconciling", "Running")
    assert world.finish("JobFailed").verdict == ("Stalled", "JobFailed")
    assert world.status["message"] == "The job says JobFailed."
    assert world.status["lastRun"]["state"] == "failed"
    assert world.status["lastSuccessfulTime"]
    assert [run["metadata"]["annotations"][CAUSE_ANNOTATION] for run in world.launches] == [
        "the trigger is new",
        "run_template changed",
    ]


def test_at_rest_the_sweep_asks_for_no_reconcile(world):
    world.secret("db", password="1")
    world.pod("web-1")
    world.create(run_template=FROM_SECRET, for_each={"kind": "Pod"}, schedule="@daily", run_on_change=True)
    before = world.finish().settle(60).reconciles
    assert world.settle(30).settle(30).reconciles == before


def test_another_spelling_or_another_field_of_the_trigger_is_no_change(world):
    world.create(run_template=job(extra_vars={"a": 1}, limit="x,y"))
    world.finish()
    world.edit(run_template=job(extra_vars="a: 1", limit=["x", "y"], job_ttl=3600) | {"kind": "AnsibleJob"}, retries=3)
    assert len(world.finish().launches) == 1
    assert world.status["observedGeneration"] == 2


def test_only_a_change_of_the_data_that_is_read_makes_a_run(world):
    world.secret("db", password="hunter2-hunter2", other="1")
    world.create(run_template=FROM_SECRET)
    world.finish().secret("db", password="hunter2-hunter2", other="2")
    world.finish().connect("second")
    world.finish().remove("Secret", "db")
    assert world.settle().verdict == ("Reconciling", "SecretMissing")
    world.secret("db", password="hunter2-hunter2")
    assert len(world.finish().launches) == 1
    world.secret("db", password="another")
    assert len(world.finish().launches) == 2
    assert 'Secret "db" changed' in world.events("RunCreated")[-1]
    assert "hunter2" not in json.dumps([world.status, world.api.store.events])


def test_a_secret_that_arrives_late_makes_one_run(world):
    world.create(run_template=FROM_SECRET)
    world.settle().secret("db", password="1")
    assert len(world.finish().finish().launches) == 1


def test_what_a_run_writes_itself_is_no_cause(world):
    source = [{"config_map_ref": {"name": "state"}}]
    world.config_map("state", count="1")
    world.create(run_template=job(extra_vars_from=source, write_artifacts_to={"config_map": "state"}))
    world.finish().config_map("state", count="2")
    assert len(world.finish().launches) == 1


def test_a_request_that_is_put_back_to_an_earlier_value_makes_no_run_and_says_so(world):
    world.create(run_on_change=False)
    assert world.settle().verdict == ("Ready", "NoRunDue")
    for value in ("in-git", *map(str, range(30)), "in-git", "", "in-git"):
        world.request(value)
        world.finish()
    assert len(world.launches) == 31
    assert len(world.events("RequestIgnored")) == 1


def test_a_scheduled_run_is_made_on_time_without_a_sweep(world):
    world.create(schedule="5 14 * * *", time_zone="europe/berlin")
    assert world.settle().status["nextRunTime"] == "2026-06-01T12:05:00Z"
    for time, launches in (("12:04:59", 0), ("12:05:00", 1)):
        world.now = moment(f"2026-06-01T{time}Z")
        world.run_due_reconciles()
        assert len(world.launches) == launches
    assert world.status["nextRunTime"] == "2026-06-02T12:05:00Z"
    assert not world.settle().events("ScheduleMissed")
    assert missed() == 0


def test_after_downtime_one_run_makes_up_and_the_metric_shows_it_for_an_hour(world):
    world.create(schedule="@daily")
    world.settle().settle(3 * 86400)
    assert len(world.finish().launches) == 1
    assert "2026-06-02T00:00:00Z" in world.events("ScheduleMissed")[0]
    assert missed() == 1
    world.settle(3601)
    assert missed() == 0


def test_a_schedule_that_trouble_holds_up_shows_in_the_metric(world):
    world.create(schedule="@hourly", for_each={"kind": "Pod"})
    world.settle().api.refuse("GET", "/pods", 500, "down")
    world.settle(3800)
    assert missed() == 1


def test_an_edited_schedule_does_not_make_up_its_past(world):
    world.create(schedule="@yearly")
    world.settle().settle(86400).edit(schedule="0 3 * * *")
    assert not world.settle().launches


def test_a_suspended_trigger_keeps_its_causes_for_one_run_and_misses_nothing(world):
    world.create(schedule="@hourly", run_on_change=True)
    world.finish().edit(suspend=True, run_template=job("Migrate"))
    assert world.settle().settle(7200).verdict == ("Reconciling", "Suspended")
    assert "nextRunTime" not in world.status
    world.edit(suspend=False)
    assert world.finish().finish().launched == ["Deploy", "Migrate"]
    assert not world.events("ScheduleMissed")


def test_a_run_that_kubernetes_refuses_is_reported_and_made_once_it_can_be(world):
    world.api.refuse("POST", "/ansiblejobs", 403, "exceeded quota")
    world.create()
    assert world.settle().verdict == ("Reconciling", "ClusterRefused")
    assert "exceeded quota" in world.status["message"]
    world.api.refusals.clear()
    assert world.finish().launched == ["Deploy"]


def test_a_run_that_could_not_be_recorded_never_launches(world):
    world.api.refuse("PATCH", "/status", 403, "no")
    world.create()
    world.settle().edit(run_template=job("Migrate"))
    assert not world.settle().launches
    world.api.refusals.clear()
    assert world.settle(10).launched == ["Migrate"]
    assert len(world.runs) == 1


@pytest.mark.parametrize("length", [63, 64, 253])
def test_a_long_name_gives_valid_names_and_labels(world, length):
    world.name = ("a" * 51 + "." + "b" * 300)[:length]
    world.create()
    assert world.finish().verdict == ("Ready", "Successful")
    metadata = world.launches[0]["metadata"]
    assert metadata["name"].replace("-", "").isalnum()
    assert max(len(metadata["name"]), len(metadata["labels"][TRIGGER_LABEL])) <= 63
    assert (metadata["labels"][TRIGGER_LABEL] == world.name) == (length == 63)


def test_a_template_copied_from_a_finished_run_keeps_only_the_users_own_marks(world):
    labels = {
        "team": "web",
        "tower_job_id": "7",
        "tower.ansible.com/finished": "x",
        "app.kubernetes.io/instance": "shop",
    }
    annotations = {"argocd.argoproj.io/tracking-id": "shop", "kubectl.kubernetes.io/last-applied-configuration": "{}"}
    metadata = {"name": "old", "uid": "x", "labels": labels, "annotations": annotations, "generation": 3}
    world.create(run_template=job() | {"apiVersion": "x", "metadata": metadata, "status": {"id": 7}})
    world.holds_runs = True
    (run,) = world.settle().runs
    assert run["metadata"]["labels"] == {"team": "web", TRIGGER_LABEL: "deploy"}
    assert not run["metadata"]["annotations"].keys() & annotations.keys()


def test_a_template_that_suspends_its_runs_leaves_them_for_someone_to_release(world):
    world.create(run_template=job(suspend=True))
    assert not world.settle().settle(30).launches
    assert world.verdict == ("Reconciling", "Running")


@pytest.mark.parametrize(
    ("spec", "field"),
    [
        ({"schedule": "0 0 30 2 *"}, "spec.schedule"),
        ({"run_template": job(extra_vars="a: [")}, "spec.run_template.spec.extra_vars"),
        ({"run_template": job() | {"metadata": {"lables": {}}}}, 'spec.run_template.metadata has no field "lables"'),
        ({"run_template": job(depends_on=["awxtrigger/deploy"])}, "spec.run_template.spec.depends_on"),
        ({"on_delete": job() | {"kind": "AnsibleWorkflow"}}, "spec.on_delete.kind"),
        ({"for_each": {"kind": "Pod", "selector": {"app": "a b"}}}, "spec.for_each.selector"),
    ],
)
def test_a_wrong_spec_makes_no_run_and_names_the_field(world, spec, field):
    world.create(**spec)
    assert world.settle().verdict == ("Stalled", "InvalidSpec")
    assert field in world.status["message"]
    assert not world.runs
    before = world.reconciles
    assert world.settle(30).reconciles == before
