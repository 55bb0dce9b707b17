"""One cause, one run, on a real cluster. tests/unit/triggers has the long series, with changes of the clock."""

import json

import pytest

from tests.support import workloads
from tests.support.operators import restart_operator
from tests.support.runs import make_template
from tests.support.triggers import job_template, wait_for_trigger

pytestmark = pytest.mark.simulator

ROLE = "resource-operator-awx-resource-manager-role"


def test_no_cause_is_lost_or_repeated(deploy_operator, awx, name):
    kube = deploy_operator()
    template = make_template(awx, name, ask_variables_on_launch=True)
    kube.create(workloads.pod("web", workloads.pod_spec(), labels={"app": "web"}))
    spec = {
        "for_each": {"kind": "Pod", "selector": {"app": "web"}},
        "run_template": job_template(name, extra_vars={"step": "first"}),
        "on_delete": job_template(name, extra_vars={"step": "gone"}),
        "history_limit": 0,
    }

    # A quota refuses the run, and the operator dies while it is due.
    quota = {"hard": {"count/ansiblejobs.tower.ansible.com": "0"}}
    kube.create({"apiVersion": "v1", "kind": "ResourceQuota", "metadata": {"name": "none"}, "spec": quota})
    kube.patch("resourcequota", "none", {"status": quota | {"used": quota["hard"]}}, "status")
    kube.create_resource("AnsibleTrigger", name, spec)
    wait_for_trigger(kube, name, "ClusterRefused")
    kube.delete("resourcequota", "none")
    restart_operator(kube)
    wait_for_trigger(kube, name)

    # The run is pruned, and for a while the operator may not list pods.
    rules = kube.get("role", ROLE)["rules"]
    kube.patch("role", ROLE, {"rules": [rule for rule in rules if "pods" not in rule["resources"]]})
    assert "list pods" in wait_for_trigger(kube, name, "Forbidden")["status"]["message"]
    kube.patch("role", ROLE, {"rules": rules})
    wait_for_trigger(kube, name)
    assert not kube.items("ansiblejobs")

    # It comes back from a backup that has no status, and is then asked to run.
    kube.delete("ansibletrigger", name)
    spec["run_template"]["spec"]["extra_vars"]["step"] = "requested"
    kube.create_resource("AnsibleTrigger", name, spec, labels={"velero.io/restore-name": "monday"})
    wait_for_trigger(kube, name, "RestoredFromBackup")
    kube.run("annotate", "ansibletrigger", name, "tower.ansible.com/run=1")
    wait_for_trigger(kube, name)

    jobs = awx.items("jobs/", job_template=template["id"], order_by="id")
    assert [json.loads(job["extra_vars"])["step"] for job in jobs] == ["first", "requested"]
