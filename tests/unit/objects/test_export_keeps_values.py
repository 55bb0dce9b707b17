"""What an export says about values that Kubernetes would alter, and about what cannot make the trip."""

import json

import pytest
from belfry.api.objects.inventories import KIND

from tests.simulator import Simulator
from tests.support.awx import Awx
from tests.support.exports import forget, run_export
from tests.support.random_awx import RULE


@pytest.fixture
def make(awx, name, org):
    place = {"organization": awx.named("organizations/", org)["id"]}
    return lambda endpoint, **fields: awx.post(f"{endpoint}/", {"name": name, **place, **fields})


@pytest.fixture
def job_template(awx, make):
    project = make("projects", scm_type="git", scm_url="https://git.example.com/code.git", allow_override=True)
    fields = {"project": project["id"], "playbook": "hello.yml", "ask_inventory_on_launch": True}
    return make("job_templates", **fields, ask_limit_on_launch=True, ask_variables_on_launch=True)


@pytest.fixture
def empty(cluster):
    with Simulator(speed=50) as simulator:
        other = Awx(simulator.url, simulator.token)
        cluster.secret("empty", **other.secret_data())
        yield other


def store(simulator, row, **values):
    """Puts into AWX's database what its API would refuse."""
    simulator._server.store.get(row["url"].split("/")[-3], row["id"]).update(**values)


@pytest.mark.parametrize(
    "text",
    [
        "proxy:",
        "release: 2.0",
        "serial: 12345678901234567890",
        "rules: {permit: 1, deny: 2}",
        "ports: {80: http}",
        "# Nothing yet.",
        "a: &one [1]\nb: *one",
        "a: !unsafe '{{ b }}'",
        "a: !vault |\n  $ANSIBLE_VAULT;1.1\n  3039",
    ],
)
def test_variables_that_a_map_would_alter_are_text(awx, simulator, cluster, make, name, writes, text):
    store(simulator, make("inventories"), variables=text)
    export = run_export(awx, name)
    assert export.spec("AnsibleInventory", name)["variables"] == text
    assert (f'variables of inventory "{name}" that have !vault or !unsafe' in export.report) == ("a: !" in text)
    export.apply(cluster)
    assert writes == []


def test_what_is_over_a_limit_is_named_and_stays_in_awx(awx, simulator, cluster, make, name, writes):
    crowded = make("inventories", variables="a: 1")
    records = simulator._server.store
    for number in range(KIND.fields["groups"].shape.max_items + 1):
        records.add("groups", name=f"g{number}", inventory=records.get("inventories", crowded["id"]))
    make("inventories", name=f"{name}-heavy", variables=json.dumps(dict.fromkeys("ab", "<" * 100_000)))
    make("inventories", name=f"{name}-large", variables=json.dumps({"a": "x" * 300_000}))
    make("inventories", name=f"{name}-endless", variables="a: .inf")
    export = run_export(awx, name)
    assert export.spec("AnsibleInventory", name).keys() >= {"variables"}
    assert f'- The groups of inventory "{name}": spec.groups must be a list of at most 1000' in export.report
    assert f'- The variables of inventory "{name}-heavy": a resource cannot be larger' in export.report
    assert f'- The variables of inventory "{name}-endless": variables holds a value that JSON' in export.report
    assert f'inventory "{name}-large" is so large that it needs `kubectl apply --server-side`' in export.report
    export.apply(cluster)
    assert writes == []


def test_a_workflow_without_an_organization_is_exported_or_named(awx, cluster, make, job_template, name, writes):
    make("workflow_job_templates")
    loose = make("workflow_job_templates", organization=None)
    awx.post(f"{loose['url']}workflow_nodes/", {"identifier": "a", "unified_job_template": job_template["id"]})
    awx.post(f"{loose['url']}schedules/", {"name": name, "rrule": RULE})
    make("workflow_job_templates", name=f"{name}-other", organization=None)
    export = run_export(awx, name)
    assert f'"{name}-other", which has no organization' in export.report
    assert loose["id"] in [each.id for each in export.apply(cluster) if each.endpoint == "workflow_job_templates"]
    assert writes == []


def test_what_a_spec_cannot_say_is_named_and_not_written(awx, cluster, make, job_template, name, writes):
    make("workflow_job_templates", limit="", webhook_service="github")
    awx.post(f"{job_template['url']}schedules/", {"name": name, "rrule": RULE, "limit": "canary"})
    awx.patch(job_template["url"], {"ask_limit_on_launch": False})
    export = run_export(awx, name)
    for loss in ("The empty limit of workflow", "The webhook key of workflow", f'The limit of schedule "{name}"'):
        assert f"- {loss}" in export.report
    export.apply(cluster)
    assert writes == []


def test_a_limit_that_reaches_only_some_nodes_makes_the_trip(awx, cluster, make, job_template, name, empty):
    hosts = {"inventory": make("inventories")["id"]}
    deaf = make("job_templates", name="deaf", project=job_template["project"], playbook="hello.yml", **hosts)
    workflow = make("workflow_job_templates", name="flow", ask_limit_on_launch=True)
    for template in (awx.patch(job_template["url"], hosts), deaf):
        node = {"identifier": template["name"], "unified_job_template": template["id"]}
        awx.post(f"{workflow['url']}workflow_nodes/", node)
    awx.post(f"{workflow['url']}schedules/", {"name": name, "rrule": RULE, "limit": "canary"})
    run_export(awx, name).apply(cluster, connection_secret="empty")
    assert empty.named("schedules/", name)["limit"] == "canary"


def test_a_schedule_that_lacks_a_required_answer_is_named(awx, job_template, name):
    awx.post(f"{job_template['url']}schedules/", {"name": name, "rrule": RULE})
    question = {"question_name": "Size?", "variable": "size", "type": "text", "required": True}
    awx.post(f"{job_template['url']}survey_spec/", {"name": "", "description": "", "spec": [question]})
    awx.patch(job_template["url"], {"survey_enabled": True})
    assert "which reports SurveyAnswerMissing" in run_export(awx, name).report


def test_a_template_that_has_lost_its_project_is_named(awx, simulator, job_template, name):
    store(simulator, job_template, project=None)
    export = run_export(awx, name)
    assert f'- The job template "{name}", which has no project.' in export.report
    assert "JobTemplate" not in [each["kind"] for each in export.manifests]


def test_another_organizations_object_has_its_full_name(awx, make, name):
    make("workflow_job_templates", inventory=awx.named("inventories/", "Demo Inventory")["id"])
    export = run_export(awx, name)
    assert export.spec("WorkflowTemplate", name)["inventory"] == "Demo Inventory++Default"
    assert '- The inventory "Demo Inventory" (inventory in organization "Default"), which is used' in export.report


def test_a_schedule_runs_on_another_awx_only_once_it_is_asked_to(awx, cluster, job_template, name, empty):
    awx.post(f"{job_template['url']}schedules/", {"name": name, "rrule": RULE})
    export = run_export(awx, name)
    [schedule] = [each for each in export.apply(cluster, connection_secret="empty") if each.endpoint == "schedules"]
    cluster.sweep()
    cluster.restart()
    assert empty.get(schedule.url)["enabled"] is False
    assert "set `enabled: true`" in schedule.message
    schedule.edit(create_disabled=None, enabled=True)
    assert empty.get(schedule.url)["enabled"] is True

    forget(cluster)
    export.apply(cluster)
    assert awx.named("schedules/", name)["enabled"] is True


def test_reading_costs_no_request_for_each_object(awx, simulator, make, job_template, name):
    hooks = [
        make(
            "notification_templates",
            name=each,
            notification_type="webhook",
            notification_configuration={"url": "https://hooks.example.com/", "headers": {}},
        )
        for each in "ab"
    ]
    group = awx.post("instance_groups/", {"name": name})

    def requests_with(numbers):
        for number in numbers:
            fields = {key: job_template[key] for key in ("project", "playbook")}
            inventory = make("inventories", name=f"i{number}")
            awx.post("hosts/", {"name": "web", "inventory": inventory["id"]})
            template = make("job_templates", name=f"t{number}", inventory=inventory["id"], **fields)
            awx.post(f"{template['url']}notification_templates_error/", {"id": hooks[number % 2]["id"]})
            awx.post(f"{template['url']}instance_groups/", {"id": group["id"]})
            awx.post(f"{template['url']}schedules/", {"name": "nightly", "rrule": RULE})
        before = len(simulator.requests())
        export = run_export(awx, name)
        spec = export.spec("JobTemplate", f"t{number}")
        assert (spec["notification_templates_error"], spec["instance_groups"]) == (["ab"[number % 2]], [name])
        return len(simulator.requests()) - before

    assert requests_with(range(6)) == requests_with(range(6, 15))
