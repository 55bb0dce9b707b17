"""A guest on a bridged network is Ready long before DHCP has answered, and has only a link-local address till then."""

import pytest

from tests.rig.paths import REPOSITORY
from tests.support.kubevirt.guest import NO_DHCP_YET
from tests.support.kubevirt.observing import BOOT_SECONDS, addresses_in_awx, launched_variables
from tests.support.runs import Runs
from tests.support.triggers import job_template, runs_of

SELECTION = {"kind": "VirtualMachine", "selector": {"app": "late"}}
MACHINE = {
    "apiVersion": "kubevirt.io/v1",
    "kind": "VirtualMachine",
    "metadata": {"name": "late", "labels": SELECTION["selector"]},
    "spec": {
        "runStrategy": "Always",
        "template": {
            "spec": {
                "domain": {"devices": {"interfaces": [{"name": "lan", "bridge": {}}]}},
                "networks": [{"name": "lan", "multus": {"networkName": NO_DHCP_YET}}],
                "volumes": [{"name": "cloudinit", "cloudInitNoCloud": {"secretRef": {"name": "shop-cloud-init"}}}],
            }
        },
    },
}


@pytest.fixture(scope="module")
def runs(cluster, awx, kubevirt, login):
    def has_link_local_address(instance):
        return instance["status"]["interfaces"][0]["ipAddress"].startswith("fe80:")

    cluster.create(MACHINE)
    cluster.wait_until("vmi", "late", has_link_local_address, "report a link-local address", BOOT_SECONDS)
    assert cluster.get("vm", "late")["status"]["ready"]
    inventory = {"name": f"{cluster.namespace}/late", "organization": "Default", "deletion_policy": "Delete"}
    cluster.create_resource(
        "AnsibleInventory", "late", {"connection_secret": "awx-access", "from_cluster": [SELECTION], **inventory}
    )
    template = job_template("Demo Job Template")
    cluster.create_resource("AnsibleTrigger", "late", {"for_each": SELECTION, "run_template": template})
    return Runs(cluster, awx)


def test_a_trigger_waits_for_the_address(cluster, runs):
    waiting = {"selected": 1, "notReady": 1}
    runs.sweep_until(lambda: cluster.get("ansibletrigger", "late")["status"]["objects"] == waiting, "it to wait")
    assert not runs_of(cluster, "late")


def test_no_inventory_takes_the_link_local_address(cluster, runs, login):
    cluster.wait_for_condition("ansibleinventory", "late", "Ready")
    assert addresses_in_awx(runs, "late") == {"late": None}
    inventory = login.listed(login.plugin_inventory())
    assert f"{cluster.namespace}_late" in inventory["k8s_vms"]["hosts"]
    assert f"{cluster.namespace}_late" not in inventory.get("k8s_running_vms", {}).get("hosts", [])


def test_the_guest_is_configured_once_dhcp_has_answered(runs, kubevirt, login):
    kubevirt.guest("late").answer_dhcp()
    (variables,) = launched_variables(runs, "late", 1)
    login.play(REPOSITORY / "examples/virtual-machines/project/configure.yml", variables)
    runs.sweep_until(lambda: addresses_in_awx(runs, "late")["late"], "the address to reach AWX")
    assert login.ssh(addresses_in_awx(runs, "late")["late"], "hostname; cat /etc/motd") == "late\nHello\n"
