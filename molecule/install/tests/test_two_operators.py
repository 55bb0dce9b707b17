"""docs/several-operators.md: two operators on one cluster and one AWX, each with a namespace and an organization."""

from dataclasses import dataclass

import pytest

from tests.rig.deployment import DEPLOYMENT, wait_until_working
from tests.support.chart import CHART, helm, image_values
from tests.support.kube import Kube, condition
from tests.support.make import make
from tests.support.organizations import Organization
from tests.support.rights import operator_may
from tests.support.runs import Runs
from tests.support.simulators import private_simulator
from tests.support.tokens import token_of
from tests.support.waiting import eventually

PASSWORD = "S3cret-password"


class WithMake:
    def install(self, cluster, home, watched, *, is_first):
        images = {"IMG": cluster.images.operator, "RUNNER_IMG": cluster.images.runner}
        make("deploy", NAMESPACE=home.namespace, WATCH_NAMESPACE=",".join(watched), **images)

    def remove(self, home):
        make("undeploy", NAMESPACE=home.namespace)


class WithHelm:
    def install(self, cluster, home, watched, *, is_first):
        values = image_values(cluster.images) | {"watchNamespaces": watched, "installShared": is_first}
        helm(4, "upgrade", "belfry", CHART, "--install", "--take-ownership", f"--namespace={home.namespace}", **values)

    def remove(self, home):
        helm(4, "uninstall", "belfry", f"--namespace={home.namespace}", "--wait")


@dataclass
class Share:
    """An operator's namespace, the one that it watches, and the organization that its login administers."""

    home: Kube
    kube: Kube
    organization: Organization


def new_share(cluster, awx, name):
    share = Share(cluster.new_namespace(f"{name}-operator"), cluster.new_namespace(name), Organization(awx, name))
    user = awx.post("users/", {"username": name, "password": PASSWORD})
    awx.post(f"organizations/{share.organization.id}/admins/", {"id": user["id"]})
    project = share.organization.project()
    share.organization.template("hello", project=project["id"], ask_variables_on_launch=True)
    share.kube.apply_secret("awx-access", {"host": awx.host, "token": token_of(awx, name, PASSWORD)})
    return share


def declare_inventory(share, name, organization, description):
    spec = {"connection_secret": "awx-access", "name": "Web", "organization": organization, "description": description}
    share.kube.create_resource("AnsibleInventory", name, spec)


def assert_a_job_runs_once(share, awx, name):
    runs = Runs(share.kube, awx)
    runs.start(name, f"{share.organization.name}-hello")
    assert len(runs.launches_of(runs.ended(name))) == 1


def assert_drift_is_undone(share, awx):
    inventory = f"inventories/{share.kube.wait_for_condition('ansibleinventory', 'web', 'Ready')['status']['id']}/"
    assert awx.get(inventory)["organization"] == share.organization.id
    awx.patch(inventory, {"description": "Drifted"})
    eventually(lambda: awx.get(inventory)["description"] == share.organization.name, "the drift to be undone")


@pytest.fixture
def awx(cluster, tmp_path):
    with private_simulator(cluster.host_ip, tmp_path) as simulator:
        yield simulator


@pytest.mark.parametrize("way", [WithMake(), WithHelm()], ids=["make", "helm"])
def test_each_operator_serves_its_own_namespace_and_can_take_over_the_others(cluster, awx, way):
    shop, blog = shares = [new_share(cluster, awx, name) for name in ("shop", "blog")]
    for share in shares:
        way.install(cluster, share.home, [share.kube.namespace], is_first=share is shop)
        share.home.run("set", "env", DEPLOYMENT, "BELFRY_SWEEP_SECONDS=4")
        declare_inventory(share, "web", share.organization.name, share.organization.name)
    for share, other in (shares, shares[::-1]):
        wait_until_working(cluster.rig, share.home.namespace)
        assert_a_job_runs_once(share, awx, "hello")
        assert_drift_is_undone(share, awx)
        assert not operator_may(share.home, "get", "secrets", other.kube.namespace)

    declare_inventory(blog, "foreign", "shop", "From the blog")

    refused = blog.kube.wait_until("ansibleinventory", "foreign", lambda each: each["status"]["message"], "be refused")
    assert condition(refused, "Ready")["reason"] == "OrganizationNotFound"
    assert not awx.items("inventories/", description="From the blog")

    way.remove(blog.home)
    awx.delete("/_simulator/requests/")
    way.install(cluster, shop.home, [shop.kube.namespace, blog.kube.namespace], is_first=True)
    wait_until_working(cluster.rig, shop.home.namespace)

    assert_drift_is_undone(blog, awx)
    writes = awx.get("/_simulator/requests/", method="POST,PUT,PATCH,DELETE")["results"]
    assert [each["body"]["description"] for each in writes] == ["Drifted", "blog"]
    for share in shares:
        assert_a_job_runs_once(share, awx, "again")
    way.remove(shop.home)
