import json
import re

import pytest

from tests.rig.deployment import DEPLOYMENT
from tests.support.kube import condition
from tests.support.old_operator import RUNNER_ACCOUNT, old_objects
from tests.support.rights import operator_may


def writes(upgrade):
    log = upgrade.awx.get("/_simulator/requests/")["results"]
    return [entry for entry in log if entry["method"] not in ("GET", "OPTIONS")]


def now(upgrade, name):
    return upgrade.kube.get(upgrade.before[name]["kind"], name)


def findings(check):
    assert check.returncode == 3, check.stdout + check.stderr
    return {tuple(line.split(": ")[:2]) for line in check.stdout.splitlines()[:-1]}


def test_check_names_the_host_whose_certificate_would_be_refused(upgrade):
    assert ("Secret old/awx-access", "UntrustedCertificate") in findings(upgrade.check_without_ca)
    assert upgrade.awx.host in upgrade.check_without_ca.stdout


def test_check_foretells_what_the_upgrade_does(upgrade):
    assert findings(upgrade.check) == {
        ("JobTemplate old/template", "UnknownField"),
        ("AnsibleProject old/edited-project", "Differs"),
        ("AnsibleJob old/never-started", "WillLaunch"),
    }, upgrade.check.stdout


def test_only_runs_that_had_never_started_are_launched_and_nothing_else_in_awx_changes(upgrade):
    ours = [entry for entry in writes(upgrade) if not entry["path"].endswith(tuple(upgrade.own_writes))]
    assert all(entry["path"].endswith("/launch/") for entry in ours), ours
    launched = [re.search("never-started|own-image|$", json.dumps(entry["body"]))[0] for entry in ours]
    assert sorted(launched) == ["never-started", "own-image"]


def test_the_running_job_is_followed_to_its_end(upgrade):
    run = now(upgrade, "running")
    assert condition(run, "Ready")["status"] == "True"
    assert [job["id"] for job in upgrade.awx.items("workflow_jobs/")] == [run["status"]["id"]]
    assert run["status"]["ansibleJobResult"]["status"] == "successful"
    assert run["status"]["ansibleJobResult"]["url"].endswith(f"/workflow/{run['status']['id']}")


def test_an_old_runner_whose_job_ends_badly_is_not_retried(upgrade):
    result = now(upgrade, "failing")["status"]["ansibleJobResult"]
    assert (result["status"], result["awxStatus"]) == ("error", "canceled")
    assert len(upgrade.kube.items("pods", "job-name=failing")) == 1


@pytest.mark.parametrize(("name", "state"), [("finished", "successful"), ("failed", "error")])
def test_a_finished_run_keeps_its_whole_status(upgrade, name, state):
    run = now(upgrade, name)
    assert run["status"] == upgrade.before[name]["status"]
    assert run["metadata"]["labels"]["tower.ansible.com/state"] == state


def test_a_run_whose_old_runner_left_no_trace_is_not_guessed_at(upgrade):
    assert condition(now(upgrade, "vanished"), "Stalled")["reason"] == "LaunchUnconfirmed"


def test_a_copied_label_does_not_pass_for_a_launch(upgrade):
    run = now(upgrade, "never-started")
    assert condition(run, "Ready")["status"] == "True"
    assert run["metadata"]["labels"]["tower_job_id"] == str(run["status"]["id"]) != "900"


def test_no_known_field_is_pruned(upgrade):
    for name, before in upgrade.before.items():
        known = {field: value for field, value in before["spec"].items() if field != "job_template_limt"}
        assert now(upgrade, name)["spec"] == known


def test_objects_are_adopted_and_a_difference_is_only_reported(upgrade):
    ready = {name: condition(now(upgrade, name), "Ready") for name in old_objects()}
    reasons = {name: found["reason"] for name, found in ready.items()}
    assert reasons == dict.fromkeys(ready, "InSync") | {"edited-project": "Differs"}, ready
    assert "scm_branch" in ready["edited-project"]["message"]


def test_an_allowed_old_style_image_gets_its_variables_and_one_try(upgrade):
    job = upgrade.kube.get("job", "own-image")
    assert job["spec"]["backoffLimit"] == 0
    assert "A stand-in for the old runner, with TOWER_VERIFY_SSL=True" in upgrade.kube.logs("job/own-image")
    assert upgrade.kube.get("ansiblejob", "own-image")["status"]["ansibleJobResult"]["status"] == "successful"


def test_the_old_runners_rights_go_once_the_last_has_ended(upgrade):
    assert upgrade.role_while_old_runners_ran
    for kind in ("role", "rolebinding", "serviceaccount"):
        upgrade.kube.wait_until_gone(kind, RUNNER_ACCOUNT)


def test_nothing_is_left_of_the_old_pod_or_its_rights(upgrade):
    pod = upgrade.kube.get(*DEPLOYMENT.split("/"))["spec"]["template"]["spec"]
    assert [container["name"] for container in pod["containers"]] == ["awx-resource-manager"]
    assert not operator_may(upgrade.kube, "list", "secrets", upgrade.kube.namespace)


# Last, because it is the one test that has Belfry write to AWX.
def test_an_edit_makes_belfry_apply_an_old_resource(upgrade):
    upgrade.kube.patch("ansibleproject", "edited-project", {"spec": {"deletion_policy": "Orphan"}})
    upgrade.kube.wait_for_condition("ansibleproject", "edited-project", "Ready")
    assert upgrade.awx.named("projects/", "Db")["scm_branch"] == "next"
