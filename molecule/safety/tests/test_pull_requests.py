"""An ordinary edit changes nothing that nobody edited."""

import pytest

from tests.support.diffs import edited, resource, run_diff
from tests.support.kube import Kube
from tests.support.operators import operator_for
from tests.support.organizations import Organization

NIGHTLY = "DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1"
PROMPTS = ("limit", "job_tags", "skip_tags", "scm_branch")


@pytest.mark.parametrize("renamed", ["inventories", "credentials"])
def test_a_template_never_moves_to_another_organizations_namesake(kube, awx, shop, settled, name, renamed, tmp_path):
    machine = awx.named("credential_types/", "Machine")["id"]
    ours, theirs = (
        {"inventories": each.inventory("Prod"), "credentials": each.add("credentials", "Prod", credential_type=machine)}
        for each in (shop, Organization(awx, f"{name}-blog"))
    )
    spec = {"organization": name, "project": shop.project()["name"], "playbook": "hello.yml"}
    manifest = resource("JobTemplate", name, **spec, inventory="Prod", credentials=["Prod"])
    kube.create(manifest)
    template = f"job_templates/{settled('JobTemplate', name)['status']['id']}/"
    diff = run_diff(tmp_path, [edited(manifest, inventory=f"Prod++{name}-blog")], [manifest])
    assert f'inventory: "Prod++{name}" -> "Prod++{name}-blog"' in diff.text

    awx.patch(ours[renamed]["url"], {"name": "Production"})
    settled("JobTemplate", name, "InventoryNotFound" if renamed == "inventories" else "CredentialNotFound")
    assert awx.get(template)["inventory"] == ours["inventories"]["id"] != theirs["inventories"]["id"]
    assert [each["id"] for each in awx.items(f"{template}credentials/")] == [ours["credentials"]["id"]]


def test_a_resource_under_a_new_name_takes_the_object_over(kube, awx, shop, settled, name, tmp_path):
    old = resource("AnsibleInventory", name, name="Web", organization=name, deletion_policy="Delete")
    new = old | {"metadata": {"name": f"{name}-new"}}
    kube.create(old)
    inventory = awx.get(f"inventories/{settled('AnsibleInventory', name)['status']['id']}/")
    host = awx.post(f"{inventory['url']}hosts/", {"name": "by-hand"})
    before = shop.activity(inventory)
    assert run_diff(tmp_path, [new], [old]).status == 0

    kube.create(new)
    kube.delete("AnsibleInventory", name)
    assert settled("AnsibleInventory", f"{name}-new")["status"]["id"] == inventory["id"]
    assert (awx.get(host["url"])["inventory"], shop.activity(inventory)) == (inventory["id"], before)


def test_a_resource_in_another_namespace_takes_the_object_over(kube, awx, shop, name):
    manifest = resource("AnsibleInventory", "web", organization=name, deletion_policy="Delete")
    home, old, new = (Kube(f"{name}-{each}") for each in ("home", "old", "new"))
    with operator_for(kube, home, [old, new]):
        for team in (old, new):
            team.apply_secret("awx-access", awx.secret_data())
        old.create(manifest)
        made = old.wait_for_condition("AnsibleInventory", "web", "Ready")["status"]["id"]
        new.create(manifest)
        old.delete("AnsibleInventory", "web")
        assert new.wait_for_condition("AnsibleInventory", "web", "Ready")["status"]["id"] == made
        new.delete("AnsibleInventory", "web")


def test_awx_replaces_a_workflows_prompts_together_and_belfry_keeps_the_others(kube, awx, shop, settled, name):
    by_hand = shop.workflow("by-hand", {}, limit="canary", job_tags="one")
    assert awx.patch(by_hand["url"], {"job_tags": "two"})["limit"] is None

    kube.create(resource("WorkflowTemplate", name, organization=name, limit="canary", job_tags="one"))
    workflow = awx.get(f"workflow_job_templates/{settled('WorkflowTemplate', name)['status']['id']}/")
    awx.patch(workflow["url"], {"limit": "canary", "job_tags": "one", "skip_tags": "undeclared"})
    kube.patch("WorkflowTemplate", name, {"spec": {"job_tags": "two"}})
    settled("WorkflowTemplate", name)
    assert [awx.get(workflow["url"])[field] for field in PROMPTS] == ["canary", "two", "undeclared", None]


def test_empty_text_overrides_and_null_does_not(kube, awx, shop, settled, swept, workflows, name):
    template = shop.template("patch", limit="b", ask_limit_on_launch=True)
    nodes = [
        {"identifier": "canary", "unified_job_template": template["id"], "limit": "a", "success_nodes": ["all"]},
        {"identifier": "all", "unified_job_template": template["id"], "limit": ""},
    ]
    kube.create(resource("WorkflowTemplate", name, organization=name, limit="", scm_branch="", workflow_nodes=nodes))
    workflow = awx.get(f"workflow_job_templates/{settled('WorkflowTemplate', name)['status']['id']}/")
    assert (workflow["limit"], workflow["scm_branch"]) == (None, None)
    assert awx.patch(workflow["url"], {"limit": ""})["limit"] == ""
    swept(lambda: awx.get(workflow["url"])["limit"] is None, "the drift to be undone")

    workflows.start(name, workflow_template_name=name)
    workflows.in_state(name, "Successful", sweeping=True)
    assert [job["limit"] for job in shop.jobs(template)] == ["a", ""]


def test_a_schedule_is_not_ready_without_an_answer_that_became_required(kube, awx, shop, settled, name):
    template = shop.template("backup")
    kube.create(resource("AnsibleSchedule", name, unified_job_template=template["name"], rrule=NIGHTLY))
    settled("AnsibleSchedule", name)
    question = {"question_name": "Region", "variable": "region", "type": "text", "required": True}
    awx.post(f"{template['url']}survey_spec/", {"name": "", "description": "", "spec": [question]})
    awx.patch(template["url"], {"survey_enabled": True})
    assert "region" in settled("AnsibleSchedule", name, "SurveyAnswerMissing")["status"]["message"]


def test_a_mail_relay_needs_no_login(kube, awx, shop, settled, name):
    relay = {"host": "relay.example.com", "port": 25, "use_tls": False, "use_ssl": False}
    relay |= {"sender": "awx@example.com", "recipients": ["ops@example.com"]}
    spec = {"organization": name, "notification_type": "email", "notification_configuration": relay}
    kube.create(resource("AnsibleNotificationTemplate", name, **spec))
    made = settled("AnsibleNotificationTemplate", name)["status"]["id"]
    assert awx.get(f"notification_templates/{made}/")["notification_configuration"]["username"] == ""


def test_a_name_in_another_case_is_pointed_out(kube, awx, shop, settled, name):
    awx.post("users/", {"username": name, "password": f"Made-up-{name}"})
    kube.create(resource("AnsibleTeam", name, organization=name, members=[name.upper()]))
    assert f'"{name}"' in settled("AnsibleTeam", name, "UserNotFound")["status"]["message"]


def test_settings_that_awx_stores_in_another_form_are_ready(kube, awx, settled, name):
    settings = {
        "GALAXY_IGNORE_CERTS": "true",
        "DEFAULT_JOB_TIMEOUT": "7200",
        "AUTH_LDAP_USER_FLAGS_BY_GROUP": {"is_superuser": "CN=Root,DC=example,DC=com"},
        "AUTH_LDAP_TEAM_MAP": {"Ops": {"organization": "Shop", "users": "CN=Ops,DC=example,DC=com"}},
        "AWX_ISOLATION_SHOW_PATHS": ["/usr/share/", "/usr/lib"],
    }
    kube.create(resource("AnsibleSettings", name, settings=settings, deletion_policy="Delete"))
    settled("AnsibleSettings", name)
    stored = awx.get("settings/all/")
    kube.delete("AnsibleSettings", name)
    assert [key for key in settings if stored[key] == settings[key]] == []
