"""Hosts and groups that a source imports, in groups that a spec declares."""

import pytest

from tests.support.exports import forget, run_export

SOURCE = {"name": "git", "source": "scm", "source_project": "Demo Project++Default", "source_path": "hosts.yml"}
FROZEN = {"name": "frozen", "hosts": ["web2", "spare"]}


@pytest.fixture
def inventory(cluster, name, org):
    hosts = [{"name": "web2", "imported": True}, {"name": "spare"}]
    groups = [FROZEN, {"name": "web", "imported": True, "hosts": ["spare"]}]
    handle = cluster.declare("AnsibleInventory", name, organization=org, hosts=hosts, groups=groups, sources=[SOURCE])
    cluster.sweep_until(lambda: handle.ready)
    return handle


def members(awx, inventory, group):
    return awx.get(f"{inventory.url}script/")[group].get("hosts", [])


def host(awx, inventory, name):
    return next(iter(awx.items("hosts/", inventory=inventory.id, name=name)), None)


def test_an_imported_host_is_in_its_groups_before_the_first_sync(awx, cluster, writes, inventory):
    paths = [path for _, path, _ in writes]
    assert paths[-1].endswith("/update/")
    assert members(awx, inventory, "frozen") == ["web2", "spare"]
    assert members(awx, inventory, "web") == ["spare", "web1", "web2"]
    assert cluster.sweep() == []


def test_a_host_that_its_source_dropped_is_not_made_again_and_rejoins_when_it_returns(awx, cluster, inventory):
    awx.delete(host(awx, inventory, "web2")["url"])
    cluster.restart()
    assert inventory.ready
    assert host(awx, inventory, "web2") is None
    inventory.edit(sync_revision="2")
    cluster.sweep_until(lambda: "web2" in members(awx, inventory, "frozen"))


def test_an_imported_host_that_leaves_the_spec_leaves_only_its_declared_groups(awx, inventory):
    inventory.edit(hosts=None, groups=[{"name": "frozen", "hosts": ["spare"]}])
    assert members(awx, inventory, "frozen") == ["spare"]
    assert "web2" in members(awx, inventory, "web")
    assert host(awx, inventory, "web2")["description"] == "imported"


def test_an_export_has_only_the_imports_that_people_have_put_to_use(awx, cluster, inventory, name, writes):
    group = awx.items("groups/", inventory=inventory.id, name="web")[0]
    awx.post(f"{group['url']}hosts/", {"id": host(awx, inventory, "spare")["id"], "disassociate": True})
    export = run_export(awx, name)
    spec = export.spec("AnsibleInventory", name)
    assert (spec["hosts"], spec["groups"]) == ([{"name": "web2", "imported": True}, {"name": "spare"}], [FROZEN])
    forget(cluster)
    writes.clear()
    export.apply(cluster)
    assert writes == []
