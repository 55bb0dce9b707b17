"""Status as other programs read it. Each test restates what that reader's source requires; none runs the reader."""

import uuid
from datetime import datetime

import pytest

from tests.rig import lifecycle
from tests.support.kube import Kube
from tests.support.runs import Runs

# One worker runs them all, so that the runs are made once.
pytestmark = pytest.mark.xdist_group("readers")


@pytest.fixture(scope="module")
def seen(awx):
    kube = Kube(lifecycle.operator_namespace())
    runs, name = Runs(kube, awx), f"readers-{uuid.uuid4().hex[:6]}"
    specs = {
        "successful": {"job_template_name": "Demo Job Template", "extra_vars": {"clusterName": {"a": None, "b": {}}}},
        "failed": {"job_template_name": "Demo Fail"},
        "refused": {"job_template_name": "Demo No Prompts", "limit": "web"},
        "running": {"job_template_name": "Demo Sleep", "extra_vars": {"seconds": 300}, "deletion_policy": "Delete"},
        "waiting": {"job_template_name": "Demo Fail", "connection_secret": name},
    }
    created = {state: runs.start(f"{name}-{state}", **spec) for state, spec in specs.items()}
    found = {
        "successful": runs.ended(f"{name}-successful"),
        "failed": runs.ended(f"{name}-failed", "JobFailed"),
        "refused": runs.ended(f"{name}-refused", "FieldNotPrompted"),
        "running": runs.running(f"{name}-running"),
        "waiting": runs.in_state(f"{name}-waiting", "SecretMissing"),
    }
    yield {state: run | {"created": created[state]} for state, run in found.items()}
    kube.clean_up()


def test_subscription_hooks_can_decode_every_status_and_find_the_spec_as_written(seen):
    booleans = {"changed", "failed", "created", "verifySSL"}
    for run in seen.values():
        status = run["status"]
        job = {key: status.get("k8sJob", {}).get(key, "") for key in ("message", "namespacedName")}
        for block in (status.get("ansibleJobResult", {}), status.get("k8sJob", {}).get("env", {}), job):
            assert all(type(value) is (bool if key in booleans else str) for key, value in block.items()), block
        for result in filter(None, (entry.get("ansibleResult") for entry in status["conditions"])):
            assert all(type(result[count]) is int for count in ("ok", "changed", "skipped", "failures"))
            assert datetime.fromisoformat(result["completion"]).tzinfo is None
        assert run["spec"] == run["created"]["spec"]
    done = seen["successful"]["status"]
    assert {"changed", "failed", "status", "url", "elapsed", "started", "finished"} <= done["ansibleJobResult"].keys()
    assert done["k8sJob"]["created"] is True
    assert done["k8sJob"]["env"].keys() == {"inventory", "secretNamespacedName", "templateName", "verifySSL"}


def test_the_cluster_curator_ends_exactly_when_the_run_does(seen):
    def verdict(status):
        assert "namespacedName" in status.get("k8sJob", {"namespacedName": ""})
        if any(entry["reason"] == "Failed" for entry in status["conditions"]):
            return "error"
        result = status.get("ansibleJobResult", {}).get("status")
        return result if result in ("successful", "error") else None

    assert {state: verdict(run["status"]) for state, run in seen.items()} == {
        "successful": "successful",
        "failed": "error",
        "refused": "error",
        "running": None,
        "waiting": None,
    }


def test_policy_automation_finds_its_earlier_runs_and_may_send_nulls(seen, runs, kube):
    run = seen["successful"]
    assert runs.variables_of(run) == {"clusterName": {"a": None, "b": {}}}
    kube.delete("job", run["metadata"]["name"])
    assert runs.get(run["metadata"]["name"])["status"] == run["status"]


def test_the_console_shows_green_only_for_good_runs(seen):
    def is_green(status):
        return any(c["reason"] in ("Successful", "Running") and "ansibleResult" in c for c in status["conditions"])

    assert {state for state, run in seen.items() if is_green(run["status"])} == {"successful", "running"}


def test_argo_cd_always_finds_a_url_beside_the_status(seen):
    results = {state: run["status"].get("ansibleJobResult") for state, run in seen.items()}
    assert results.pop("waiting") is None
    assert all(isinstance(result["url"], str) and result["status"] for result in results.values())
