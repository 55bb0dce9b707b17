"""Namesakes, objects that are left behind, and triggers that a change breaks."""

import pytest
from belfry.api.triggers import REQUEST_ANNOTATION, RETRY_ANNOTATION
from belfry.runs.rebuilding import take_as_run
from belfry.runs.run import Run

from tests.support.diffs import edited, resource
from tests.support.served_kube import served

DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}
RRULE = "DTSTART:20990101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def two_of_each(awx):
    machine = awx.named("credential_types/", "Machine")["id"]
    for title in ("Shop", "Blog"):
        organization = awx.post("organizations/", {"name": title})["id"]
        awx.post("inventories/", {"name": "Prod", "organization": organization})
        awx.post("credentials/", {"name": "Key", "organization": organization, "credential_type": machine})


@pytest.mark.usefixtures("two_of_each")
def test_namesakes_show_with_their_organization(diff, applied, name):
    def estate(organization):
        links = {"inventory": f"Prod++{organization}", "credentials": [f"Key++{organization}"]}
        roles = [{"role": "use", "inventory": f"Prod++{organization}"}]
        return [
            resource("JobTemplate", name, **DEMO | links),
            resource("AnsibleTeam", name, organization="Default", roles=roles),
        ]

    gone = resource("AnsibleCredential", "key", name="Key", organization="Shop", state="absent")
    text = diff([*estate("Blog"), gone], applied(*estate("Shop"))).text
    for line in (
        '~ inventory: "Prod++Shop" -> "Prod++Blog"',
        '- credentials: "Key++Machine++Shop"',
        '+ credentials: "Key++Machine++Blog"',
        '- roles: "use on inventory Prod++Shop"',
        '+ roles: "use on inventory Prod++Blog"',
        '- delete credential "Key" in organization "Shop"',
    ):
        assert line in text


def test_a_template_and_a_workflow_of_one_name_are_told_apart(diff, applied, name):
    def workflow(kind):
        nodes = [{"identifier": "a", "unified_job_template": {"name": name, "type": kind}}]
        return resource("WorkflowTemplate", "outer", workflow_nodes=nodes)

    both = [resource("JobTemplate", name, **DEMO), resource("WorkflowTemplate", name)]
    before = applied(*both, workflow("job_template"))
    (change,) = diff([*both, workflow("workflow_job_template")], before, "-ojson").json["changes"]
    assert [(each["old"], each["new"]) for each in change["fields"]] == [
        (
            f'{name} (job template in organization "Default")',
            f'{name} (workflow job template in organization "Default")',
        )
    ]


def test_the_last_line_counts_what_removed_files_leave_in_awx(diff, applied, name):
    before = applied(
        resource("AnsibleSchedule", name, unified_job_template="Demo Job Template", rrule=RRULE),
        resource("AnsibleUser", name, password="made-up"),
        resource("AnsibleRoleBinding", name, role="use", inventory="Demo Inventory", users=[name]),
        resource("AnsibleSettings", name, settings={"CUSTOM_LOGIN_INFO": "Hello"}),
    )
    assert diff([], before).text.endswith("Resources: 0. No change. Left in AWX: 4.\n")
    assert diff([], before, "-ojson").json["summary"]["left"] == 4


def test_what_is_taken_over_or_gone_anyway_is_not_left(diff, applied, name):
    inventory, *others = applied(
        resource("AnsibleInventory", name, name=name),
        resource("JobTemplate", name, **DEMO, deletion_policy="Delete"),
        resource("AnsibleSchedule", name, unified_job_template=name, rrule=RRULE),
    )
    before = [inventory, *others, resource("AnsibleInventory", "never-made")]
    assert diff([inventory | {"metadata": {"name": "moved"}}], before).text.endswith("Resources: 1. 1 to delete.\n")


def trigger(template, **spec):
    return resource("AnsibleTrigger", "nightly") | {"spec": {"run_template": run_of(template), **spec}}


def run_of(template):
    return {"spec": {"connection_secret": "awx-access", "job_template_name": template}}


def test_renaming_a_template_that_an_unchanged_trigger_names_is_refused(diff, applied, name):
    (template,) = applied(resource("JobTemplate", name, **DEMO))
    before = [template, trigger(name)]
    assert diff(before, before).status == 0
    status, text = diff([edited(template, name="other"), trigger(name)], before)
    assert (status, "AnsibleTrigger team/nightly: TemplateNotFound: The run of spec.run_template" in text) == (1, True)


def test_a_trigger_outside_the_input_counts_only_if_this_change_breaks_it(diff, applied, cluster, tmp_path, name):
    (template,) = applied(resource("JobTemplate", name, **DEMO))
    cluster.kube.add(trigger(name) | {"metadata": {"name": "nightly", "namespace": "team"}})
    cluster.kube.add(trigger("Never there") | {"metadata": {"name": "broken", "namespace": "team"}})
    with served(cluster.kube, tmp_path / "kubeconfig"):
        refusals = diff([edited(template, name="other")], None, "-ojson").json["refusals"]
    assert [each["resource"]["name"] for each in refusals] == ["nightly"]


def test_an_on_delete_that_names_no_template_is_refused_before_the_deletion(diff):
    status, text = diff([trigger("Demo Job Template", on_delete=run_of("Tear down"))], [])
    assert (status, "TemplateNotFound: The run of spec.on_delete" in text) == (1, True)


def test_a_request_to_retry_may_launch(diff):
    before = trigger("Demo Job Template")
    status, text = diff([before | {"metadata": {"name": "nightly", "annotations": {RETRY_ANNOTATION: "1"}}}], [before])
    assert (status, "It launches for whatever has failed" in text) == (3, True)


def test_a_run_that_was_taken_as_run_launches_only_when_it_is_asked_for(diff, cluster, tmp_path):
    job = resource("AnsibleJob", "once", job_template_name="Demo Job Template")
    metadata = {"name": "once", "namespace": "team", "creationTimestamp": "2030-01-01T00:00:00Z"}
    take_as_run(Run(cluster.kube, cluster.kube.add(job | {"metadata": metadata})))
    asked = job | {"metadata": {"name": "once", "annotations": {REQUEST_ANNOTATION: "1"}}}
    with served(cluster.kube, tmp_path / "kubeconfig"):
        summaries = [diff([each], None, "-ojson").json["summary"] for each in (edited(job, job_ttl=1), asked)]
    assert [summary["launch"] for summary in summaries] == [0, 1]


def test_an_empty_prompt_that_overrides_in_awx_shows_as_removed(diff, applied, awx, name):
    before = applied(resource("WorkflowTemplate", name, limit=""))
    awx.patch(f"workflow_job_templates/{awx.named('workflow_job_templates/', name)['id']}/", {"limit": ""})
    assert '    - limit: ""\n' in diff(before, before).text


def test_a_resource_that_waits_for_another_is_listed_as_not_known(diff, awx, name):
    inventory = resource("AnsibleInventory", name, organization="Default", instance_groups=["missing"])
    awx.post("inventories/", {"name": name, "organization": awx.organization_id})
    result = diff([inventory, resource("JobTemplate", name, **DEMO | {"inventory": name})], [])
    assert f"JobTemplate team/{name}: DependencyNotReady" in result.text.partition("Not known")[2], result.text
