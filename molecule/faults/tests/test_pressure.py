"""Full quotas, and what the operator's owner can see."""

from prometheus_client.parser import text_string_to_metric_families

from tests.rig.deployment import POD_SELECTOR
from tests.support.waiting import eventually


def test_a_full_quota_is_waiting_and_the_metrics_tell_the_story(runs):
    kube = runs.kube
    (operator,) = kube.items("pods", POD_SELECTOR)

    def sample(name, **labels):
        path = f"/api/v1/namespaces/{kube.namespace}/pods/{operator['metadata']['name']}:8080/proxy/metrics"
        samples = (
            found
            for family in text_string_to_metric_families(kube.run("get", "--raw", path))
            for found in family.samples
        )
        return next((found.value for found in samples if found.name == name and found.labels == labels), None)

    eventually(lambda: sample("belfry_last_sweep_timestamp_seconds"), "the first sweep")
    limits = {"pods": "1", "count/jobs.batch": "1"}
    kube.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "small"}, "spec": {"hard": limits}})
    kube.wait_until("resourcequota", "small", lambda quota: quota["status"]["used"]["count/jobs.batch"])
    runs.start("no-pod", "Demo Job Template", start_deadline=1)
    assert "runner pod waits" in runs.in_state("no-pod", "QuotaExceeded")["status"]["message"]
    runs.start("no-job", "Demo Fail", start_deadline=1)
    assert "runner Job waits" in runs.in_state("no-job", "QuotaExceeded")["status"]["message"]
    eventually(lambda: sample("belfry_runs", kind="AnsibleJob", state="waiting") == 2, "two runs counted as waiting")

    runs.awx.post("/_simulator/faults/", {"action": "status", "status": 503, "path": "/jobs/", "count": 2})
    kube.delete("resourcequota", "small")
    assert len(runs.launches_of(runs.ended("no-pod"))) == len(runs.launches_of(runs.ended("no-job", "JobFailed"))) == 1
    for state in ("successful", "failed"):
        eventually(lambda: sample("belfry_runs", kind="AnsibleJob", state=state) == 1, state)  # noqa: B023
    assert sample("belfry_runs", kind="AnsibleJob", state="waiting") == 0
    assert sample("belfry_launch_delay_seconds_count") == sample("belfry_launch_delay_seconds_bucket", le="+Inf") == 2
    assert sample("belfry_awx_errors_total") == 2
