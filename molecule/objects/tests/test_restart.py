"""A restart reconciles only the objects that have changed, under the real runtime."""

import json

from tests.rig.deployment import DEPLOYMENT, POD_SELECTOR
from tests.support.operators import wait_until_working
from tests.support.waiting import eventually

TEAM = {"connection_secret": "awx-access", "organization": "Default", "description": "declared"}
# What a task such as kubernetes.core.k8s does: it goes through the runtime's proxy, with the runtime's login.
THROUGH_THE_PROXY = """
import sys, urllib.request
headers = {"Content-Type": "application/merge-patch+json"}
changes = b'{"metadata": {"labels": {"by": "task"}}}'
urllib.request.urlopen(urllib.request.Request("http://localhost:8888" + sys.argv[1], changes, headers, method="PATCH"))
"""


def reconciled(kube):
    lines = (line for line in kube.operator_logs().splitlines() if '"[playbook task start]"' in line)
    return {json.loads(line)["name"] for line in lines} - {"belfry"}


def test_a_restart_leaves_unchanged_objects_alone_and_loses_no_change(deploy_operator, awx, name):
    kube = deploy_operator()
    names = unchanged, edited, deleted, drifted = [f"{name}-{fate}" for fate in ("same", "edited", "gone", "drifted")]
    for each in names:
        kube.create_resource("AnsibleTeam", each, TEAM | {"deletion_policy": "Delete"})
    teams = {each: f"teams/{kube.wait_for_condition('ansibleteam', each, 'Ready')['status']['id']}/" for each in names}
    kube.run("scale", DEPLOYMENT, "--replicas=0")
    eventually(lambda: not kube.items("pods", POD_SELECTOR), "the operator to stop")
    kube.patch("ansibleteam", edited, {"spec": {"description": "edited"}})
    kube.delete("ansibleteam", deleted, wait=False)
    awx.patch(teams[drifted], {"description": "edited in AWX"})

    kube.run("scale", DEPLOYMENT, "--replicas=1")
    wait_until_working(kube)

    kube.wait_until_gone("ansibleteam", deleted)
    assert awx.request("GET", teams[deleted]).status_code == 404
    eventually(lambda: awx.get(teams[edited])["description"] == "edited", "the edit to reach AWX")
    eventually(lambda: awx.get(teams[drifted])["description"] == "declared", "the drift to be repaired")
    assert reconciled(kube) == {edited, deleted, drifted}

    # The sweep leaves a deletion to the runtime, so this shows that the runtime still watches the object.
    kube.run("delete", "ansibleteam", unchanged, edited, drifted, "--timeout=300s")
    assert awx.request("GET", teams[unchanged]).status_code == 404


def test_a_task_can_still_use_the_runtimes_proxy(kube):
    path = f"/apis/tower.ansible.com/v1alpha1/namespaces/{kube.namespace}/ansiblesweeps/belfry"
    kube.run("exec", DEPLOYMENT, "--", "python3", "-c", THROUGH_THE_PROXY, path)
    assert kube.get("ansiblesweep", "belfry")["metadata"]["labels"]["by"] == "task"
