"""What a run says of its launch and of its hosts."""

import pytest

from tests.support.runs import make_template

NO_HOSTS = {"ok": 0, "changed": 0, "failed": 0, "unreachable": 0, "skipped": 0}


@pytest.fixture
def empty(world):
    return world.awx.post("inventories/", {"name": "Empty", "organization": 1})


def test_a_run_says_launching_between_starting_and_its_job(world):
    run, reasons = world.create(job_template_name="Demo Job Template"), []
    world.reconcile(run)
    world.work(run, lambda: reasons.append(run.reason))
    assert reasons[0] == "Launching"
    assert [event["reason"] for event in world.api.store.events][:2] == ["Starting", "Launching"]
    assert not world.events("NoHostsMatched")


@pytest.mark.parametrize(
    ("spec", "reason"),
    [
        ({"job_template_name": "Demo Job Template", "inventory": "Empty"}, "NoHostsMatched"),
        ({"job_template_name": "Demo Job Template", "limit": "nobody"}, "JobFailed"),
        (
            {"kind": "AnsibleAdHocCommand", "module_name": "ping", "inventory": "Empty", "credential": 1},
            "NoHostsMatched",
        ),
    ],
)
def test_a_run_that_matched_no_host_says_so(world, empty, spec, reason, monkeypatch):
    monkeypatch.setattr("belfry.runner.settling.MAX_COUNTS_WAIT_SECONDS", 0.5)
    run = world.run(**spec)
    assert (run.reason, run.status["hosts"]) == (reason, NO_HOSTS)
    (event,) = world.events("NoHostsMatched")
    assert event["type"] == "Warning"
    assert "matched no host" in run.status["message"]


def test_a_workflow_names_its_jobs_that_matched_no_host(world, empty):
    make_template(world.awx, "Hollow", inventory=empty["id"])
    world.workflow("Rollout", {"full": "Demo Job Template", "hollow": "Hollow"})
    assert world.run(workflow_template_name="Rollout").status["hosts"]["ok"] == 1
    assert 's. "Hollow" matched no host' in world.events("NoHostsMatched")[0]["message"]


def test_one_empty_slice_is_no_cause_for_a_warning(world, empty):
    for host in ("a", "b"):
        world.awx.post(f"inventories/{empty['id']}/hosts/", {"name": host})
    run = world.run(job_template_name="Demo Job Template", inventory="Empty", limit="a", job_slice_count=2)
    assert run.status["hosts"]["ok"] == 1
    assert not world.events("NoHostsMatched")


def test_the_hosts_of_a_job_stopped_before_its_recap_are_unknown(world, monkeypatch):
    monkeypatch.setattr("belfry.runner.settling.MAX_COUNTS_WAIT_SECONDS", 0)
    run = world.run(job_template_name="Demo Sleep", extra_vars={"seconds": 3000}, timeout=5)
    assert run.reason == "JobFailed"
    assert "hosts" not in run.status
    assert not world.events("NoHostsMatched")


@pytest.mark.parametrize(
    ("template", "reason"),
    [("Demo Job Template", "Successful"), ("Demo Fail", "JobFailed"), ("Demo Workflow", "Successful")],
)
def test_execute_on_a_workflow_is_enough_for_its_result_and_its_hosts_are_unknown(world, template, reason):
    world.connect_as_executor_of(world.workflow("Rollout", {"only": template}))
    run = world.run(kind="AnsibleWorkflow", workflow_template_name="Rollout")
    assert run.reason == reason
    assert "hosts" not in run.status
    assert f'"{template}" could not be read' in run.status["message"]
    assert not world.events("NoHostsMatched")
