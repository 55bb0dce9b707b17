"""What is not in Git is not printed, and nothing goes as a side effect."""

import json

import pytest
import yaml

from tests.support import workloads
from tests.support.diffs import resource, run_command
from tests.support.exports import run_export
from tests.support.kube import KubectlError
from tests.support.triggers import job_template, wait_for_trigger

KEYS = ["db_pw", "smtp_pwd", "password1", "token_for_admin_account", "adminPasswordHash", "ssh_keys", "x"]


def test_variables_that_only_awx_has_reach_no_diff_status_event_or_export(
    kube, awx, shop, settled, name, tmp_path, monkeypatch
):
    shop.inventory(name, variables=json.dumps(dict.fromkeys(KEYS, "planted-value")))
    spec = {"organization": name, "variables": {"port": 5432}}
    kube.create(resource("AnsibleInventory", name, **spec, observe_only=True))
    status = json.dumps(settled("AnsibleInventory", name, "Differs")["status"])
    (tmp_path / "new.yaml").write_text(yaml.safe_dump(resource("AnsibleInventory", name, **spec)))
    diff = run_command("diff", tmp_path / "new.yaml", "--from=/dev/null")
    export = run_export(awx, name)

    assert (diff.status, export.status, export.text) == (3, 1, "")
    assert all(key in text for key in KEYS for text in (status, diff.text))
    assert all(key in export.report for key in KEYS[:-1])
    assert "planted" not in status + diff.text + export.report + json.dumps(kube.events(name))


@pytest.mark.simulator
def test_an_access_is_not_ready_while_a_revocation_is_owed(kube, start_simulator, settled, name):
    awx = start_simulator()
    kube.apply_secret(name, awx.secret_data())
    spec = {"connection_secret": name, "secret_name": f"{name}-team"}
    kube.create_resource("AnsibleAccess", name, spec | {"namespaces": [kube.namespace]})
    settled("AnsibleAccess", name)
    awx.post("/_simulator/faults/", {"action": "status", "status": 503, "method": "DELETE", "path": "/users/"})

    kube.patch("AnsibleAccess", name, {"spec": {"namespaces": None, "namespace_selector": {"team": name}}})
    access = settled("AnsibleAccess", name, "AwxUnavailable")
    assert access["status"]["message"].startswith(f"Access is still to be revoked in: {kube.namespace}.")
    awx.delete("/_simulator/faults/")
    settled("AnsibleAccess", name)
    assert [user["username"] for user in awx.items("users/")] == ["admin"]
    kube.delete("AnsibleAccess", name)


def test_the_word_awx_is_left_to_awx_operator(kube):
    assert "ansiblejobs" in kube.run("api-resources", "--categories=belfry")
    with pytest.raises(KubectlError, match="doesn't have a resource type"):
        kube.run("get", "awx")


def test_artifacts_outlive_their_run_unless_it_says_otherwise(kube, runs, name):
    runs.start(name, "Demo Stats", write_artifacts_to={"secret": name})
    runs.start(f"{name}-gone", "Demo Stats", write_artifacts_to={"secret": f"{name}-gone"}, deletion_policy="Delete")
    for each in (name, f"{name}-gone"):
        runs.ended(each)
        kube.delete("ansiblejob", each)
    kube.wait_until_gone("secret", f"{name}-gone")
    before = kube.get("secret", name)

    runs.start(name, "Demo Stats", write_artifacts_to={"secret": name}, extra_vars={"greeting": "Again"})
    runs.ended(name)
    after = kube.get("secret", name)
    assert (after["metadata"]["uid"], after["data"] != before["data"]) == (before["metadata"]["uid"], True)
    kube.delete("secret", name)


def test_each_object_of_a_trigger_keeps_its_own_artifacts(kube, name):
    pods = [f"{name}-{letter}" for letter in "ab"]
    for pod in pods:
        kube.create(workloads.pod(pod, workloads.pod_spec(), labels={"app": name}))
        kube.wait_for_condition("pod", pod, "Ready")
    template = job_template("Demo Stats", write_artifacts_to={"secret": "login"})
    kube.create_resource(
        "AnsibleTrigger", name, {"for_each": {"kind": "Pod", "selector": {"app": name}}, "run_template": template}
    )
    wait_for_trigger(kube, name)
    kube.run("delete", "ansibletrigger", name, "--cascade=foreground")

    for pod in pods:
        assert "answer" in kube.get("secret", f"login-{pod}")["data"]
        kube.delete("secret", f"login-{pod}")


def test_settings_that_would_end_the_own_login_are_refused(kube, awx, settled, name):
    login = {"username": name, "password": f"Made-up-{name}"}
    user = awx.post("users/", login | {"is_superuser": True})
    kube.apply_secret(name, {"host": awx.host} | login)
    kube.create_resource(
        "AnsibleSettings", name, {"connection_secret": name, "settings": {"AUTH_BASIC_ENABLED": False}}
    )

    settled("AnsibleSettings", name, "WouldLockOut")
    assert awx.get("settings/authentication/")["AUTH_BASIC_ENABLED"] is True
    kube.delete("AnsibleSettings", name)
    awx.delete(user["url"])
