"""`unmanaged: Delete` removes what no resource declares, and keeps a way back."""

import time

import pytest
from belfry.api.objects import ENDPOINTS, KIND_NAMES, object_kind
from belfry.api.objects.credentials import INPUT_SOURCE
from belfry.api.objects.fields import Link, Links
from belfry.api.objects.inventories import SOURCE
from belfry.api.objects.workflow_job_templates import NODE
from belfry.kube.client import KubeError
from belfry.objects.kinds.pruning.usage import REFERRERS
from belfry.objects.kinds.unmanaged import CONTENTS

from tests.support.diffs import edited, resource
from tests.support.pruning import STEP_SECONDS, Clock, confirm, storing_secrets
from tests.support.tokens import token_of

RRULE = "DTSTART:20300101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"
ALL_KINDS = [KIND_NAMES[endpoint] for endpoint in (*CONTENTS, "schedules")]


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


@pytest.fixture
def made(cluster, clock, name):
    return storing_secrets(cluster).declare("AnsibleOrganization", name)


@pytest.fixture
def prune(made):
    def turn_on(kinds=ALL_KINDS, **more):
        made.edit(unmanaged="Delete", prune={"kinds": kinds, "after_seconds": 2 * STEP_SECONDS - 1, **more})

    return turn_on


@pytest.fixture
def wait(cluster, clock):
    def sweeps(count=3):
        for _ in range(count):
            clock.advance()
            cluster.sweep()

    return sweeps


@pytest.fixture
def add(awx, made, name):
    def post(endpoint, title="", **more):
        return awx.post(f"{endpoint}/", {"name": name + title, "organization": made.id, **more})

    return post


@pytest.fixture
def add_template(awx, add):
    """With a project and an inventory of the organization."""

    def post(**more):
        project = add("projects", scm_type="git", scm_url=awx.named("projects/", "Demo Project")["scm_url"])
        deadline = time.monotonic() + 120
        while awx.get(project["url"])["status"] != "successful":
            assert time.monotonic() < deadline
            time.sleep(0.05)
        return add(
            "job_templates", project=project["id"], inventory=add("inventories")["id"], playbook="hello.yml", **more
        )

    return post


def exists(awx, row):
    reply = awx.request("GET", row["url"])
    return reply.status_code == 200 and not reply.json().get("pending_deletion")


def kept(made):
    return {entry["kind"]: entry.get("kept") for entry in made.status["unmanaged"]}


@pytest.mark.parametrize("server", ["awx", "2.5"])
def test_object_is_announced_and_goes_when_its_time_has_passed(server, cluster, awx, made, add, prune, wait, name):
    team = add("teams", description="Ours")
    prune()
    (entry,) = made.status["unmanaged"]
    assert awx.get(team["url"])["description"].startswith("Ours [No resource declares this")
    assert [entry["deleteAfter"] in message for message in made.events("DeletionScheduled")] == [True]
    runs = cluster.runs
    wait(1)
    assert (exists(awx, team), cluster.runs) == (True, runs)
    wait(1)
    assert (exists(awx, team), made.status["unmanaged"], made.reason) == (False, [], "InSync")
    assert (len(made.events("Pruned")), made.events("DriftRepaired")) == (1, [])
    assert cluster.kube.backups()[name][0]["spec"]["description"] == "Ours"


def test_time_alone_wakes_a_deletion_after_quiet_sweeps(cluster, awx, add, prune, clock):
    team = add("teams")
    prune(after_seconds=20)
    assert [cluster.sweep() for _ in range(3)] == [[], [], []]
    clock.advance(21)
    cluster.sweep()
    assert not exists(awx, team)


def test_everything_goes_in_order_and_comes_back_from_its_manifest(
    cluster, awx, made, add, add_template, prune, wait, name, no_pauses
):
    machine = awx.named("credential_types/", "Machine")["id"]
    credential = add("credentials", credential_type=machine, inputs={"username": "deploy", "password": "made-up"})
    environment = add("execution_environments", image="registry.example.com/ee:1")
    hook = {"url": "https://hooks.example.com/", "http_method": "POST", "headers": {}}
    notification = add("notification_templates", notification_type="webhook", notification_configuration=hook)
    template = add_template(execution_environment=environment["id"])
    awx.post(template["url"] + "credentials/", {"id": credential["id"]})
    awx.post(f"inventories/{template['inventory']}/hosts/", {"name": "web1"})
    workflow = add(
        "workflow_job_templates", description="Release", extra_vars="db_password: made-up", survey_enabled=True
    )
    question = {"variable": "tag", "question_name": "Tag", "type": "text", "required": False, "default": "v1"}
    awx.post(
        workflow["url"] + "survey_spec/",
        {"name": "", "description": "", "spec": [question, question | {"variable": "pin", "type": "password"}]},
    )
    awx.post(workflow["url"] + "notification_templates_error/", {"id": notification["id"]})
    ask = awx.post(workflow["url"] + "workflow_nodes/", {"identifier": "ask"})
    awx.post(ask["url"] + "create_approval_template/", {"name": "Go?", "timeout": 60})
    awx.post(ask["url"] + "success_nodes/", {"identifier": "run", "unified_job_template": template["id"]})
    awx.post(workflow["url"] + "schedules/", {"name": name, "rrule": RRULE})
    add("teams")
    prune()
    wait(2)
    cluster.sweep_until(lambda: made.ready and made.status["unmanaged"] == [])
    assert len(made.events("Pruned")) == len(ALL_KINDS)

    secrets = (each for each in list(cluster.kube.objects.values()) if "-pruned-" in each["metadata"]["name"])
    manifests = {each["kind"]: each for secret in secrets for each in cluster.kube.manifests_in(secret)}
    hidden = manifests["WorkflowTemplate"]["spec"]["survey_spec"]["spec"][1]["default_from"]
    cluster.secret(hidden["name"], **{hidden["key"]: "1234"})
    resources = [cluster.add(each) for each in manifests.values()]
    cluster.sweep_until(lambda: "SecretNotInAwx" in [each.reason for each in resources])
    restored = awx.named("credentials/", name)
    assert restored["inputs"] == {"username": "deploy"}
    awx.patch(restored["url"], {"inputs": {"username": "deploy", "password": "made-up"}})
    cluster.sweep_until(lambda: all(each.ready for each in resources))
    again = awx.named("workflow_job_templates/", name)
    nodes = {node["identifier"]: node for node in awx.items(again["url"] + "workflow_nodes/")}
    assert (again["id"] != workflow["id"], again["description"], "made-up" in again["extra_vars"]) == (
        True,
        "Release",
        True,
    )
    assert nodes["ask"]["success_nodes"] == [nodes["run"]["id"]]
    assert nodes["ask"]["summary_fields"]["unified_job_template"]["name"] == "Go?"
    assert nodes["run"]["unified_job_template"] == awx.named("job_templates/", name)["id"]
    assert awx.get(again["url"] + "survey_spec/")["spec"][0]["default"] == "v1"
    assert [row["name"] for row in awx.items(again["url"] + "notification_templates_error/")] == [name]
    assert [row["enabled"] for row in awx.items(again["url"] + "schedules/")] == [False]
    assert [row["name"] for row in awx.items(awx.named("inventories/", name)["url"] + "hosts/")] == ["web1"]


def test_only_the_named_kinds_go_and_none_that_is_kept(awx, made, add, prune, wait, name):
    rows = [add("teams"), add("teams", " [x]"), add("teams", "-sandbox-1"), add("inventories")]
    prune(["AnsibleTeam"], keep=["*-sandbox-*", f"{name} [x]"], max_objects=1)
    wait()
    assert [exists(awx, row) for row in rows] == [False, True, True, True]


def test_too_many_stop_all_and_the_time_begins_again(awx, made, add, prune, wait):
    first = add("teams")
    prune(max_objects=1)
    second = add("teams", "-2")
    wait()
    assert (made.reason, made.ready, awx.get(first["url"])["description"]) == ("TooManyUnmanaged", True, "")
    awx.delete(second["url"])
    wait(2)
    assert exists(awx, first)
    wait(1)
    assert not exists(awx, first)


def test_what_stays_keeps_all_that_it_refers_to(awx, made, add_template, prune, wait, name):
    awx.post(add_template()["url"] + "schedules/", {"name": name, "rrule": RRULE})
    prune(["JobTemplate", "AnsibleProject", "AnsibleInventory"])
    wait()
    by_template = f'The job template "{name}" needs it, and stays.'
    assert kept(made) == {
        "JobTemplate": f'The schedule "{name}" needs it, and stays.',
        "AnsibleProject": by_template,
        "AnsibleInventory": by_template,
        "AnsibleSchedule": None,
    }


def test_another_organizations_workflow_keeps_what_it_runs(awx, made, add, prune, wait, name):
    inner = add("workflow_job_templates")
    outer = add(
        "workflow_job_templates", "-outer", organization=awx.post("organizations/", {"name": f"{name}-2"})["id"]
    )
    awx.post(outer["url"] + "workflow_nodes/", {"unified_job_template": inner["id"]})
    prune()
    wait()
    assert kept(made) == {"WorkflowTemplate": f'The workflow job template "{name}-outer" needs it, and stays.'}


def test_link_that_is_made_after_the_notice_keeps_the_object(simulator, awx, made, add, prune, wait):
    inventory = add("inventories")
    prune(["AnsibleInventory"])
    add("workflow_job_templates", inventory=inventory["id"])
    before = len(simulator.requests(path="/workflow_job_template_nodes/"))
    wait(1)
    assert len(simulator.requests(path="/workflow_job_template_nodes/")) == before
    wait(1)
    assert (awx.get(inventory["url"])["description"], "needs it" in kept(made)["AnsibleInventory"]) == ("", True)


def test_every_field_that_can_name_an_object_is_searched():
    holders = {endpoint: object_kind(kind).spec.fields for kind, endpoint in ENDPOINTS.items()}
    parts = {"workflow_job_template_nodes": NODE, "inventory_sources": SOURCE, "credential_input_sources": INPUT_SOURCE}
    searched = {(target, *each) for target, referrers in REFERRERS.items() for each in referrers}
    linked = {
        (field.endpoint, endpoint, f"{field.relation}__id" if isinstance(field, Links) else field.name)
        for endpoint, fields in (holders | {endpoint: part.fields for endpoint, part in parts.items()}).items()
        for field in fields
        if isinstance(field, Link | Links) and field.endpoint in CONTENTS and not field.feature
    }
    # AWX keeps a source's credential in a list.
    assert linked - searched == {("credentials", "inventory_sources", "credential")}


@pytest.mark.parametrize(
    ("kind", "spec", "why"),
    [
        ("AnsibleSchedule", lambda name: {"unified_job_template": {"name": name}}, "A resource names it."),
        (
            "AnsibleTrigger",
            lambda name: {"run_template": {"spec": {"workflow_template_name": name}}},
            "A resource names it.",
        ),
        ("AnsibleWorkflow", lambda name: {"workflow_template_name": name}, "A run that has not ended names it."),
    ],
)
def test_resource_that_names_an_object_keeps_it(cluster, made, add, prune, wait, name, kind, spec, why, monkeypatch):
    add("workflow_job_templates")
    waiting = cluster.add({"kind": kind, "metadata": {"name": "waiting"}, "spec": spec(name) | {"suspend": True}})
    run = cluster._run
    monkeypatch.setattr(cluster, "_run", lambda path, document: path == waiting.path or run(path, document))
    prune()
    wait()
    assert kept(made) == {"WorkflowTemplate": why}


def test_object_that_a_job_is_using_goes_when_the_job_has_ended(cluster, awx, made, add, prune, wait, no_pauses):
    workflow = add("workflow_job_templates", inventory=add("inventories")["id"])
    awx.post(awx.post(workflow["url"] + "workflow_nodes/")["url"] + "create_approval_template/", {"name": "Go?"})
    job = awx.post(workflow["url"] + "launch/")
    prune()
    wait()
    assert kept(made) == dict.fromkeys(("WorkflowTemplate", "AnsibleInventory"), "A job is using it.")
    awx.post(f"workflow_jobs/{job['id']}/cancel/")
    cluster.sweep_until(lambda: made.status["unmanaged"] == [])


def test_namesake_of_a_settled_resource_goes(cluster, awx, add, prune, wait, name):
    cluster.declare("AnsibleOrganization", f"{name}-2")
    cluster.declare("AnsibleInventory", name, organization=f"{name}-2")
    inventory = add("inventories")
    prune()
    wait()
    assert not exists(awx, inventory)


def test_nothing_goes_without_its_backup(cluster, awx, made, add, prune, wait, no_pauses):
    team = add("teams")
    prune()
    cluster.kube.refusals["-pruned-"] = KubeError(403, "exceeded quota")
    wait()
    assert (exists(awx, team), made.reason) == (True, "ClusterRefused")
    cluster.kube.refusals.clear()
    wait(1)
    assert (exists(awx, team), made.reason) == (False, "InSync")


def test_object_that_no_manifest_can_hold_stays(awx, made, add, prune, wait, monkeypatch):
    monkeypatch.setattr("belfry.objects.exporting.limits.MAX_SPEC_BYTES", 500)
    inventory = add("inventories", variables=f"motd: {'x' * 600}")
    prune()
    wait()
    assert (exists(awx, inventory), made.reason) == (True, "BackupFailed")


def test_deletion_that_is_cut_short_after_any_write_is_finished(cluster, awx, made, add, clock, write_by_write):
    rows = [add("teams"), add("workflow_job_templates")]
    made.edit(reconcile=False, unmanaged="Delete", prune={"kinds": ALL_KINDS, "after_seconds": 20})
    next(write_by_write())
    cluster.restart()
    clock.advance(21)
    list(write_by_write())
    assert ([exists(awx, row) for row in rows], made.reason) == ([False, False], "InSync")


def test_unreadable_namespace_is_a_break(cluster, awx, made, add, prune, wait):
    team = add("teams")
    prune()
    cluster.kube.refusals["/namespaces/other/"] = KubeError(403, "namespace other is forbidden")
    wait(1)
    assert (made.reason, "other" in made.message) == ("PruningPaused", False)
    assert "deleteAfter" not in made.status["unmanaged"][0]
    cluster.kube.refusals.clear()
    wait(2)
    assert exists(awx, team)
    wait(1)
    assert not exists(awx, team)


def test_confirmation_counts_once(cluster, awx, made, add, prune, wait):
    team = add("teams")
    prune()
    for _ in range(2):
        awx.patch(team["url"], {"description": "Still needed"})
        wait()
        assert (made.reason, awx.get(team["url"])["description"]) == ("PruneUnconfirmed", "Still needed")
        confirm(cluster, made)
        wait(1)
        assert "deleteAfter" in made.status["unmanaged"][0]


@pytest.mark.parametrize("spec", [{"unmanaged": "Report"}, {"prune": {"kinds": ["JobTemplate"]}}], ids=str)
def test_notice_is_taken_back_with_the_setting(awx, made, add, prune, spec):
    team = add("teams", description="Ours")
    prune()
    made.edit(**spec)
    assert (awx.get(team["url"])["description"], len(made.events("DeletionCanceled"))) == ("Ours", 1)
    assert ("prune" in made.status, made.status["unmanagedCount"]) == ("prune" in spec, 1)


@pytest.mark.parametrize("server", ["awx", "2.5"])
def test_resource_takes_the_notice_out_of_its_object(server, cluster, awx, made, add, prune, name):
    team = add("teams", description="Ours")
    prune()
    made.edit(suspend=True)
    declared = cluster.declare("AnsibleTeam", name, organization=name)
    cluster.sweep_until(lambda: declared.ready)
    assert awx.get(team["url"])["description"] == "Ours"


@pytest.mark.parametrize("spec", [{"state": "exists"}, {"observe_only": True}], ids=str)
def test_resource_that_writes_nothing_only_reports(made, add, prune, wait, spec, writes):
    add("teams")
    made.edit(**spec)
    prune()
    wait()
    assert (writes, made.status["unmanagedCount"], "only reports" in made.message) == ([], 1, True)


def test_login_that_cannot_see_other_organizations_deletes_nothing(
    cluster, simulator, awx, made, add, prune, wait, name
):
    team, user = add("teams"), awx.post("users/", {"username": name, "password": "made-up"})
    awx.post(made.url + "admins/", {"id": user["id"]})
    cluster.secret("admin", host=awx.host, token=token_of(awx, name, "made-up"))
    made.edit(connection_secret="admin")
    prune()
    wait()
    assert (exists(awx, team), made.reason, "system auditor" in made.message) == (True, "PruningPaused", True)


def test_organization_that_prunes_nothing_costs_no_request(cluster, simulator, made, add):
    add("teams")
    cluster.sweep()
    before = len(simulator.requests())
    cluster.sweep()
    asked = {request["path"].split("/")[3] for request in simulator.requests()[before:]}
    assert (asked & {*CONTENTS, "schedules"}, "prune" in made.status) == (set(), False)


def test_diff_shows_what_would_go_and_what_stays(awx, applied, diff, name):
    organization, team = resource("AnsibleOrganization", name), resource("AnsibleTeam", name, organization=name)
    before = applied(organization, team)
    place = {"organization": awx.named("organizations/", name)["id"]}
    used, _, _ = (awx.post("inventories/", place | {"name": f"{name}-{each}"}) for each in ("used", "new", "stray"))
    awx.post("workflow_job_templates/", place | {"name": name, "inventory": used["id"]})
    pruning = edited(organization, unmanaged="Delete", prune={"kinds": ["AnsibleTeam", "AnsibleInventory"]})
    adopting = resource("AnsibleInventory", f"{name}-new", organization=name)

    result = diff([pruning, adopting], before, "--output=json")
    assert sorted((each["action"], each["object"]) for each in result.json["changes"]) == [
        ("delete", f'inventory "{name}-stray"'),
        ("delete", f'team "{name}"'),
    ]
    assert (result.status, "needs it, and stays" in result.text, "LeftInAwx" in result.text) == (3, True, False)
    careful = edited(pruning, prune=pruning["spec"]["prune"] | {"max_objects": 1})
    result = diff([careful], before, "--output=json")
    assert (result.json["changes"], "TooManyUnmanaged" in result.text) == ([], True)
