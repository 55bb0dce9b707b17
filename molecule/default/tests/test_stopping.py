"""Timeouts, cancelling and deletion."""

from tests.support.waiting import consistently, eventually

LONG = {"extra_vars": {"seconds": 300}}


def wait_for_cancel(runs, run):
    eventually(lambda: runs.job_of(run)["status"] == "canceled", "the job to be canceled in AWX")


def test_cancel_cancels_the_job(runs, name):
    runs.start(name, "Demo Sleep", **LONG)
    runs.running(name)
    runs.edit(name, cancel=True)
    run = runs.ended(name, "Canceled")
    assert runs.job_of(run)["status"] == run["status"]["ansibleJobResult"]["awxStatus"] == "canceled"
    assert run["status"]["ansibleJobResult"]["status"] == "error"


def test_a_run_canceled_before_its_launch_launches_nothing(runs, name):
    runs.start(name, "Demo Sleep", cancel=True)
    assert "before it was launched" in runs.refused(name, "Canceled")
    assert not runs.launches_of(runs.get(name))


def test_job_wait_timeout_ends_the_wait_but_not_the_job_which_can_still_be_canceled(runs, kube, name):
    runs.start(name, "Demo Sleep", job_wait_timeout=3, **LONG)
    run = runs.ended(name, "WaitTimedOut")
    assert "3 s (`job_wait_timeout`)" in run["status"]["message"]
    assert runs.job_of(run)["status"] in ("pending", "waiting", "running")
    runs.edit(name, cancel=True)
    kube.sweep_now()
    wait_for_cancel(runs, run)


def test_deleting_with_policy_delete_cancels_the_job(runs, kube, name):
    runs.start(name, "Demo Sleep", deletion_policy="Delete", **LONG)
    run = runs.running(name)
    kube.delete("ansiblejob", name)
    wait_for_cancel(runs, run)
    kube.wait_until_gone("job", name)


def test_deleting_by_default_leaves_the_job_running(runs, kube, awx, name):
    runs.start(name, "Demo Sleep", **LONG)
    run = runs.running(name)
    assert "finalizers" not in run["metadata"]
    kube.delete("ansiblejob", name)
    eventually(lambda: not runs.pods_of(run), "the runner to go")
    consistently(lambda: runs.job_of(run)["status"] == "running", "the job runs on", 2)
    awx.post(f"jobs/{run['status']['id']}/cancel/")


def test_deletion_ends_with_a_warning_when_the_secret_went_first(runs_on, kube, awx, name):
    runs = runs_on(awx)
    runs.start(name, "Demo Sleep", deletion_policy="Delete", job_wait_timeout=1, **LONG)
    run = runs.ended(name, "WaitTimedOut")
    kube.delete("secret", name)
    kube.delete("ansiblejob", name, wait=False)
    kube.sweep_now()
    kube.wait_until_gone("ansiblejob", name)
    assert "left as it is in AWX" in runs.event(name, "CancelFailed")["message"]
    awx.post(f"jobs/{run['status']['id']}/cancel/")


def test_ttl_deletes_a_finished_run_unless_something_would_bring_it_back(runs, kube, name):
    flux = {"labels": {"kustomize.toolkit.fluxcd.io/name": "apps"}}
    runs.start(f"{name}-flux", "Demo Job Template", metadata=flux, ttl_after_finished=0, cancel=True)
    runs.ended(f"{name}-flux", "Canceled")
    runs.start(name, "Demo Job Template", ttl_after_finished=0)
    runs.event(name, "Successful")
    kube.sweep_now()
    kube.wait_until_gone("ansiblejob", name)
    assert kube.find("ansiblejob", f"{name}-flux")
