"""examples/virtual-machines with its sample and its playbooks, from provisioning to unregistering."""

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.rig.shell import RigError
from tests.support.kubevirt.login import Login
from tests.support.kubevirt.observing import (
    BOOT_SECONDS,
    addresses_in_awx,
    awx_inventory,
    launched_variables,
    wait_for_machine,
)
from tests.support.outside_operators import OutsideOperator
from tests.support.runs import Runs

EXAMPLE = REPOSITORY / "examples" / "virtual-machines"
SAMPLE = yaml.safe_load((EXAMPLE / "sample.yaml").read_text())
NAMES = ("shop-db", "shop-web")
GREETING = SAMPLE["spec"]["awx"]["extra_vars"]["greeting"]


@pytest.fixture(scope="module")
def runs(cluster, awx, kubevirt, login):
    OutsideOperator(cluster, EXAMPLE)
    cluster.create(SAMPLE)
    yield Runs(cluster, awx)
    cluster.delete("fleet", "shop")


def address_of(cluster, name, interface=0):
    return cluster.get("vmi", name)["status"]["interfaces"][interface]["ipAddress"]


def test_every_guest_lets_the_fleets_one_job_in_when_it_is_launched(cluster, runs, login):
    cluster.wait_until("ansiblejob", "shop", bool, "exist", BOOT_SECONDS)
    inventory = login.stored_inventory(awx_inventory(runs, "shop"))
    assert login.outputs(inventory, "all", "hostname") == {name: name for name in NAMES}


def test_the_triggers_jobs_configure_each_guest_over_ssh(cluster, runs, login):
    for name in NAMES:
        assert GREETING not in login.ssh(address_of(cluster, name), "cat /etc/motd")
    for variables in launched_variables(runs, "shop", 2):
        login.play(EXAMPLE / "project" / "configure.yml", variables)
    for name in NAMES:
        assert login.ssh(address_of(cluster, name), "hostname; cat /etc/motd") == f"{name}\n{GREETING}\n"


def test_no_other_key_than_cloud_inits_gets_in(cluster, runs, tmp_path):
    with pytest.raises(RigError, match="Permission denied"):
        Login(tmp_path, cluster.namespace).ssh(address_of(cluster, "shop-web"), "true")


def test_a_play_reaches_the_guests_through_the_inventory_plugin(cluster, runs, login):
    inventory = login.plugin_inventory(owners=[{"kind": "Fleet", "name": "shop"}])
    expected = {f"{cluster.namespace}_{name}": GREETING for name in NAMES}
    assert login.outputs(inventory, "k8s_running_vms", "cat /etc/motd") == expected


def test_network_name_gives_the_address_that_the_guest_has_there(cluster, runs, login):
    hosts = login.listed(login.plugin_inventory(network_name="storage"))["_meta"]["hostvars"]
    in_guest = login.ssh(address_of(cluster, "shop-db"), "ip -4 -brief address show eth1").split()[-1]
    db, web = (hosts[f"{cluster.namespace}_{name}"] for name in NAMES)
    assert db["ansible_host"] == in_guest.partition("/")[0] != address_of(cluster, "shop-db")
    assert "ansible_host" not in web


def test_awx_follows_a_restart_to_the_new_address_and_nothing_is_launched_again(cluster, runs, login):
    before = address_of(cluster, "shop-db")
    cluster.delete("vmi", "shop-db")
    wait_for_machine(cluster, "shop-db", lambda status: status["ready"], "be Ready again")
    runs.sweep_until(lambda: addresses_in_awx(runs, "shop")["shop-db"] not in (None, before), "a new address in AWX")
    inventory = login.stored_inventory(awx_inventory(runs, "shop"))
    assert login.outputs(inventory, "shop-db", "cat /etc/motd") == {"shop-db": GREETING}
    assert len(launched_variables(runs, "shop", 2)) == 2


def test_a_stopped_guest_has_no_address_and_is_unregistered_with_its_last_one(cluster, runs, login):
    last = address_of(cluster, "shop-db")
    cluster.patch("vm", "shop-db", {"spec": {"runStrategy": "Halted"}})
    wait_for_machine(cluster, "shop-db", lambda status: status["printableStatus"] == "Stopped", "stop")
    expected = {"shop-db": None, "shop-web": address_of(cluster, "shop-web")}
    runs.sweep_until(lambda: addresses_in_awx(runs, "shop") == expected, "the address to leave AWX")
    assert login.listed(login.plugin_inventory())["k8s_stopped_vms"]["hosts"] == [f"{cluster.namespace}_shop-db"]
    assert len(launched_variables(runs, "shop", 2)) == 2

    cluster.patch("fleet", "shop", {"spec": {"machines": SAMPLE["spec"]["machines"][:1]}})
    cluster.wait_until_gone("vm", "shop-db")
    output = login.play(EXAMPLE / "project" / "unregister.yml", launched_variables(runs, "shop", 3)[-1])
    assert f"shop-db had the address {last}." in output
