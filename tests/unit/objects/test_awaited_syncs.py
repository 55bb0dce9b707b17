"""A run waits for the syncs of what its template uses, and for no others."""

import pytest
from belfry.api.names import API_VERSION
from belfry.problems import TransientError
from belfry.runs.prerequisites import check_prerequisites
from belfry.runs.run import Run


@pytest.fixture
def awaited(cluster, monkeypatch):
    """What a new run with this spec waits for."""
    monkeypatch.setenv("RELATED_IMAGE_ANSIBLE_JOB_RUNNER_IMAGE", "runner:1")

    def message(kind="AnsibleJob", /, **spec):
        metadata = {"name": "run", "namespace": "team", "uid": "run", "generation": 1}
        spec["connection_secret"] = "awx-access"
        run = Run(cluster.kube, {"apiVersion": API_VERSION, "kind": kind, "metadata": metadata, "spec": spec})
        try:
            check_prerequisites(cluster.kube, run)
        except TransientError as problem:
            return problem.message
        return ""

    return message


@pytest.mark.parametrize("kind", ["AnsibleProject", "AnsibleInventory"])
def test_runs_wait_until_the_new_revision_is_synced(cluster, awx, name, awaited, kind):
    project = cluster.declare("AnsibleProject", name, organization="Default", scm_url="git://127.0.0.1/demo")
    inventory = cluster.declare("AnsibleInventory", name, organization="Default")
    cluster.sweep_until(lambda: project.ready)
    # No resource declares these, so only AWX knows what they use.
    used = {"name": name, "project": project.id, "inventory": inventory.id, "playbook": "hello.yml"}
    inner = awx.post("job_templates/", used)
    for title in (f"{name}-inner", name):
        workflow = awx.post("workflow_job_templates/", {"name": title})
        awx.post(workflow["url"] + "workflow_nodes/", {"unified_job_template": inner["id"]})
        inner = workflow
    edited = project if kind == "AnsibleProject" else inventory
    edited.edit(sync_revision=7, reconcile=False)

    waiting = f'Waiting for {kind} "{name}" in this namespace to be synced and Ready.'
    assert awaited(job_template_name=name) == awaited("AnsibleWorkflow", workflow_template_name=name) == waiting
    assert awaited(job_template_name="Demo Job Template") == awaited(job_template_name="misspelt") == ""
    assert bool(awaited(job_template_name=name, inventory="Demo Inventory")) == (edited is project)
    assert bool(awaited(job_template_name="Demo Job Template", inventory=inventory.id)) == (edited is inventory)
    cluster.reconcile()
    cluster.sweep_until(lambda: edited.ready)
    assert awaited(job_template_name=name) == ""


def test_awx_is_not_asked_while_no_sync_is_awaited(cluster, simulator, name, awaited):
    cluster.declare("AnsibleInventory", name, organization="Default", sync_revision=1)
    before = simulator.requests()
    assert (awaited(job_template_name="Demo Job Template"), simulator.requests()) == ("", before)
