import pytest
from belfry.runs.expiry import is_managed
from belfry.runs.plan import JOB_UID_LABEL, MAX_REPLACEMENTS, Runners, plan_for
from belfry.runs.runner_job import job_manifest
from belfry.runs.steps import carry_out

LONG_AGO = "2020-01-01T00:00:00Z"
LAUNCHED = {"observedGeneration": 1, "id": 7, "launch": {"connectionSecret": "awx"}}


def job_of(run, **status):
    manifest = job_manifest(run, run.name)
    manifest["metadata"] |= {"uid": "job-uid", "creationTimestamp": LONG_AGO}
    return manifest | {"status": status}


def pod(phase, **status):
    metadata = {"name": "deploy-x", "uid": "pod-uid", "labels": {JOB_UID_LABEL: "job-uid"}}
    return {"metadata": metadata, "status": {"phase": phase, **status}}


def plan(run, job=None, *pods):
    return plan_for(run.kube, run, Runners.among(run, [job] if job else [], list(pods)))


@pytest.mark.parametrize(
    ("status", "step"),
    [
        ({}, "start"),
        ({"conditions": [{"type": "Running", "status": "True"}]}, "start"),
        ({"isFinished": True}, "retire"),
        ({"ansibleJobResult": {"status": "error"}}, "retire"),
        ({"ansibleJobResult": {"status": "pending"}}, "adopt"),
        ({"k8sJob": {"created": True}}, "adopt"),
    ],
)
def test_only_a_run_that_the_old_operator_never_started_is_launched(make_run, status, step):
    assert plan(make_run(status, {"labels": {"tower_job_id": "5"}})).step == step


def test_owning_an_old_runner_job_is_proof_enough(make_run):
    run = make_run()
    old = job_of(run)
    old["spec"]["template"]["spec"]["containers"][0]["env"] = [{"name": "TOWER_HOST"}]
    assert plan(run, old).step == "adopt"


def test_an_old_runner_that_left_no_id_ends_unconfirmed(make_run):
    verdict = plan(make_run({"observedGeneration": 1, "launch": {"byOldRunner": True}}))
    assert (verdict.step, verdict.problem.reason) == ("end", "LaunchUnconfirmed")


def test_a_launched_run_is_followed_however_it_was_edited(make_run):
    run = make_run(LAUNCHED, connection_secret="other", extra_vars="[", runner_image="unlisted", suspend=True)
    assert plan(run).step == "start"
    volumes = job_manifest(run, "deploy")["spec"]["template"]["spec"]["volumes"]
    assert volumes[0]["projected"]["sources"] == [{"secret": {"name": "awx", "optional": True}}]


def test_a_runner_is_not_replaced_for_ever(make_run):
    run = make_run(LAUNCHED | {"k8sJob": {"replacements": MAX_REPLACEMENTS}})
    killed = pod("Failed", containerStatuses=[{"state": {"terminated": {"reason": "OOMKilled", "exitCode": 137}}}])
    verdict = plan(run, job_of(run, conditions=[{"type": "Failed", "status": "True"}]), killed)
    assert (verdict.step, verdict.problem.reason) == ("end", "OOMKilled")


def test_an_edit_forgets_what_was_not_found_even_if_the_run_then_waits(make_run, kube):
    missing = {"k8sJob": {"notFound": {"reason": "TemplateNotFound", "message": "Of the old spec."}}}
    run = make_run({"observedGeneration": 1, **missing}, {"generation": 2}, connection_secret="absent")
    carry_out(run, plan(run))
    assert plan(run).problem.reason == "SecretMissing"


def test_queueing_has_no_deadline(make_run, kube):
    run = make_run({"observedGeneration": 1, "waitingSince": LONG_AGO})
    suspended = job_of(run)
    suspended["spec"]["suspend"] = True
    assert plan(run, suspended)[0] == "queue"
    warning = {"reason": "FailedCreate", "message": 'Error creating: pods "x" is forbidden: exceeded quota: small'}
    warning["involvedObject"] = {"uid": "job-uid"}
    kube.add({"apiVersion": "v1", "kind": "Event", "metadata": {"name": "e"}, **warning})
    verdict = plan(run, job_of(run))
    assert (verdict.step, verdict.problem.reason) == ("queue", "QuotaExceeded")


@pytest.mark.parametrize(("reason", "step"), [("ImagePullBackOff", "wait"), ("InvalidImageName", "end")])
def test_only_a_pull_that_may_yet_work_is_waited_for(make_run, reason, step):
    run = make_run({"observedGeneration": 1})
    pulling = pod("Pending", containerStatuses=[{"image": "x", "state": {"waiting": {"reason": reason}}}])
    assert plan(run, job_of(run), pulling).step == step


@pytest.mark.parametrize(
    ("metadata", "managed"),
    [
        ({"labels": {"team": "web"}, "managedFields": [{"manager": "kubectl-create"}]}, False),
        ({"ownerReferences": [{"uid": "1"}]}, True),
        ({"annotations": {"argocd.argoproj.io/tracking-id": "x"}}, True),
        ({"labels": {"app.kubernetes.io/instance": "x"}}, True),
        ({"labels": {"helm.toolkit.fluxcd.io/name": "x"}}, True),
        ({"managedFields": [{"manager": "argocd-controller"}]}, True),
    ],
)
def test_a_run_that_would_come_back_counts_as_managed(make_run, metadata, managed):
    assert is_managed(make_run(metadata=metadata)) is managed
