import pytest

from tests.support.kube import condition
from tests.support.release import FIRST, WITH_TRIGGERS
from tests.support.triggers import runs_of, wait_for_trigger


def now(upgrade, resource):
    return upgrade.kube.get(resource["kind"], resource["metadata"]["name"])


def test_nothing_is_launched_again_or_written_to_awx(upgrade):
    writes = [(each["method"], each["path"]) for each in upgrade.requests if each["method"] not in ("GET", "OPTIONS")]
    assert writes == [("POST", f"/api/v2/workflow_approvals/{upgrade.approval['id']}/approve/")]


def test_no_run_is_made_and_every_secret_keeps_its_data(upgrade):
    assert {run["metadata"]["uid"] for run in upgrade.kube.items("ansiblejobs")} == upgrade.runs
    secrets = {secret["metadata"]["name"]: secret["data"] for secret in upgrade.kube.items("secrets")}
    # The upgrade makes this one for a trigger that reads a Secret.
    secrets.pop("belfry-trigger-key", None)
    assert secrets == upgrade.secrets


def test_objects_at_rest_stay_ready_and_keep_their_awx_objects(upgrade):
    for before in upgrade.objects:
        after = now(upgrade, before)
        assert after["status"]["id"] == before["status"]["id"]
        if (upgrade.release, before["metadata"]["name"]) != (FIRST, "imported"):
            ready = condition(after, "Ready")
            assert (ready["status"], ready["reason"]) == ("True", "InSync"), after


def test_a_source_that_the_release_never_synced_is_reported_and_not_synced(upgrade):
    if upgrade.release != FIRST:
        pytest.skip("this release syncs its sources")
    ready = condition(upgrade.kube.get("AnsibleInventory", "imported"), "Ready")
    assert (ready["status"], ready["reason"]) == ("False", "SourceNotSynced")
    assert upgrade.awx.items("inventory_updates/") == []


def test_finished_runs_keep_their_status(upgrade):
    assert [condition(run, "Ready")["status"] for run in upgrade.finished] == ["True", "False"]
    assert [now(upgrade, run)["status"] for run in upgrade.finished] == [run["status"] for run in upgrade.finished]


def test_the_run_in_flight_is_followed_to_its_end_by_the_runner_that_it_had(upgrade):
    run = now(upgrade, upgrade.in_flight)
    assert condition(run, "Ready")["status"] == "True"
    assert run["status"]["id"] == upgrade.in_flight["status"]["id"]
    assert [job["id"] for job in upgrade.awx.items("workflow_jobs/")] == [run["status"]["id"]]
    assert {job["metadata"]["uid"] for job in upgrade.kube.items("jobs")} <= upgrade.runner_jobs


def test_an_empty_prompt_that_the_release_stored_is_named_and_left(upgrade):
    assert upgrade.awx.named("workflow_job_templates/", "gated")["scm_branch"] == ""
    assert "scm_branch" in upgrade.kube.get("WorkflowTemplate", "gated")["status"]["message"]


def test_secrets_with_artifacts_are_released_from_their_owners(upgrade):
    if upgrade.release != WITH_TRIGGERS:
        pytest.skip("this release writes none")
    for name in ("from-trigger", "from-run"):
        upgrade.kube.wait_until("secret", name, lambda each: not each["metadata"].get("ownerReferences"), "be released")


def test_triggers_and_logins_stay_ready_and_the_next_change_runs_once(upgrade):
    if upgrade.release != WITH_TRIGGERS:
        pytest.skip("this release has neither")
    kube = upgrade.kube
    assert {"from-trigger", "from-run", "team-access"} <= upgrade.secrets.keys()
    assert [condition(now(upgrade, each), "Ready")["status"] for each in upgrade.extras] == ["True"] * 4
    before = kube.get("AnsibleTrigger", "on-change")

    kube.patch("configmap", "settings", {"data": {"greeting": "Good morning"}})

    assert condition(wait_for_trigger(kube, "on-change", after=before), "Ready")["status"] == "True"
    assert (len(runs_of(kube, "on-change")), len(runs_of(kube, "for-each"))) == (2, 1)
    assert kube.get("secret", "from-trigger")["data"] != upgrade.secrets["from-trigger"]
