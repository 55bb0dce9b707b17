"""What only Ascender or a later AWX has: declared there, refused elsewhere, and never lost."""

import pytest

from tests.support.diffs import edited, log_in_to_read, resource, run_diff
from tests.support.exports import forget, run_export
from tests.support.waiting import eventually

NODES = "workflow_job_template_nodes/"
GATE = {"type": "workflow_approval", "name": "Go ahead"}
QUORUM = {"required_approvals": 2, "on_timeout": "approve", "context_template": "Answer: {{ answer }}"}
CONDITION = {"artifact_key": "answer", "operator": "eq", "expected_value": "41", "trigger": "success"}
DEMO = {"project": "Demo Project", "playbook": "hello.yml", "inventory": "Demo Inventory"}


def graph(check=None, gate=None):
    return [
        {"identifier": "check", "unified_job_template": "Demo Stats++Default"} | (check or {}),
        {"identifier": "gate", "unified_job_template": GATE | (gate or {})},
    ]


def on(**condition):
    return {"condition_nodes": [{"identifier": "gate"} | CONDITION | condition]}


def stored(awx, workflow):
    """The first node's retries and conditions, and the approval's rules."""
    rows = {row["identifier"]: row for row in awx.items(NODES, workflow_job_template=workflow.id)}
    approval = rows["gate"]["summary_fields"]["unified_job_template"]
    conditions = [{key: edge[key] for key in CONDITION} for edge in rows["check"]["condition_edges"]]
    return rows["check"]["max_retries"], conditions, {key: approval[key] for key in QUORUM}


def set_by_hand(awx, workflow):
    rows = {row["identifier"]: row for row in awx.items(NODES, workflow_job_template=workflow.id)}
    awx.patch(rows["check"]["url"], {"max_retries": 3})
    awx.post(rows["check"]["url"] + "condition_nodes/", CONDITION | {"id": rows["gate"]["id"]})
    awx.patch(f"workflow_approval_templates/{rows['gate']['unified_job_template']}/", QUORUM)


@pytest.fixture
def server():
    return "ascender"


@pytest.fixture
def ascender(awx):
    if "workflow_approval_votes" not in awx.get(""):
        pytest.skip("needs Ascender")


@pytest.fixture
def workflow(cluster, name, org):
    return lambda nodes: cluster.declare("WorkflowTemplate", name, organization=org, workflow_nodes=nodes)


def test_declared_rules_are_set_repaired_and_reset(ascender, awx, cluster, workflow, writes):
    made = workflow(graph(on(expected_value=41) | {"max_retries": 3}, QUORUM))
    assert made.ready, made.message
    assert stored(awx, made) == (3, [CONDITION], QUORUM)

    made.edit(workflow_nodes=graph(on(operator="ne") | {"max_retries": 1}, {"required_approvals": 4}))
    edited_rules = (1, [CONDITION | {"operator": "ne"}], {"required_approvals": 4, "on_timeout": "deny"})
    assert stored(awx, made) == (*edited_rules[:2], edited_rules[2] | {"context_template": ""})
    set_by_hand(awx, made)
    cluster.sweep()
    assert stored(awx, made) == (*edited_rules[:2], QUORUM | {"required_approvals": 4})

    made.edit(workflow_nodes=graph())
    assert stored(awx, made) == (0, [], QUORUM | {"required_approvals": 1})
    writes.clear()
    cluster.sweep()
    assert made.ready
    assert writes == []


def test_rules_set_by_hand_outlast_edits_and_hold_back_a_launch_after_every_write(
    ascender, awx, cluster, workflow, write_by_write
):
    made = workflow(graph())
    set_by_hand(awx, made)
    cluster.sweep()
    made.edit(False, workflow_nodes=[*graph({"limit": "localhost"}, {"timeout": 600}), {"identifier": "more"}])
    launched = [awx.post(made.url + "launch/")["id"] for _ in write_by_write()]

    assert made.ready
    assert stored(awx, made) == (3, [CONDITION], QUORUM)
    for number in launched:
        nodes = f"workflow_jobs/{number}/workflow_nodes/"
        eventually(
            lambda nodes=nodes: (gate := awx.items(nodes, identifier="gate")[0])["do_not_run"] or gate["job"], "it"
        )
        assert awx.items(nodes, identifier="gate")[0]["job"] is None


@pytest.mark.parametrize(
    ("nodes", "words"),
    [
        (graph({"success_nodes": ["gate"]}), "another edge between the two"),
        ([graph()[0], graph()[1] | {"success_nodes": ["check"]}], "a loop"),
        (graph()[1:], "would run at once"),
    ],
)
def test_an_edit_that_would_cost_an_undeclared_condition_is_refused(ascender, awx, workflow, writes, nodes, words):
    made = workflow(graph())
    set_by_hand(awx, made)
    writes.clear()
    made.edit(workflow_nodes=nodes)
    assert (made.reason, writes) == ("InvalidSpec", [])
    assert words in made.message
    made.edit(workflow_nodes=graph({"condition_nodes": []}))
    made.edit(workflow_nodes=nodes)
    assert made.ready


def test_an_export_has_all_that_only_ascender_has(ascender, awx, cluster, workflow, name, org):
    hook = {"webhook_service": "github", "webhook_ref_filter": "refs/heads/main"}
    source = {"name": "git", "source": "scm", "source_project": name, "source_path": "hosts.ini"}
    source["instance_groups"] = ["default"]
    federated = {"kind": "federated", "input_inventories": [name]}
    url = awx.named("projects/", "Demo Project")["scm_url"]
    made = [
        cluster.declare("AnsibleProject", name, organization=org, scm_url=url, **hook),
        cluster.declare("AnsibleInventory", name, organization=org, sources=[source]),
        cluster.declare("AnsibleInventory", f"{name}-all", organization=org, **federated),
        cluster.declare(
            "JobTemplate", name, project=name, playbook="hello.yml", inventory=name, job_slice_pinned_hosts=["a", "b"]
        ),
        cluster.declare("AnsibleUser", name, organization=org, password="made-up-1", preferred_language="fr"),
        workflow(graph()),
    ]
    cluster.sweep_until(lambda: all(each.ready for each in made))
    set_by_hand(awx, made[-1])

    export = run_export(awx, org)
    assert export.spec("AnsibleProject", name).items() >= hook.items()
    assert f'The webhook key of project "{name}"' in export.report
    assert export.spec("AnsibleInventory", name)["sources"] == [source]
    assert export.spec("AnsibleInventory", f"{name}-all").items() >= federated.items()
    assert export.spec("JobTemplate", name)["job_slice_pinned_hosts"] == "a,b"
    assert "preferred_language: fr" in export.text
    check, gate = export.spec("WorkflowTemplate", name)["workflow_nodes"]
    assert check.items() >= (on() | {"max_retries": 3}).items()
    assert gate["unified_job_template"] == GATE | QUORUM


def test_diff_shows_conditions_and_quorums(ascender, awx, cluster, workflow, name, org, tmp_path, monkeypatch):
    set_by_hand(awx, workflow(graph()))
    forget(cluster)
    log_in_to_read(awx, tmp_path, monkeypatch)
    before = resource("WorkflowTemplate", name, organization=org, workflow_nodes=graph())
    after = edited(before, workflow_nodes=graph(on(expected_value="no"), {"required_approvals": 3}))
    result = run_diff(tmp_path, [after], [before], "--output=json").json
    [change] = result["changes"]
    assert [(each["path"][-1], each.get("old"), each.get("new")) for each in change["fields"]] == [
        ("required_approvals", 2, 3),
        ("condition_nodes", "gate (success, if answer eq …)", None),
        ("condition_nodes", None, "gate (success, if answer eq no)"),
    ]


@pytest.mark.parametrize("server", ["later-awx"])
def test_a_policy_is_set_and_exported(simulator, awx, cluster, name):
    policy = {"opa_query_path": "change/window"}
    made = [
        cluster.declare("AnsibleOrganization", name, **policy),
        cluster.declare("AnsibleInventory", name, organization=name, **policy),
        cluster.declare("JobTemplate", name, **DEMO, **policy),
    ]
    assert [awx.get(each.url)["opa_query_path"] for each in made] == ["change/window"] * 3
    assert run_export(awx, name).text.count("opa_query_path: change/window") == 2


@pytest.mark.parametrize("server", ["awx"])
def test_a_server_that_lacks_a_field_refuses_it_before_any_write(
    server, awx, cluster, name, writes, tmp_path, monkeypatch
):
    if "workflow_approval_votes" in awx.get(""):
        pytest.skip("needs a server other than Ascender")
    home = {"organization": "Default"}
    source = {"name": "cloud", "source": "ec2", "instance_groups": ["default"]}
    specs = {
        "spec.workflow_nodes.check.max_retries": ("WorkflowTemplate", {"workflow_nodes": graph({"max_retries": 1})}),
        "spec.workflow_nodes.check.condition_nodes": ("WorkflowTemplate", {"workflow_nodes": graph(on())}),
        "unified_job_template.required_approvals": ("WorkflowTemplate", {"workflow_nodes": graph(gate=QUORUM)}),
        "spec.job_slice_pinned_hosts": ("JobTemplate", DEMO | {"job_slice_pinned_hosts": "a"}),
        "spec.opa_query_path": ("JobTemplate", DEMO | {"opa_query_path": "a/b"}),
        "spec.webhook_service": ("AnsibleProject", {"scm_url": "git://127.0.0.1/demo", "webhook_service": "github"}),
        "spec.sources.cloud.instance_groups": ("AnsibleInventory", {"sources": [source]}),
        "federated inventories": ("AnsibleInventory", {"kind": "federated"}),
        "spec.preferred_language": ("AnsibleUser", {"password": "made-up-1", "preferred_language": "fr"}),
    }
    manifests = [resource(kind, f"{name}-{at}", **home | spec) for at, (kind, spec) in enumerate(specs.values())]
    handles = [cluster.add(manifest) for manifest in manifests]
    cluster.reconcile()
    log_in_to_read(awx, tmp_path, monkeypatch)
    foretold = run_diff(tmp_path, manifests).text
    for words, handle in zip(specs, handles, strict=True):
        assert handle.reason == "NotSupported"
        assert words in handle.message
        assert words in foretold
    assert writes == []


@pytest.mark.parametrize("server", ["awx"])
def test_what_every_server_does_anyway_may_be_declared_anywhere(server, workflow):
    assert workflow(graph({"max_retries": 0, "condition_nodes": []}, {"required_approvals": 1})).ready
