"""Webhooks, sidecars and refusals in the cluster hold up only the runs that they concern."""

import pytest
from belfry.api.names import NUDGE_ANNOTATION
from belfry.documents import timestamp
from belfry.runs.plan import MAX_REPLACEMENTS
from belfry.runs.steps import jobs_named_for

from tests.support.metrics import exposition
from tests.unit.runs.world import LONG_AGO

HELLO = {"job_template_name": "Demo Job Template"}
BROKEN_WEBHOOK = 'Internal error occurred: failed calling webhook "policy.example.com": connection refused'
SIDECAR = {"mesh": {"running": {}}}


def exited(code=0, at=LONG_AGO, **more):
    return {"terminated": {"exitCode": code, "finishedAt": at, **more}}


def expired(world, name, namespace="team"):
    run = world.create(name, namespace=namespace, cancel=True, ttl_after_finished=0, **HELLO)
    world.reconcile(run)
    return run


def runnerless(world, name, namespace="team"):
    return world.create(name, namespace=namespace, status={"observedGeneration": 1}, **HELLO)


@pytest.mark.parametrize(
    ("answer", "reason"),
    [
        (BROKEN_WEBHOOK, "WebhookUnavailable"),
        ('admission webhook "policy.example.com" denied the request: no database', "WebhookUnavailable"),
        ("etcdserver: request timed out", "ClusterUnavailable"),
    ],
)
def test_a_job_that_cannot_be_created_is_waited_for_and_is_no_loss(world, answer, reason):
    world.api.refuse("POST", "/jobs$", 500, answer)
    run = world.create(**HELLO)
    world.reconcile(run)
    for _ in range(MAX_REPLACEMENTS + 2):
        world.sweep(run)
    assert (run.reason, run.finished) == (reason, False)
    assert answer in run.status["message"]
    assert [event["reason"] for event in world.api.store.events] == ["Starting", reason]

    world.api.refusals.clear()
    world.sweep(run)
    assert (run.reason, run.runner_record["replacements"]) == ("Starting", 0)
    assert world.work(run).reason == "Successful"


def test_a_full_job_quota_has_no_deadline_and_a_denial_ends_the_run(world):
    world.api.refuse("POST", "/jobs$", 403, 'jobs.batch "deploy" is forbidden: exceeded quota: small')
    run = world.create(start_deadline=1, **HELLO)
    world.reconcile(run)
    world.sweep(run)
    assert run.reason == "QuotaExceeded"
    assert "waitingSince" not in run.status

    world.api.refusals.clear()
    world.api.refuse("POST", "/jobs$", 400, 'admission webhook "policy.example.com" denied the request')
    world.sweep(run)
    assert (run.reason, run.finished, run.runner_record) == ("RunnerRefused", True, {})


def test_a_broken_webhook_is_named_when_the_start_deadline_passes(world):
    world.api.refuse("POST", "/jobs$", 500, BROKEN_WEBHOOK)
    run = world.create(**HELLO)
    world.reconcile(run)
    run.write_status({"waitingSince": LONG_AGO})
    world.sweep(run)
    assert (run.reason, run.finished) == ("WebhookUnavailable", True)
    assert "`start_deadline`" in run.status["message"]
    assert "policy.example.com" in run.status["message"]


def test_a_job_that_was_created_despite_an_error_is_left_to_run(world):
    world.api.refuse("POST", "/jobs$", 500, BROKEN_WEBHOOK)
    run = world.create(**HELLO)
    world.reconcile(run)
    world.api.refusals.clear()
    world.api.refuse("POST", "/jobs$", 504, "timed out", after_acting=True)
    world.sweep(run)
    assert run.runner_record["created"]
    assert "waitingSince" not in run.status


@pytest.mark.parametrize(
    ("phase", "runner", "is_removed"),
    [
        ("Running", exited(), True),
        ("Pending", exited(3), True),
        ("Running", exited(at="now"), False),
        ("Running", {"running": {}}, False),
        ("Succeeded", exited(), False),
    ],
)
def test_a_finished_runs_job_goes_only_if_a_sidecar_keeps_it_from_ending(world, phase, runner, is_removed):
    run = world.run(**HELLO)
    runner = exited(at=timestamp()) if runner == exited(at="now") else runner
    world.add_pod(run, phase, runner=runner, **SIDECAR)
    world.sweep(run)
    assert bool(jobs_named_for(run)) != is_removed
    assert len(world.events("RunnerRemoved")) == is_removed
    assert run.reason == "Successful"


def test_a_runner_that_died_beside_a_sidecar_is_replaced(world):
    run = world.create(**HELLO)
    world.reconcile(run)
    world.add_pod(run, runner=exited(137, reason="OOMKilled"), **SIDECAR)
    world.sweep(run)
    assert run.runner_record["replacements"] == 1
    assert world.events("OOMKilled")


def test_a_sidecars_state_is_not_taken_for_the_runners(world):
    run = world.create(**HELLO)
    world.reconcile(run)
    world.add_pod(run, runner={"running": {}}, mesh=exited())
    assert world.sweep(run) == []


@pytest.mark.parametrize("status", [403, 500])
@pytest.mark.parametrize("path", ["", "ansiblejobs", "ansibleworkflows", "jobs", "pods", "roles", "secrets"])
def test_trouble_in_one_namespace_does_not_stop_the_sweep_of_another(world, status, path):
    runnerless(world, "theirs", "other")
    waiting, old = runnerless(world, "waiting"), expired(world, "old")
    world.api.refuse("GET", f"/namespaces/other/{path}", status, "not for you")
    notes = world.sweep(waiting)
    assert jobs_named_for(waiting)
    assert not world.kube.get(old.path)
    assert any("not for you" in note for note in notes)


@pytest.mark.parametrize("status", [403, 500])
def test_one_runs_trouble_does_not_stop_the_sweep_of_the_rest(world, status):
    world.create("mangled", status={"observedGeneration": 1, "launch": "text", "awxErrors": "many"}, **HELLO)
    world.create("hidden", status={"observedGeneration": 1}, connection_secret="hidden", **HELLO)
    runnerless(world, "frozen")
    kept, old, waiting = expired(world, "kept"), expired(world, "old"), runnerless(world, "waiting")
    for method, path in [("GET", "/secrets/hidden"), ("PATCH", "/frozen"), ("DELETE", "/kept")]:
        world.api.refuse(method, path, status, "not for you")

    notes = world.sweep()
    assert NUDGE_ANNOTATION in world.kube.get(waiting.path)["metadata"]["annotations"]
    assert not world.kube.get(old.path)
    assert world.api.calls.count(("DELETE", kept.path)) == 1
    for name in ("mangled", "hidden", "frozen", "kept"):
        assert any(f"team/{name} was not swept" in note for note in notes)


def test_runs_that_could_not_be_listed_are_not_counted_again(world):
    world.sweep()
    world.run(**HELLO)
    world.sweep()
    world.api.refuse("GET", "/namespaces/team/", 403, "not for you")
    world.sweep()
    world.api.refusals.clear()
    world.sweep()
    assert "belfry_launch_delay_seconds_count 1.0\n" in exposition()


def test_a_sweep_lists_events_once_and_each_run_gets_only_its_own(world):
    runs = [world.create(f"run-{number}", **HELLO) for number in range(3)]
    for run in runs:
        world.reconcile(run)
        (job,) = jobs_named_for(run)
        world.api.add(job | {"metadata": job["metadata"] | {"creationTimestamp": LONG_AGO}})
    warning = {"apiVersion": "v1", "kind": "Event", "reason": "FailedCreate", "message": "exceeded quota: small"}
    world.api.add(warning | {"metadata": {"name": "last"}, "involvedObject": {"uid": job["metadata"]["uid"]}})
    world.api.add(warning | {"metadata": {"name": "no-uid"}, "involvedObject": {"name": "run-0"}})
    world.api.calls.clear()
    world.sweep()
    assert world.api.calls.count(("GET", "/api/v1/namespaces/team/events")) == 1
    for run in runs:
        world.reconcile(run)
    assert [run.reason == "QuotaExceeded" for run in runs] == [False, False, True]
