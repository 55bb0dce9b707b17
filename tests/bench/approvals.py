"""How soon AWX has the decision of an AnsibleApproval."""

import statistics
import time
from datetime import datetime

from plugins.plugin_utils.api.approvals import ANSIBLE_APPROVAL
from tests.support.api_reads import api
from tests.support.approvals import approval_manifest, gated_workflow, own_username
from tests.support.kube import Kube
from tests.support.operators import grant_cluster_rights

from .bench import Bench, Figures


def delay(bench: Bench, rounds: int) -> Figures:
    """From just before the resource is created until the time at which AWX ended the approval."""
    kube = Kube(bench.kube.namespace)
    grant_cluster_rights(kube, kube)
    try:
        return {"approval_seconds": statistics.median(_seconds(bench, rounds))}
    finally:
        kube.clean_up()


def _seconds(bench: Bench, rounds: int) -> list[float]:
    kube, signer = bench.kube, own_username(bench.kube)
    gated_workflow(bench.awx, "Gated", *(f"Gate {number}" for number in range(rounds)))
    bench.create("AnsibleWorkflow", "gated", {"workflow_template_name": "Gated"})
    run = kube.wait_until("ansibleworkflow", "gated", lambda it: len(it["status"]["approvals"]) == rounds)
    seconds = []
    for number in (each["id"] for each in run["status"]["approvals"]):
        name = f"gate-{number}"
        bench.wait_until_quiet()
        began = time.time()
        api().request("POST", bench.path(ANSIBLE_APPROVAL.name), approval_manifest(name, "gated", number, signer))
        kube.wait_for_condition("ansibleapproval", name, "Ready", "Approved")
        decided = bench.awx.get(f"workflow_approvals/{number}/")["finished"]
        seconds.append(datetime.fromisoformat(decided).timestamp() - began)
    kube.wait_for_condition("ansibleworkflow", "gated", "Ready")
    kube.run("delete", "ansibleapprovals,ansibleworkflows", "--all")
    return seconds
