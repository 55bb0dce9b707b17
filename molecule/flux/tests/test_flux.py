"""What docs/gitops.md says about Flux, held against Flux."""

import re
import shlex

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support.kube import API_VERSION, condition
from tests.support.runs import make_template
from tests.support.triggers import documented, runs_of, wait_for_trigger
from tests.support.waiting import eventually

pytestmark = pytest.mark.simulator

RRULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def template(awx, name):
    return make_template(awx, name, ask_variables_on_launch=True)


@pytest.fixture
def launches(awx, template):
    return lambda: len(awx.items("jobs/", job_template=template["id"]))


@pytest.fixture
def resource(name):
    def make(kind, suffix="", **spec):
        spec = {"connection_secret": "awx-access", **spec}
        return {"apiVersion": API_VERSION, "kind": kind, "metadata": {"name": name + suffix}, "spec": spec}

    return make


@pytest.fixture
def job(resource, template):
    return lambda **spec: resource("AnsibleJob", job_template_name=template["name"], **spec)


@pytest.fixture
def trigger(template, name):
    def make(version, **spec):
        manifest = documented("migrate", "AnsibleTrigger", page="gitops.md")
        manifest["spec"]["run_template"]["spec"] |= {"job_template_name": name, "extra_vars": {"version": version}}
        return manifest | {"metadata": {"name": name}, "spec": manifest["spec"] | spec}

    return make


@pytest.fixture
def release(name):
    return lambda version: {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": name}, "data": {"v": version}}


@pytest.fixture
def verdict(flux, kube):
    """The reason that Flux's next pass ends with. Edits to finished runs need a sweep, whose period is not awaited."""

    def get(folder="awx"):
        kube.sweep_now()
        return flux.reconcile(folder)["reason"]

    return get


def answer(kube, held, word):
    """Runs the command in the resource's message."""
    (command,) = re.findall(r"`kubectl (.*)`", held["status"]["message"])
    kube.run(*shlex.split(command.replace("=Skip", f"={word}")))


def test_a_dependent_is_applied_only_after_the_job_has_succeeded(
    flux, job, release, verdict, awx, template, kube, name
):
    awx.patch(template["url"], {"playbook": "sleep.yml"})
    flux.push(awx=[job(extra_vars={"seconds": 30})], shop=[release("1")])
    flux.kustomize("awx")
    flux.kustomize("shop")
    eventually(lambda: kube.find("configmap", name), "the dependent Kustomization", timeout=600)
    assert kube.get("ansiblejob", name)["status"]["state"] == "successful"
    assert verdict() == "ReconciliationSucceeded"


def test_a_failed_job_fails_at_once_and_no_retry_launches(flux, job, release, launches, awx, template, kube, name):
    awx.patch(template["url"], {"playbook": "fail.yml"})
    flux.push(awx=[job()], shop=[release("1")])
    flux.kustomize("awx", force=True)
    flux.kustomize("shop")
    for _ in range(3):
        ready = flux.reconcile()
        assert ready["reason"] == "HealthCheckFailed"
        assert f"stalled resources: [AnsibleJob/{kube.namespace}/{name} status: 'Failed']" in ready["message"]
    assert flux.ready("shop")["reason"] == "DependencyNotReady"
    assert not kube.find("configmap", name)
    assert launches() == 1


def test_no_pass_commit_edit_or_corrected_drift_launches_again(flux, job, release, launches, verdict, kube, name):
    run = job(extra_vars={"version": 1}, ttl_after_finished=0)
    flux.push(awx=[run])
    flux.kustomize("awx", force=True)
    assert verdict() == "ReconciliationSucceeded"
    uid = kube.get("ansiblejob", name)["metadata"]["uid"]

    flux.push(awx=[run, release("1")])
    assert verdict() == "ReconciliationSucceeded"

    kube.patch("ansiblejob", name, {"spec": {"extra_vars": {"version": 2}}})
    assert verdict() == "ReconciliationSucceeded"
    assert kube.get("ansiblejob", name)["spec"]["extra_vars"] == {"version": 1}

    flux.push(awx=[job(extra_vars={"version": 2})])
    assert verdict() == "HealthCheckFailed"
    assert condition(kube.get("ansiblejob", name), "Ready")["reason"] == "EditIgnored"

    assert (kube.get("ansiblejob", name)["metadata"]["uid"], launches()) == (uid, 1)


@pytest.mark.parametrize(("word", "count"), [("Skip", 1), ("Launch", 2)])
def test_a_deleted_run_that_flux_puts_back_is_held(flux, job, launches, verdict, settled, kube, name, word, count):
    flux.push(awx=[job()])
    flux.kustomize("awx")
    assert verdict() == "ReconciliationSucceeded"

    kube.delete("ansiblejob", name)
    flux.start_pass()
    eventually(lambda: kube.find("ansiblejob", name), "Flux to put the run back")
    held = settled("ansiblejob", name, "Recreated")
    assert (flux.ready()["status"], launches()) == ("Unknown", 1)

    answer(kube, held, word)
    assert (verdict(), launches()) == ("ReconciliationSucceeded", count)
    assert kube.get("ansiblejob", name)["metadata"]["annotations"]["tower.ansible.com/if-recreated"] == word


@pytest.mark.parametrize("kind", ["ansiblejob", "ansibletrigger"])
def test_force_deletes_for_an_invalid_edit_and_its_undoing_launches_nothing(
    flux, job, trigger, launches, verdict, settled, kube, name, kind
):
    good, bad = {
        "ansiblejob": (job(), job(deletion_policy="Delte")),
        "ansibletrigger": (trigger("1"), trigger("1", concurrency_policy="Forbit")),
    }[kind]
    flux.push(awx=[good])
    flux.kustomize("awx", force=True)
    assert verdict() == "ReconciliationSucceeded"

    flux.push(awx=[bad])
    assert verdict() == "ReconciliationFailed"
    assert not kube.find(kind, name)

    flux.push(awx=[good])
    eventually(lambda: kube.find(kind, name), "Flux to create it again")
    answer(kube, settled(kind, name, "Recreated"), "Skip")
    assert (verdict(), launches()) == ("ReconciliationSucceeded", 1)


def test_a_trigger_runs_once_for_each_release_and_holds_back_one_that_fails(
    flux, trigger, release, launches, verdict, awx, template, kube, name
):
    flux.push(awx=[trigger("1")], shop=[release("1")])
    flux.kustomize("awx")
    flux.kustomize("shop")
    assert verdict() == "ReconciliationSucceeded"
    eventually(lambda: kube.find("configmap", name), "the first release")

    awx.patch(template["url"], {"playbook": "fail.yml"})
    flux.push(awx=[trigger("2")], shop=[release("2")])
    assert (verdict(), verdict("shop")) == ("HealthCheckFailed", "DependencyNotReady")
    assert (kube.get("configmap", name)["data"], len(runs_of(kube, name)), launches()) == ({"v": "1"}, 2, 2)


def test_a_request_runs_once_although_flux_puts_gits_value_back(flux, trigger, launches, verdict, kube, name):
    request = "tower.ansible.com/run"
    flux.push(awx=[trigger("1") | {"metadata": {"name": name, "annotations": {request: "from Git"}}}])
    flux.kustomize("awx")
    assert verdict() == "ReconciliationSucceeded"

    before = kube.get("ansibletrigger", name)
    kube.run("annotate", "--overwrite", "ansibletrigger", name, f"{request}=by hand")
    wait_for_trigger(kube, name, after=before)
    assert verdict() == "ReconciliationSucceeded"
    eventually(lambda: "RequestIgnored" in [event["reason"] for event in kube.events(name)], "Git's value to be seen")
    assert launches() == 2


def test_pruning_deletes_in_awx_only_on_request_and_hands_a_renamed_object_over(
    flux, resource, release, verdict, awx, kube, name
):
    def schedule(suffix, **spec):
        return resource("AnsibleSchedule", suffix, unified_job_template="Demo Job Template", rrule=RRULE, **spec)

    doomed = {"name": f"{name}-doomed", "deletion_policy": "Delete"}
    flux.push(awx=[schedule("-kept"), schedule("-old", **doomed)])
    flux.kustomize("awx")
    assert verdict() == "ReconciliationSucceeded"
    number = awx.named("schedules/", doomed["name"])["id"]

    flux.push(awx=[schedule("-new", **doomed)])
    kube.wait_until_gone("ansibleschedule", f"{name}-old")
    eventually(lambda: verdict() == "ReconciliationSucceeded", "the new resource to have the object", timeout=300)
    assert kube.get("ansibleschedule", f"{name}-new")["status"]["id"] == number

    flux.push(awx=[release("1")])
    kube.wait_until_gone("ansibleschedule", f"{name}-new")
    assert not kube.find("ansibleschedule", f"{name}-kept")
    assert [each["name"] for each in awx.items("schedules/", name__startswith=name)] == [f"{name}-kept"]


def test_crds_are_not_pruned(flux, release, verdict, kube, name):
    """A copy under another group, so that a failure does not take the rig's own."""
    crd = yaml.safe_load((REPOSITORY / "config/crd/bases/tower.ansible.com_ansiblesweeps.yaml").read_text())
    crd["spec"]["group"] = f"{name}.example.com"
    title = crd["metadata"]["name"] = f"ansiblesweeps.{name}.example.com"
    flux.push(awx=[crd, release("1")])
    flux.kustomize("awx")
    assert verdict() == "ReconciliationSucceeded"

    flux.kube.delete("kustomization", flux.name_of("awx"))
    kube.wait_until_gone("configmap", name)
    assert "deletionTimestamp" not in kube.get("crd", title)["metadata"]
    kube.delete("crd", title)


def test_to_belfry_a_deletion_by_force_is_a_pruning(flux, resource, verdict, awx, name):
    def schedule(**spec):
        spec |= {"unified_job_template": "Demo Job Template", "rrule": RRULE, "deletion_policy": "Delete"}
        return resource("AnsibleSchedule", **spec)

    flux.push(awx=[schedule()])
    flux.kustomize("awx", force=True)
    assert verdict() == "ReconciliationSucceeded"
    assert awx.items("schedules/", name=name)

    flux.push(awx=[schedule(state="presnet")])
    assert verdict() == "ReconciliationFailed"
    assert not awx.items("schedules/", name=name)


def test_flux_does_not_judge_a_run_that_it_skips(flux, job, verdict, awx, template, kube, name):
    awx.patch(template["url"], {"playbook": "fail.yml"})
    annotations = {"kustomize.toolkit.fluxcd.io/ssa": "IfNotPresent"}
    flux.push(awx=[job() | {"metadata": {"name": name, "annotations": annotations}}])
    flux.kustomize("awx")
    kube.wait_for_condition("ansiblejob", name, "Stalled")
    assert verdict() == "ReconciliationSucceeded"
