"""Wrong specs, missing things and a failing AWX: said clearly, never Ready, and cheap."""

import json
from unittest.mock import Mock

import pytest
from belfry.objects.kinds.credential import Credential
from belfry.objects.reading.declared import is_declared, unready_declaration
from belfry.problems import PermanentError

RULE = "DTSTART:20400101T030000Z RRULE:FREQ=DAILY;INTERVAL=1"
JOB = {"unified_job_template": "Demo Job Template"}
TEMPLATE = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
DEFAULT = {"organization": "Default"}


@pytest.mark.parametrize(
    ("kind", "spec", "words"),
    [
        ("JobTemplate", TEMPLATE | {"inventory": ""}, "inventory: You must either set"),
        ("JobTemplate", TEMPLATE | {"extra_vars": "[1"}, "spec.extra_vars is not valid YAML"),
        ("JobTemplate", TEMPLATE | {"questions": [{"variable": "a"}] * 2}, "duplicated"),
        ("JobTemplate", TEMPLATE | {"survey_spec": {"spec": "x"}}, "must be a list of questions"),
        ("JobTemplate", {"project": "Demo Project"}, "spec.playbook is required"),
        ("AnsibleSchedule", JOB | {"rrule": "junk"}, "rrule: Valid DTSTART"),
        (
            "AnsibleSchedule",
            {"rrule": RULE, "unified_job_template": "Demo No Prompts", "limit": "x"},
            "limit: Field is not",
        ),
        ("AnsibleCredential", DEFAULT | {"type": "Machine", "inputs": {"pasword": "x"}}, 'no input "pasword"'),
        ("AnsibleInventory", DEFAULT | {"hosts": [{"name": "a"}] * 2}, '"a" twice'),
        ("AnsibleInventory", DEFAULT | {"kind": "smart", "hosts": [{"name": "a"}]}, "only for plain"),
        ("AnsibleTeam", DEFAULT | {"roles": [{"role": "fly", "project": "Demo Project"}]}, '"update"'),
        ("AnsibleSettings", {"settings": {"NO_SUCH": 1}}, 'no setting "NO_SUCH"'),
        ("AnsibleSettings", {"settings": {"INSTALL_UUID": "mine"}}, "settings.INSTALL_UUID, but shows another"),
        (
            "WorkflowTemplate",
            DEFAULT | {"workflow_nodes": [{"identifier": "a", "success_nodes": ["a"]}]},
            "loop: a > a",
        ),
        (
            "WorkflowTemplate",
            DEFAULT | {"workflow_nodes": [{"identifier": "a", "always_nodes": ["b"]}]},
            'leads to "b"',
        ),
    ],
)
def test_wrong_spec_is_stalled_with_the_reason_and_not_retried(cluster, name, kind, spec, words):
    made = cluster.declare(kind, name, **spec)
    assert [made.holds(each) for each in ("Ready", "Successful", "Stalled")] == [False, False, True]
    assert words in made.message
    assert cluster.sweep() == cluster.sweep() == []
    assert words in made.message


def test_part_of_a_secret_that_awx_quotes_is_masked(cluster, name):
    key = "not-a-key-" + "q7w8e9r0" * 30
    cluster.secret("key", id_rsa=key)
    made = cluster.declare("AnsibleCredential", name, **DEFAULT, type="Machine", ssh_secret="key")
    assert "ssh_key_data: Invalid certificate or key" in made.message
    assert "q7w8e9r0" not in json.dumps([made.status, cluster.kube.events])


def test_waiting_says_for_what_and_costs_no_runs(cluster, template, name, org):
    made = template(project=f"{name}-later", playbook="hello.yml")
    runs = cluster.runs
    cluster.sweep()
    assert f'project "{name}-later" does not exist' in made.message
    assert (made.holds("Reconciling"), cluster.runs) == (True, runs)
    cluster.declare("AnsibleProject", f"{name}-later", organization=org, scm_url="git://127.0.0.1/demo")
    cluster.sweep_until(lambda: made.ready)


def test_refused_write_is_tried_again_once_what_it_names_has_changed(cluster, template, name):
    prompting = template()
    schedule = cluster.declare("AnsibleSchedule", name, unified_job_template=name, rrule=RULE, limit="web")
    assert schedule.reason == "AwxRefused"
    prompting.edit(ask_limit_on_launch=True)
    cluster.sweep()
    assert schedule.ready


def test_project_is_ready_with_its_revision_or_stalled_with_the_syncs_error(cluster, org, name):
    made = cluster.declare("AnsibleProject", name, organization=org, scm_type="Git", repo="git://127.0.0.1/absent")
    cluster.sweep_until(lambda: made.reason == "SyncFailed")
    assert "absent" in made.message
    assert made.status["AnsibleProjectResult"]["status"] == "error"
    made.edit(repo="git://127.0.0.1/demo")
    cluster.sweep_until(lambda: made.ready)
    assert len(made.status["revision"]) == 40


def test_organization_is_asked_for_only_when_there_are_several(cluster, simulator, awx, name):
    first = cluster.declare("AnsibleInventory", name)
    awx.post("organizations/", {"name": name})
    second = cluster.declare("AnsibleInventory", f"{name}-2")
    cluster.sweep()
    assert (first.ready, second.reason) == (True, "OrganizationRequired")


def test_namesake_in_another_organization_does_not_stand_in_for_a_declared_one(cluster, awx, org, name):
    cluster.declare(
        "AnsibleCredential", "theirs", name=name, **DEFAULT, type="Container Registry", inputs={"host": "x"}
    )
    ours = cluster.declare("AnsibleCredential", name, organization=org, type="Source Control", password_secret="later")
    made = cluster.declare("AnsibleProject", name, organization=org, scm_url="git://127.0.0.1/demo", credential=name)
    assert made.reason == "DependencyNotReady"
    cluster.secret("later", password="p4ssword")
    cluster.sweep_until(lambda: made.status.get("id"))
    assert awx.get(made.url)["credential"] == ours.id


def test_lost_reply_to_a_create_makes_no_duplicate(cluster, simulator, awx, template, name, no_pauses):
    simulator.add_fault(action="lose_reply", method="POST", path="/job_templates/", count=1)
    made = template(labels=["a"])
    assert made.holds("Reconciling")
    cluster.sweep_until(lambda: made.ready)
    assert awx.named("job_templates/", name)["id"] == made.id


def test_failing_writes_are_retried_only_after_a_pause(cluster, simulator, template):
    simulator.add_fault(action="status", status=503, method="POST", retry_after=200)
    made = template()
    assert (cluster.sweep(), made.reason) == ([], "AwxUnavailable")
    simulator.clear_faults()
    made.status["retry"]["after"] = "2026-01-01T00:00:00Z"
    cluster.sweep()
    assert made.ready


def test_outage_is_reported_if_it_lasts_and_costs_no_runs(cluster, simulator, template, no_pauses):
    made = template()
    runs = cluster.runs
    simulator.add_fault(action="status", status=502, html=True)
    cluster.sweep()
    assert made.ready
    cluster.sweep()
    assert made.reason == "AwxUnavailable"
    simulator.clear_faults()
    cluster.sweep()
    assert (made.ready, cluster.runs) == (True, runs)


def test_run_waits_only_for_a_resource_that_has_work_left(cluster, template, name):
    def waits_for():
        return unready_declaration(cluster.kube, "team", "job_templates", name)

    assert not is_declared(cluster.kube, "team", "job_templates", name)
    made = template("web", job_template_name=name, inventory="Later")
    assert (waits_for(), is_declared(cluster.kube, "team", "job_templates", name)) == ('JobTemplate "web"', True)
    made.edit(inventory="Demo Inventory")
    template("second", name=name)
    assert waits_for() is None
    cluster.kube.patch(made.path, {"spec": {"limit": "x"}})
    assert waits_for() == 'JobTemplate "web"'


def test_reconcile_asks_again_after_a_quick_failure(simulator, template, no_pauses):
    simulator.add_fault(action="drop", count=1)
    assert template().ready


def test_only_one_resource_of_an_unreachable_awx_waits_for_it(cluster, simulator, template, no_pauses):
    simulator.add_fault(action="drop")
    first = template("first")
    asked = len(simulator.requests())
    second = template("second")
    assert (first.reason, second.reason, len(simulator.requests())) == ("AwxUnreachable", "AwxUnreachable", asked)
    simulator.clear_faults()
    cluster.sweep()
    assert (first.ready, second.ready) == (True, True)


def test_reconcile_waits_only_once_for_an_awx_that_hangs(simulator, template, no_pauses):
    simulator.add_fault(action="hang")
    assert template(request_timeout=1).reason == "AwxUnreachable"
    assert len(simulator.requests()) == 1
    simulator.clear_faults()


def test_object_whose_creation_went_unanswered_is_still_deleted(simulator, awx, template, name):
    simulator.add_fault(action="lose_reply", method="POST", path="/job_templates/", count=1)
    made = template(deletion_policy="Delete")
    assert awx.named("job_templates/", name)
    made.delete()
    assert awx.items("job_templates/", name=name) == []


def test_a_refused_read_that_quotes_part_of_a_secret_is_masked(cluster, monkeypatch, name):
    cluster.secret("login", password="correct-horse-battery")
    source = {"password": {"name": "login", "key": "password"}}
    credential = cluster.declare("AnsibleCredential", name, type="Machine", inputs_from=source, **DEFAULT)
    assert credential.ready
    refusal = PermanentError("AwxRefused", "no correct-horse-b here")
    monkeypatch.setattr(Credential, "readiness", Mock(side_effect=refusal))

    credential.edit(description="again")

    assert "no ******** here" in credential.message


@pytest.mark.parametrize("status", [400, 403])
@pytest.mark.parametrize("by_hand", [True, False])
def test_a_refused_role_is_revoked_only_if_the_binding_grants_it_later(awx, cluster, simulator, name, status, by_hand):
    roles = f"users/{awx.post('users/', {'username': name, 'password': 'made-up-Passw0rd'})['id']}/roles/"
    simulator.add_fault(action="status", status=status, method="POST", path="role")
    spec = {"role": "execute", "job_template": "Demo Job Template", "users": [name], "deletion_policy": "Delete"}
    binding = cluster.declare("AnsibleRoleBinding", name, **spec)
    cluster.sweep()
    assert not binding.ready
    simulator.clear_faults()
    if by_hand:
        template = awx.named("job_templates/", spec["job_template"])
        awx.post(roles, {"id": template["summary_fields"]["object_roles"]["execute_role"]["id"]})
    cluster.restart()
    assert binding.ready
    binding.delete()
    assert bool(awx.items(roles)) == by_hand
