"""An upgrade moves no host that `from_cluster` has stored in AWX."""

import json

import pytest
from belfry.inventory import push

from tests.unit.inventory.fake_api import FakeApi

PORTS = [{"targetPort": 80, "nodePort": 30080}, {"targetPort": 22, "nodePort": 30002}]
THROUGH_SERVICE = ("node-1", 30002)


@pytest.fixture
def api(monkeypatch):
    server, cluster_hosts = FakeApi(), push.cluster_hosts
    monkeypatch.setattr(
        push, "cluster_hosts", lambda _kube, _namespace, *rest: cluster_hosts(server.kube, "shop", *rest)
    )
    yield server
    server.close()


@pytest.fixture
def instance(api):
    status = {"phase": "Running", "nodeName": "node-1", "interfaces": [{"ipAddress": "192.0.2.1"}]}
    machine = api.add("VirtualMachine", "db")
    return api.add("VirtualMachineInstance", "db", machine, status=status, labels={"kubevirt.io/domain": "db"})


@pytest.fixture
def pod(api):
    return api.pod("front")


@pytest.fixture
def inventory(cluster, instance, pod, name):
    kinds = [{"kind": "VirtualMachine"}, {"kind": "Pod"}]
    return cluster.declare("AnsibleInventory", name, organization="Default", from_cluster=kinds)


@pytest.fixture
def upgraded(api, inventory, pod, writes):
    """AWX and the status as 473203a left them, which took no notice of this Service or of a read-only root."""
    expose(api)
    pod["spec"]["containers"][0]["securityContext"] = {"readOnlyRootFilesystem": True}
    inventory.status["managed"]["from_cluster"] = {}
    writes.clear()
    return inventory


@pytest.fixture
def stored(awx, inventory):
    return lambda host: json.loads(awx.named(inventory.url + "hosts/", host)["variables"])


def expose(api):
    api.add("Service", "several", spec={"type": "NodePort", "selector": {"kubevirt.io/domain": "db"}, "ports": PORTS})


def address(variables):
    return variables["ansible_host"], variables.get("ansible_port")


@pytest.mark.parametrize("first_look", ["restart", "sweep"])
def test_an_upgrade_writes_nothing(cluster, upgraded, stored, writes, first_look):
    getattr(cluster, first_look)()
    assert upgraded.status["managed"]["from_cluster"] == {"inherited": {"db": {}, "front": {}}}
    upgraded.edit(deletion_policy="Orphan")
    cluster.sweep()
    assert (upgraded.ready, writes) == (True, [])
    assert stored("db")["ansible_host"] == "192.0.2.1"
    assert stored("front")["ansible_remote_tmp"] == "/tmp"


def test_a_host_that_changes_anyway_gets_todays_rules(cluster, upgraded, instance, pod, stored):
    cluster.restart()
    instance["status"]["interfaces"] = [{"ipAddress": "192.0.2.7"}]
    cluster.sweep()
    assert (address(stored("db")), stored("front")["ansible_remote_tmp"]) == (THROUGH_SERVICE, "/tmp")
    pod["metadata"]["labels"] = {"tier": "web"}
    cluster.sweep()
    assert stored("front")["ansible_remote_tmp"] == "/dev/shm"
    assert upgraded.status["managed"]["from_cluster"] == {"inherited": {}}


def test_a_host_that_is_deleted_in_awx_comes_back_by_todays_rules(cluster, awx, upgraded, stored):
    cluster.restart()
    awx.request("DELETE", awx.named(upgraded.url + "hosts/", "db")["url"])
    cluster.sweep()
    assert address(stored("db")) == THROUGH_SERVICE


def test_a_service_that_comes_after_the_first_look_is_used(cluster, api, stored):
    assert address(stored("db")) == ("192.0.2.1", None)
    expose(api)
    cluster.sweep()
    assert address(stored("db")) == THROUGH_SERVICE
