"""examples/virtual-machines, beside Belfry. KubeVirt is only its CRDs, and the test writes what KubeVirt would."""

import json
import re

import pytest
import yaml

from tests.rig.paths import REPOSITORY
from tests.support import foreign_crds
from tests.support.kube import KubectlError
from tests.support.operators import extra_operator
from tests.support.outside_operators import OutsideOperator, unique_name
from tests.support.runs import Runs, make_template
from tests.support.triggers import documented, runs_of, wait_for_trigger
from tests.support.waiting import eventually

EXAMPLE = REPOSITORY / "examples" / "virtual-machines"
ADDRESSES = {"shop-web": "192.0.2.10", "shop-db": "192.0.2.11"}


def sample():
    return yaml.safe_load((EXAMPLE / "sample.yaml").read_text())


@pytest.fixture(scope="module")
def operator():
    with foreign_crds.installed(foreign_crds.KUBEVIRT), extra_operator(unique_name("fleet"), {}) as kube:
        yield OutsideOperator(kube, EXAMPLE)
        # While Belfry still runs, so that it removes the inventory from AWX.
        kube.run("delete", "fleets,ansibleinventories,ansibletriggers", "--all", "--timeout=120s")


@pytest.fixture(scope="module")
def machines(operator):
    operator.kube.create(sample())
    return {name: operator.kube.wait_until("virtualmachine", name, bool)["spec"] for name in ADDRESSES}


@pytest.fixture(scope="module")
def job(operator, machines):
    kube = operator.kube
    foreign_crds.start_machine(kube, "shop-web", ADDRESSES["shop-web"])
    # The first machine is configured at once. The inventory and the fleet's job wait for the last.
    wait_for_trigger(kube, "shop")
    assert not kube.find("ansibleinventory", "shop")
    assert not kube.find("ansiblejob", "shop")
    foreign_crds.start_machine(kube, "shop-db", ADDRESSES["shop-db"])
    operator.wait_for_run("shop", "Note the launch")
    return kube.wait_for_condition("ansiblejob", "shop", "Successful")


def hosts_in(awx, kube):
    inventory = awx.named("inventories/", f"{kube.namespace}/shop")
    return inventory["id"], awx.items(f"inventories/{inventory['id']}/hosts/")


def machine_jobs(kube, awx, trigger, count):
    """Once so many runs have succeeded: for each, whether it is an on_delete, and the name and address that AWX got."""
    runs = Runs(kube, awx)
    runs.sweep_until(
        lambda: sum(run["status"]["state"] == "successful" for run in runs_of(kube, trigger)) >= count, "runs"
    )
    found = [
        (run["metadata"]["annotations"], runs.variables_of(run)["belfry_object"]) for run in runs_of(kube, trigger)
    ]
    return sorted(
        ("deleted" in marks["tower.ansible.com/cause"], each["name"], each["address"]) for marks, each in found
    )


def test_machine_from_an_instance_type_and_a_data_source(machines):
    web = machines["shop-web"]
    assert (web["instancetype"], web["preference"]) == ({"name": "u1.medium"}, {"name": "fedora"})
    assert list(web["template"]["spec"]["domain"]) == ["devices"]
    (root,) = web["dataVolumeTemplates"]
    assert root["spec"]["sourceRef"] == sample()["spec"]["machines"][0]["data_source"] | {"kind": "DataSource"}


def test_machine_from_cpu_memory_and_an_image_with_more_disks_and_networks(machines):
    spec, volumes = machines["shop-db"]["template"]["spec"], machines["shop-db"]["dataVolumeTemplates"]
    assert (spec["domain"]["cpu"], spec["domain"]["memory"]) == ({"cores": 2}, {"guest": "4Gi"})
    assert [(volume["spec"]["source"], volume["spec"]["storage"]["resources"]["requests"]) for volume in volumes] == [
        ({"registry": {"url": f"docker://{sample()['spec']['machines'][1]['image']}"}}, {"storage": "30Gi"}),
        ({"blank": {}}, {"storage": "50Gi"}),
    ]
    assert [v["dataVolume"]["name"] for v in spec["volumes"][:2]] == [volume["metadata"]["name"] for volume in volumes]
    assert [disk["name"] for disk in spec["domain"]["devices"]["disks"]] == [v["name"] for v in spec["volumes"]]
    assert spec["networks"][1] == {"name": "storage", "multus": {"networkName": "storage-vlan"}}
    assert spec["domain"]["devices"]["interfaces"][1] == {"name": "storage", "bridge": {}}


def test_only_the_secret_configures_a_login(machines):
    for machine in machines.values():
        volume = machine["template"]["spec"]["volumes"][-1]
        assert volume["cloudInitNoCloud"] == {"secretRef": {"name": "shop-cloud-init"}}


@pytest.mark.parametrize(
    ("extra", "message"),
    [({"cpu": 2, "memory": "1Gi"}, "either instance_type"), ({"image": "fedora"}, "either data_source or image")],
)
def test_contradictory_machine_is_refused_at_apply(operator, extra, message):
    fleet = sample() | {"metadata": {"name": "wrong"}}
    fleet["spec"]["machines"][0] |= extra
    with pytest.raises(KubectlError, match=message):
        operator.kube.create(fleet)


def test_job_runs_on_an_inventory_of_the_ready_machines(operator, job, awx):
    inventory, hosts = hosts_in(awx, operator.kube)
    assert {host["name"]: yaml.safe_load(host["variables"])["ansible_host"] for host in hosts} == ADDRESSES
    (launched,) = awx.items("jobs/", inventory=inventory)
    assert launched["id"] == job["status"]["id"]
    assert json.loads(launched["extra_vars"])["greeting"] == "Hello from the shop"


def test_each_machine_is_configured_once(operator, job, awx):
    assert machine_jobs(operator.kube, awx, "shop", 2) == sorted((False, *each) for each in ADDRESSES.items())


def test_later_reconcile_changes_and_launches_nothing_even_without_the_ansiblejob(operator, job, awx):
    operator.kube.delete("ansiblejob", "shop")
    output = operator.reconcile("shop")
    assert re.findall(r"changed=(\d+).*failed=(\d+)", output) == [("0", "0")], output
    assert not operator.kube.find("ansiblejob", "shop")


def test_machine_taken_out_of_the_spec_leaves_the_cluster_and_awx_and_is_unregistered(operator, job, awx):
    """The trigger of docs/triggers.md watches the same machine."""
    kube = operator.kube
    for template in ("Configure", "Unregister"):
        if not awx.items("job_templates/", name=template):
            make_template(awx, template, ask_variables_on_launch=True)
    kube.patch("virtualmachine", "shop-db", {"metadata": {"labels": {"app": "web"}}})
    kube.create(documented("configure-web"))
    wait_for_trigger(kube, "configure-web")

    kube.patch("fleet", "shop", {"spec": {"machines": sample()["spec"]["machines"][:1]}})
    kube.wait_until_gone("virtualmachine", "shop-db")
    kube.sweep_now()
    eventually(lambda: [host["name"] for host in hosts_in(awx, kube)[1]] == ["shop-web"], "shop-db to leave AWX")
    configured, unregistered = ((is_on_delete, "shop-db", ADDRESSES["shop-db"]) for is_on_delete in (False, True))
    assert machine_jobs(kube, awx, "configure-web", 2) == [configured, unregistered]
    assert machine_jobs(kube, awx, "shop", 3)[2:] == [unregistered]


def test_the_example_starts_warm(operator, machines):
    eventually(lambda: operator.shell("ls /tmp/warm-start-*/socket; true"), "the server")
    assert operator.shell("cat /tmp/warm-start-*/server.log") == ""


def test_machines_are_unregistered_when_their_fleet_is_deleted(operator, job, awx):
    kube = operator.kube
    kube.delete("fleet", "shop")
    kube.wait_until_gone("ansibletrigger", "shop")
    assert (True, "shop-web", ADDRESSES["shop-web"]) in machine_jobs(kube, awx, "shop", 1)
