"""`run_ref` passes on exactly what AWX has, or its run is not launched."""

import json

import pytest

from tests.support.runs import make_template
from tests.unit.runs.test_artifacts import HELLO, variables_of

AWKWARD = {"version": 1.0, "nothing": None, "serial": 2**63 + 1, "deep": {"none": None, "list": [2.0]}}


def publish(world, artifacts, **spec):
    """Through the template, because a run's spec cannot hold such values either."""
    make_template(world.awx, "Publish", playbook="stats.yml", extra_vars=json.dumps({"publish": artifacts}))
    return world.run(name="first", job_template_name="Publish", **spec)


def reader(world, name="reader", **reference):
    return world.run(name=name, **HELLO, extra_vars_from=[{"run_ref": {"name": "first", **reference}}])


def test_values_that_kubernetes_would_alter_arrive_as_they_are(world):
    publish(world, AWKWARD)
    assert json.dumps(variables_of(world, reader(world))) == json.dumps(AWKWARD)


@pytest.mark.parametrize("key", ["", *AWKWARD])
def test_an_altered_copy_does_not_stand_in_for_a_deleted_job(world, key):
    world.awx.delete(f"jobs/{publish(world, AWKWARD | {'port': 5432}).job_id}/")
    assert reader(world, key=key).reason == "ArtifactsUnavailable"
    assert variables_of(world, reader(world, "exact", key="port")) == {"port": 5432}


def test_only_text_is_taken_from_a_copy_that_has_no_record_of_what_was_altered(world):
    first = publish(world, {"host": "db1", "version": 1})
    first.write_status({"launch": first.intent | {"artifactCopy": None}})
    assert variables_of(world, reader(world)) == {"host": "db1", "version": 1}
    world.awx.delete(f"jobs/{first.job_id}/")
    reasons = [reader(world, f"of-{key}-key", key=key).reason for key in ("host", "version", "")]
    assert reasons == ["Successful", "ArtifactsUnavailable", "ArtifactsUnavailable"]


@pytest.mark.parametrize("key", ["", "password"])
def test_artifacts_under_no_log_end_the_reader_unlaunched_with_the_cause(world, key):
    first = publish(world, {"_ansible_no_log": True, "password": "hunter2"})
    run = reader(world, key=key)
    assert (first.reason, run.reason, run.intent) == ("Successful", "ArtifactsUnavailable", {})
    assert all("`_ansible_no_log`" in each.status["message"] for each in (first, run))
    world.awx.delete(f"jobs/{first.job_id}/")
    assert reader(world, "late", key=key).reason == "ArtifactsUnavailable"


def test_what_ascender_adds_to_every_job_is_passed_on_only_by_key(world, start_simulator):
    world.use(start_simulator(ascender=True))
    first = publish(world, {"port": 5432})
    assert first.status["artifacts"] == variables_of(world, reader(world)) == {"port": 5432}
    by_key = reader(world, "by-key", key="ascender_stats_non_failed_hosts")
    assert variables_of(world, by_key) == {"ascender_stats_non_failed_hosts": ["localhost"]}
