"""One operator, several namespaces."""

import pytest

from tests.rig import deployment
from tests.support.kube import Kube
from tests.support.operators import wait_until_working
from tests.support.runs import Runs


@pytest.fixture
def tenant(runs, name):
    """A second namespace. The operator's rights there are cluster-wide ones, so that they outlive it."""
    kube = runs.kube
    kube.create({"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}})
    rules = kube.get("role", "resource-operator-awx-resource-manager-role")["rules"]
    rbac = {"apiVersion": "rbac.authorization.k8s.io/v1", "metadata": {"name": name}}
    account = {"kind": "ServiceAccount", "name": "resource-operator-controller-manager", "namespace": kube.namespace}
    kube.create(rbac | {"kind": "ClusterRole", "rules": rules})
    role = {"kind": "ClusterRole", "name": name}
    kube.create(rbac | {"kind": "ClusterRoleBinding", "roleRef": role, "subjects": [account]})
    kube.run("set", "env", deployment.DEPLOYMENT, f"WATCH_NAMESPACE={name},{kube.namespace}")
    wait_until_working(kube)
    yield Kube(name)
    kube.clean_up()


def test_a_namespace_whose_awx_hangs_holds_up_no_other_and_can_be_deleted(runs, tenant, start_simulator):
    theirs = Runs(tenant, start_simulator(), secret="awx")
    tenant.apply_secret("awx", theirs.awx.secret_data())
    for policy in ("Orphan", "Delete"):
        theirs.start(policy.lower(), "Demo Sleep", extra_vars={"seconds": 300}, deletion_policy=policy)
    launched = [theirs.running(name) for name in ("orphan", "delete")]
    theirs.awx.post("/_simulator/faults/", {"action": "hang"})
    for number in range(3):
        theirs.start(f"stuck-{number}", "Demo Job Template", deletion_policy="Delete")
        tenant.create_resource("AnsibleInventory", f"stuck-{number}", {"connection_secret": "awx"})

    runs.start("unaffected", "Demo Job Template")
    runs.ended("unaffected")
    assert not any("id" in theirs.get(f"stuck-{number}").get("status", {}) for number in range(3))

    tenant.delete("namespace", tenant.namespace)
    theirs.awx.delete("/_simulator/faults/")
    assert [job["id"] for job in theirs.awx.items("jobs/", order_by="id")] == sorted(
        run["status"]["id"] for run in launched
    )
    runs.start("afterwards", "Demo Job Template")
    runs.ended("afterwards")
