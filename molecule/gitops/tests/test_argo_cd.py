"""What docs/gitops.md says about Argo CD, held against Argo CD."""

from contextlib import suppress

import pytest

from tests.rig import argo_cd
from tests.rig.rig import Rig
from tests.support.argo_application import Application
from tests.support.kube import API_VERSION, KubectlError
from tests.support.runs import make_template
from tests.support.triggers import documented, runs_of
from tests.support.waiting import eventually

pytestmark = [pytest.mark.usefixtures("argo"), pytest.mark.simulator]

HOOK = {"argocd.argoproj.io/hook": "PreSync", "argocd.argoproj.io/hook-delete-policy": "BeforeHookCreation"}
FIRST_WAVE = {"argocd.argoproj.io/sync-wave": "-1"}
AUTOMATED = {"automated": {"prune": True}}
SELF_HEALING = {"automated": {"prune": True, "selfHeal": True}}


@pytest.fixture(scope="module")
def argo():
    rig = Rig.from_environment()
    if rig.existing_cluster:
        pytest.skip("runs Argo CD beside the rig's own cluster")
    with argo_cd.running(rig):
        yield


@pytest.fixture
def deploy(kube, name, tmp_path):
    made = []

    def deploy_manifests(sync_policy, *manifests):
        made.append(Application(name, tmp_path, kube.namespace, sync_policy, *manifests))
        return made[-1]

    yield deploy_manifests
    for application in made:
        application.delete()
    # A hook of a sync that was cut short would keep Argo CD's finalizer for ever.
    with suppress(KubectlError):
        kube.patch("ansiblejob", name, {"metadata": {"finalizers": None}})
    kube.run(
        "delete", "ansiblejobs,ansibletriggers,ansibleschedules,configmaps", f"--selector=test={name}", "--wait=false"
    )


@pytest.fixture
def manifest(name):
    def make(kind, annotations=None, suffix="", **fields):
        metadata = {"name": name + suffix, "labels": {"test": name}, "annotations": annotations or {}}
        return {"apiVersion": "v1" if kind == "ConfigMap" else API_VERSION, "kind": kind, "metadata": metadata} | fields

    return make


@pytest.fixture
def job(manifest, awx, name):
    """A run of a template that only this test launches."""

    def make(playbook, annotations=None):
        make_template(awx, name, playbook=playbook, ask_variables_on_launch=True)
        return manifest("AnsibleJob", annotations, spec={"connection_secret": "awx-access", "job_template_name": name})

    return make


@pytest.fixture
def release(manifest):
    """What an application deploys beside its run."""
    return lambda version: manifest("ConfigMap", data={"version": version})


@pytest.fixture
def launches(awx, name):
    return lambda: len(awx.items("jobs/", job_template=awx.named("job_templates/", name)["id"]))


def test_each_retry_of_a_failed_hook_launches(deploy, job, release, launches):
    application = deploy(AUTOMATED, job("fail.yml", HOOK), release("1"))
    # All six tries would take three minutes.
    eventually(lambda: launches() >= 2, "a second launch")
    assert application.refresh()["operationState"]["operation"]["retry"] == {"limit": 5}


def test_a_failed_hook_launches_once_and_stops_the_sync_if_retries_are_off(deploy, job, release, launches, kube, name):
    application = deploy(SELF_HEALING | {"retry": {"limit": 0}}, job("fail.yml", HOOK), release("1"))
    assert application.sync_result() == "Failed"
    assert not application.refresh()["isSyncing"]
    assert launches() == 1
    assert not kube.find("configmap", name)


def test_a_failed_run_in_an_earlier_wave_launches_once_despite_retries(deploy, job, release, launches, kube, name):
    retry = {"retry": {"limit": 2, "backoff": {"duration": "1s", "factor": 1}}}
    application = deploy(SELF_HEALING | retry, job("fail.yml", FIRST_WAVE), release("1"))
    assert application.sync_result() == "Failed"
    assert application.health_becomes("Degraded")["operationState"]["retryCount"] == 2
    assert launches() == 1
    assert not kube.find("configmap", name)


def test_self_heal_relaunches_a_deleted_run_but_not_one_that_left_git(deploy, job, release, launches, kube, name):
    application = deploy(SELF_HEALING, job("hello.yml"), release("1"))
    application.health_becomes("Healthy")
    assert launches() == 1

    kube.delete("ansiblejob", name)
    kube.wait_for_condition("ansiblejob", name, "Ready")
    assert launches() == 2

    application.push(release("1"))
    kube.wait_until_gone("ansiblejob", name)
    assert application.sync_result() == "Succeeded"
    assert application.refresh()["sync"]["status"] == "Synced"
    assert launches() == 2


def test_without_self_heal_a_deleted_run_stays_away_until_the_next_commit(deploy, job, release, launches, kube, name):
    run = job("hello.yml")
    application = deploy(AUTOMATED, run, release("1"))
    application.health_becomes("Healthy")

    kube.delete("ansiblejob", name)
    application.wait_until(lambda status: status["sync"]["status"] == "OutOfSync", "miss the run")
    assert not application.refresh()["isSyncing"]
    assert not kube.find("ansiblejob", name)

    application.push(run, release("2"))
    kube.wait_for_condition("ansiblejob", name, "Ready")
    assert launches() == 2


def test_self_heal_neither_brings_back_nor_repeats_a_hook(deploy, job, release, launches, kube, name):
    application = deploy(SELF_HEALING, job("hello.yml", HOOK), release("1"))
    assert application.sync_result() == "Succeeded"
    assert kube.get("ansiblejob", name)["status"]["state"] == "successful"

    kube.delete("ansiblejob", name)
    kube.delete("configmap", name)
    eventually(lambda: kube.find("configmap", name), "self-heal")
    assert application.sync_result() == "Succeeded"
    assert not kube.find("ansiblejob", name)
    assert launches() == 1


def test_an_edit_to_a_finished_run_is_degraded_until_it_is_undone(deploy, job, launches, kube, name):
    run = job("hello.yml")
    application = deploy(AUTOMATED, run)
    application.health_becomes("Healthy")

    for manifest, health in (
        (run | {"spec": run["spec"] | {"extra_vars": {"version": 2}}}, "Degraded"),
        (run, "Healthy"),
    ):
        application.push(manifest)
        assert application.sync_result() == "Succeeded"
        kube.sweep_now()
        assert application.health_becomes(health)["sync"]["status"] == "Synced"
    assert launches() == 1


def test_an_object_is_healthy_only_while_awx_has_it_as_declared(deploy, manifest, awx, name):
    def schedule(rrule):
        spec = {"connection_secret": "awx-access", "unified_job_template": "Demo Job Template", "rrule": rrule}
        return manifest("AnsibleSchedule", spec=spec | {"deletion_policy": "Delete"})

    application = deploy(AUTOMATED, schedule("DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"))
    application.health_becomes("Healthy")
    assert awx.named("schedules/", name)

    application.push(schedule("now and then"))
    application.health_becomes("Degraded")


def test_a_trigger_runs_once_for_each_release_and_holds_back_one_that_fails(deploy, release, launches, kube, awx, name):
    def version(number):
        trigger = documented("migrate", "AnsibleTrigger", page="gitops.md")
        trigger["metadata"] |= {"name": name, "labels": {"test": name}}
        trigger["spec"]["run_template"]["spec"] |= {"job_template_name": name, "extra_vars": {"version": number}}
        return trigger, release(number)

    template = make_template(awx, name, ask_variables_on_launch=True)
    application = deploy(SELF_HEALING | {"retry": {"limit": 1, "backoff": {"duration": "1s"}}}, *version("1"))
    assert application.sync_result() == "Succeeded"
    (first,) = runs_of(kube, name)

    awx.patch(template["url"], {"playbook": "fail.yml"})
    application.push(*version("2"))
    assert application.sync_result() == "Failed"
    failed = application.health_becomes("Degraded")
    assert kube.get("configmap", name)["data"] == {"version": "1"}
    before, second = runs_of(kube, name)
    assert before["metadata"]["uid"] == first["metadata"]["uid"]
    assert second["status"]["message"] in [
        each["message"] for each in failed["operationState"]["syncResult"]["resources"]
    ]

    kube.run("delete", "ansiblejobs", f"--selector=tower.ansible.com/trigger={name}")
    assert "AnsibleJob" not in [each["kind"] for each in application.refresh()["resources"]]
    assert launches() == 2
