"""A job that matched no host did none of its work, although AWX calls it successful."""

import pytest
from belfry.api.names import STATE_LABEL
from belfry.conditions import condition_in

ON_NOTHING = {"job_template_name": "Demo Job Template", "inventory": "Empty"}


@pytest.fixture(autouse=True)
def empty_inventory(world):
    world.awx.post("inventories/", {"name": "Empty", "organization": 1})


def true_conditions(run):
    return {entry["type"]: entry["reason"] for entry in run.status["conditions"] if entry["status"] == "True"}


@pytest.mark.parametrize("more", [{}, {"write_artifacts_to": {"secret": "out"}}])
def test_it_is_not_ready_and_rhacm_still_reads_a_success(world, more):
    run = world.run(**ON_NOTHING, **more)
    assert true_conditions(run) == {"Stalled": "NoHostsMatched", "Successful": "Successful"}
    assert (run.result["status"], run.result["failed"], run.labels[STATE_LABEL]) == ("successful", False, "error")
    assert "ansibleResult" in condition_in(run.status, "Successful")
    assert (len(world.events("NoHostsMatched")), world.events("Successful")) == (1, [])


def test_what_depends_on_it_is_not_launched(world):
    world.run(name="first", **ON_NOTHING)
    assert world.run(job_template_name="Demo Job Template", depends_on=["first"]).reason == "DependencyFailed"


def test_allow_no_hosts_accepts_it(world):
    run = world.run(**ON_NOTHING, allow_no_hosts=True)
    assert true_conditions(run) == {"Ready": "Successful", "Successful": "Successful"}
    assert not world.events("NoHostsMatched")


def test_allow_no_hosts_accepts_it_afterwards_too_and_no_other_edit_does(world):
    run = world.run(**ON_NOTHING)
    world.edit(run, job_ttl=5)
    world.sweep(run)
    assert (run.reason, run.status["observedGeneration"]) == ("NoHostsMatched", 2)
    world.edit(run, allow_no_hosts=True)
    world.sweep(run)
    assert (true_conditions(run)["Ready"], run.labels[STATE_LABEL]) == ("Successful", "successful")
    assert len(world.launches()) == 1


def test_a_run_that_ended_ready_before_the_rule_stays_ready_when_it_is_edited(world):
    run = world.run(**ON_NOTHING, allow_no_hosts=True)
    run.write_status({"launch": run.intent | {"noHosts": None}})
    world.edit(run, allow_no_hosts=None)
    world.sweep(run)
    assert (run.reason, run.status["observedGeneration"]) == ("Successful", 2)
