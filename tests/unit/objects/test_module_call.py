"""AnsibleModuleCall."""

import json

import pytest
from belfry.api.objects.module_call import ALLOWED_MODULES
from belfry.awx.client import Awx
from belfry.awx.connection import Connection
from belfry.kube.recreation import ANSWER_ANNOTATION, CONFIG_MAP, FLUX_LABEL
from belfry.problems import PermanentError


@pytest.fixture
def call(cluster):
    return lambda module, title="call", **spec: cluster.declare("AnsibleModuleCall", title, module=module, **spec)


def test_module_is_called_once_for_each_generation(cluster, awx, call, name):
    made = call("awx.awx.organization", args={"name": name, "description": "{{ 1 + 1 }}"})
    row = awx.named("organizations/", name)
    assert (made.ready, made.id, row["description"]) == (True, row["id"], "{{ 1 + 1 }}")
    awx.delete(f"organizations/{row['id']}/")
    cluster.sweep()
    cluster.restart()
    assert awx.items("organizations/", name=name) == []
    made.edit(args={"name": name})
    assert made.status["result"]["changed"] is True


def test_call_waits_for_its_secret_and_keeps_the_value_out_of_status(cluster, awx, call, name, writes):
    arguments = {"name": name, "organization": "Default", "credential_type": "Machine", "inputs": {"username": "u"}}
    made = call("credential", args=arguments, args_from={"inputs.password": {"name": "login", "key": "password"}})
    assert (made.reason, cluster.sweep()) == ("SecretMissing", [])
    cluster.secret("login", password="hunter2-hunter2")
    cluster.sweep()
    assert [body["inputs"] for _, _, body in writes] == [{"username": "u", "password": "hunter2-hunter2"}]
    assert made.ready
    assert "hunter2" not in json.dumps([made.document, cluster.kube.events])


@pytest.mark.parametrize("password", ["20481024", 20481024])
def test_complaint_about_arguments_leaves_out_what_the_module_marks_no_log(call, password):
    made = call("user", args={"username": "ada", "password": password, "is_superuser": "20481024"})
    assert "is_superuser" in made.status["message"]
    assert "20481024" not in made.status["message"]


@pytest.mark.parametrize(
    ("module", "arguments", "words"),
    [
        ("team", {"controller_host": "https://elsewhere.invalid"}, "controller_host"),
        ("team", {"tower_config_file": "settings.cfg"}, "tower_config_file"),
        ("team", {"validate_certs": False}, "validate_certs"),
        ("license", {"manifest": "manifest.zip"}, "spec.module must be one of"),
        ("team", {"name": "x", "organization": "Default", "colour": "red"}, "colour"),
        ("team", {"name": "x", "organization": "No such organization"}, "returned 0 items"),
    ],
)
def test_call_that_may_not_or_cannot_be_made_says_why(cluster, call, writes, module, arguments, words):
    made = call(module, args=arguments)
    assert (made.holds("Stalled"), writes, cluster.sweep()) == (True, [], [])
    assert words in made.message


def test_call_whose_reply_is_lost_is_not_repeated(cluster, simulator, call, no_pauses):
    simulator.add_fault(action="lose_reply", method="POST", count=1)
    made = call("project_update", args={"name": "Demo Project", "wait": False})
    cluster.sweep()
    cluster.restart()
    assert (made.reason, len(simulator.requests(method="POST"))) == ("CallUnconfirmed", 1)


def test_every_allowed_module_can_be_hosted(call):
    for module in ALLOWED_MODULES:
        made = call(module, module.replace("_", "-"), args={"no_such_argument": 1})
        assert "no_such_argument" in made.message, (module, made.message)


def test_a_call_that_comes_back_in_a_rebuilding_is_made_only_after_an_edit(cluster, call, writes, monkeypatch, name):
    monkeypatch.setenv("BELFRY_REBUILDING", "true")
    made = call("organization", args={"name": name})
    assert (made.ready, made.reason) == (True, "TakenAsRun")
    monkeypatch.delenv("BELFRY_REBUILDING")
    cluster.sweep()
    cluster.restart()
    assert (made.reason, writes) == ("TakenAsRun", [])
    made.edit(args={"name": name, "description": "again"})
    assert (made.reason, len(writes)) == ("Called", 1)


def bulk_launch(call, awx, endpoint, template, job, shared):
    jobs = [{"unified_job_template": awx.named(endpoint, template)["id"], **job}]
    return call("bulk_job_launch", args={"jobs": jobs, "wait": False, **shared})


NARROWED_BULK_LAUNCHES = [
    ({"limit": "canary"}, {}, "limit"),
    ({}, {"limit": "canary"}, "limit"),
    ({"job_type": "check"}, {}, "job_type"),
    ({"extra_data": {"dry_run": True}}, {}, "extra_data"),
]


@pytest.mark.parametrize(("job", "shared", "field"), NARROWED_BULK_LAUNCHES)
def test_a_bulk_launch_is_refused_if_awx_would_drop_what_narrows_a_job(call, awx, simulator, job, shared, field):
    made = bulk_launch(call, awx, "job_templates/", "Demo No Prompts", job, shared)
    assert (made.reason, simulator.requests(method="POST", path="/bulk/")) == ("FieldNotPrompted", [])
    assert f"`{field}` of spec.args.jobs[0]" in made.message


@pytest.mark.parametrize(("job", "shared", "_"), NARROWED_BULK_LAUNCHES)
def test_a_bulk_launch_is_sent_if_its_template_prompts(call, awx, simulator, job, shared, _):
    bulk_launch(call, awx, "job_templates/", "Demo Job Template", job, shared)
    assert len(simulator.requests(method="POST", path="/bulk/job_launch/")) == 1


def test_a_bulk_launch_follows_a_limit_to_a_workflows_nodes(cluster, call, awx, name):
    nodes = [{"identifier": "wipe", "unified_job_template": "Demo No Prompts"}]
    cluster.declare("WorkflowTemplate", name, organization="Default", ask_limit_on_launch=True, workflow_nodes=nodes)
    made = bulk_launch(call, awx, "workflow_job_templates/", name, {"limit": "canary"}, {})
    assert made.reason == "FieldNotPrompted"
    assert '"wipe" (Demo No Prompts)' in made.message


@pytest.mark.parametrize(("answer", "reason", "count"), [("Skip", "TakenAsRun", 1), ("Launch", "Called", 2)])
def test_a_call_that_flux_creates_again_waits_for_an_answer(cluster, writes, name, answer, reason, count):
    def create(description):
        spec = {"module": "organization", "args": {"name": name, "description": description}}
        metadata = {"name": "call", "labels": {FLUX_LABEL: "apps"}}
        made = cluster.add({"kind": "AnsibleModuleCall", "metadata": metadata, "spec": spec})
        cluster.reconcile()
        return made

    cluster.kube.add({"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": CONFIG_MAP}})
    create("first").delete()
    made = create("second")
    assert (made.reason, cluster.sweep(), len(writes)) == ("Recreated", [], 1)
    cluster.kube.patch(made.path, {"metadata": {"annotations": {ANSWER_ANNOTATION: answer}}})
    cluster.sweep()
    assert (made.reason, len(writes)) == (reason, count)


@pytest.mark.parametrize("module", ["workflow_approval", "awx.awx.workflow_approval"])
def test_the_module_that_approves_is_refused(call, writes, module):
    made = call(module, args={"workflow_job_id": 1, "name": "Go?"})
    assert (made.reason, writes) == ("InvalidSpec", [])
    assert "Create an AnsibleApproval" in made.status["message"]


@pytest.mark.parametrize("path", ["workflow_approvals/1/approve", "users/../workflow_%61pprovals/1/deny/"])
def test_no_other_module_can_be_steered_to_an_approval(awx, writes, path):
    from belfry.objects.executing.user_module import UserModule

    with pytest.raises(PermanentError, match="only an AnsibleApproval"):
        UserModule(Awx(Connection("awx", awx.host, awx.token)), {}).post_endpoint(path)
    assert writes == []
