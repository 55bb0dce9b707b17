"""What a run's names, numbers and answers come to in AWX."""

import json

import pytest
import yaml
from belfry.api.runs import RUN_KINDS
from belfry.awx.address_guard import AddressGuard
from belfry.awx.client import Awx
from belfry.awx.connection import Connection
from belfry.problems import PermanentError
from belfry.runner.request import command_request, template_request
from belfry.runs.runner_image import Image, image_for

from tests.support.typed_by_hand import TYPED_BY_HAND


@pytest.fixture
def request_for(awx):
    client = Awx(Connection("awx-access", awx.host, awx.token), guard=AddressGuard(enabled=False))

    def build(kind="AnsibleJob", /, **spec):
        spec = RUN_KINDS[kind].spec.read({"connection_secret": "awx-access", **spec}, "spec")
        build = command_request if kind == "AnsibleAdHocCommand" else template_request
        return build(client, spec, spec.get("extra_vars", {}), {}, "uid")

    return build


@pytest.fixture
def demo_inventory(awx):
    return awx.named("inventories/", "Demo Inventory")["id"]


@pytest.fixture
def namesake(awx, org, demo_inventory):
    """An inventory whose name is the demo inventory's id."""
    row = awx.post(
        "inventories/", {"name": str(demo_inventory), "organization": awx.named("organizations/", org)["id"]}
    )
    yield row["id"]
    awx.request("DELETE", row["url"])


def test_unquoted_answers_are_launched_as_the_surveys_choices(awx, cluster, name, request_for):
    cluster.declare("JobTemplate", name, **yaml.safe_load(TYPED_BY_HAND))
    request = request_for(job_template_name=name, extra_vars={"memory_gb": 16, "reboot": True})
    variables = json.loads(awx.post(request.path, request.body)["extra_vars"])
    assert variables == {"memory_gb": "16", "reboot": "true", "pool_size": 10}


@pytest.mark.parametrize(
    "image",
    [
        "quay.io/ansible/controller-resource-runner",
        "quay.io/ansible/awx-resource-runner:latest",
        "registry.redhat.io/ansible-automation-platform-25/platform-resource-runner-rhel8@sha256:0123",
    ],
)
def test_the_old_default_image_means_ours_under_each_of_its_names(monkeypatch, image):
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "belfry-runner:test")
    assert image_for({"runner_image": image}) == Image("belfry-runner:test")
    with pytest.raises(PermanentError, match="allow-list"):
        image_for({"runner_image": f"example.com/{image}"})


def test_an_unquoted_number_is_an_id_and_a_quoted_one_a_name(request_for, demo_inventory, namesake):
    for typed, meant in ((demo_inventory, demo_inventory), (str(demo_inventory), namesake)):
        assert request_for(job_template_name="Demo Job Template", inventory=typed).body["inventory"] == meant
        assert (
            request_for("AnsibleAdHocCommand", inventory=typed, credential="Demo Credential").body["inventory"] == meant
        )


def test_only_the_templates_very_inventory_passes_without_a_prompt(
    name, request_for, template, demo_inventory, namesake
):
    made = template(inventory=namesake)
    for same in (namesake, str(namesake), str(demo_inventory), f"{demo_inventory}++{name}"):
        assert "inventory" not in request_for(job_template_name=name, inventory=same).body
    with pytest.raises(PermanentError, match="does not prompt for `inventory`"):
        request_for(job_template_name=name, inventory=demo_inventory)
    made.edit(inventory=demo_inventory)
    with pytest.raises(PermanentError, match="does not prompt for `inventory`"):
        request_for(job_template_name=name, inventory=str(demo_inventory))


def test_a_run_takes_named_urls(awx, request_for, demo_inventory):
    request = request_for(
        job_template_name="Demo Job Template++Default",
        inventory="Demo Inventory++Default",
        credentials="Demo Credential++Machine+ssh++Default",
    )
    assert request.template_id == awx.named("job_templates/", "Demo Job Template")["id"]
    assert request.body["inventory"] == demo_inventory
    assert request.body["credentials"] == [awx.named("credentials/", "Demo Credential")["id"]]


def test_a_name_that_fits_several_lists_them(awx, name, request_for):
    homes = [awx.post("organizations/", {"name": f"{name}-{end}"}) for end in "ab"]
    rows = [awx.post("inventories/", {"name": name, "organization": home["id"]}) for home in homes]
    with pytest.raises(PermanentError) as refusal:
        request_for(job_template_name="Demo Job Template", inventory=name)
    assert refusal.value.reason == "InventoryAmbiguous"
    assert f'id {rows[1]["id"]} (inventory in organization "{name}-b")' in refusal.value.message
    assert f'Give the id or a full name such as "{name}++{name}-a" in spec.inventory' in refusal.value.message
    chosen = request_for(
        "AnsibleAdHocCommand", inventory=name, credential="Demo Credential++Default", organization=homes[1]["id"]
    )
    assert chosen.body["inventory"] == rows[1]["id"]


def test_a_label_of_several_organizations_is_not_guessed(awx, name, request_for):
    homes = [awx.post("organizations/", {"name": f"{name}-{end}"}) for end in "ab"]
    labels = [awx.post("labels/", {"name": name, "organization": home["id"]}) for home in homes]
    awx.post("workflow_job_templates/", {"name": name, "ask_labels_on_launch": True})
    with pytest.raises(PermanentError, match="Give a full name such as"):
        request_for(workflow_template_name=name, labels=[name])
    assert request_for(workflow_template_name=name, labels=[f"{name}++{name}-b"]).body["labels"] == [labels[1]["id"]]


def test_an_unquoted_number_is_an_id_in_a_runs_lists(awx, org, request_for):
    demo = awx.named("credentials/", "Demo Credential")
    place = {"organization": awx.named("organizations/", org)["id"], "credential_type": demo["credential_type"]}
    namesake = awx.post("credentials/", {"name": str(demo["id"]), **place})
    for typed, meant in ((demo["id"], demo["id"]), (str(demo["id"]), namesake["id"])):
        assert request_for(job_template_name="Demo Job Template", credentials=[typed]).body["credentials"] == [meant]
