"""Runs that AWX calls successful, although they did not do what the manifest says."""

import yaml

from tests.support.kube import condition
from tests.support.runs import Runs, make_workflow

CANARY_ONLY = """
apiVersion: tower.ansible.com/v1alpha1
kind: AnsibleWorkflow
metadata: {name: canary-only}
spec:
  connection_secret: awx-access
  workflow_template_name: Rollout
  limit: canary
"""


def test_a_run_on_an_empty_inventory_is_not_ready_and_its_later_edit_is_said_not_to_have_run(runs, kube, awx, name):
    awx.post("inventories/", {"name": name, "organization": awx.organization_id})
    runs.start(name, "Demo Job Template", inventory=name)
    before = runs.ended(name, "NoHostsMatched")["status"]
    assert runs.event(name, "NoHostsMatched")["type"] == "Warning"
    assert runs.event(name, "Launching")["type"] == "Normal"

    runs.edit(name, inventory="Demo Inventory", ttl_after_finished=3600)
    kube.sweep_now()
    run = runs.ended(name, "EditIgnored")
    assert run["status"]["ignoredEdits"] == ["inventory"]
    assert condition(run, "Stalled")["status"] == condition(run, "Successful")["status"] == "True", run["status"]
    assert run["status"]["ansibleJobResult"] == before["ansibleJobResult"]
    assert runs.event(name, "EditIgnored")["type"] == "Warning"
    assert len(runs.launches_of(run)) == 1


def test_a_workflow_whose_limit_reaches_no_node_is_refused(kube, awx, name):
    workflow = make_workflow(awx, f"Rollout {name}", {"deploy": "Demo No Prompts"}, ask_limit_on_launch=True)
    manifest = yaml.safe_load(CANARY_ONLY)
    manifest["metadata"]["name"], manifest["spec"]["workflow_template_name"] = name, workflow["name"]
    kube.create(manifest)

    assert '"deploy" (Demo No Prompts)' in Runs(kube, awx, "AnsibleWorkflow").refused(name, "FieldNotPrompted")
    assert not awx.items("workflow_jobs/", workflow_job_template=workflow["id"])
