"""`exclusive` removes what nobody declared, and nothing else."""

import pytest
from belfry.inventory import push
from belfry.objects.kinds.strays import PUSHED_MARK

GIT = {"name": "git", "source": "scm", "source_project": "Demo Project", "source_path": "hosts.ini"}


@pytest.fixture
def inventory(cluster, name):
    def declare(**spec):
        made = cluster.declare("AnsibleInventory", name, organization="Default", **{"exclusive": True} | spec)
        cluster.sweep_until(lambda: made.ready)
        return made

    return declare


@pytest.fixture
def add(awx):
    return lambda made, what, title, **fields: awx.post(f"{made.url}{what}/", {"name": title, **fields})


@pytest.fixture
def add_source(awx, add):
    project = awx.named("projects/", "Demo Project")["id"]
    return lambda made, title: add(made, "inventory_sources", title, **GIT | {"name": title, "source_project": project})


@pytest.fixture
def contents(names_at):
    return lambda made: [sorted(names_at(f"{made.url}{what}/")) for what in ("hosts", "groups", "inventory_sources")]


@pytest.mark.parametrize("lists", [{}, {"groups": [], "sources": []}], ids=["omitted", "empty"])
def test_what_was_added_by_hand_is_removed(cluster, inventory, add, add_source, contents, lists):
    made = inventory(hosts=[{"name": "db"}], **lists)
    add(made, "hosts", "stray"), add(made, "groups", "strays"), add_source(made, "other")
    cluster.sweep()
    assert (contents(made), made.ready, cluster.sweep()) == ([["db"], [], []], True, [])
    assert made.events("DriftRepaired") == [
        "Set back what was changed in AWX: groups.strays, hosts.stray, sources.other."
    ]


def test_nothing_is_removed_without_it_or_when_only_observing(cluster, inventory, add, contents):
    made = inventory(exclusive=False)
    add(made, "hosts", "stray")
    assert (cluster.sweep(), made.ready) == ([], True)
    made.edit(exclusive=True, observe_only=True)
    assert (made.reason, "hosts.stray" in made.message, contents(made)) == ("Differs", True, [["stray"], [], []])


def test_what_a_source_imported_stays_even_after_the_source(cluster, awx, inventory, contents, no_pauses):
    made = inventory(sources=[GIT])
    # A source can give descriptions of its own, and then only its link tells what it imported.
    for what, title in (("hosts", "web1"), ("groups", "web")):
        awx.patch(awx.named(f"{made.url}{what}/", title)["url"], {"description": "from the cloud"})
    made.edit(sources=None)
    cluster.sweep_until(lambda: made.ready)
    cluster.restart()
    assert (cluster.sweep(), contents(made)) == ([], [["web1", "web2"], ["web"], []])


def test_members_outlive_an_undeclared_group_and_do_not_move_up(cluster, awx, inventory, add, contents, names_at):
    made = inventory(sources=[GIT], hosts=[{"name": "db"}], groups=[{"name": "prod"}])
    prod, stray = awx.named(made.url + "groups/", "prod"), add(made, "groups", "stray")
    awx.post(prod["url"] + "children/", {"id": stray["id"]})
    for host in awx.items(made.url + "hosts/"):
        awx.post(stray["url"] + "hosts/", {"id": host["id"]})
    cluster.sweep()
    assert contents(made) == [["db", "web1", "web2"], ["prod", "web"], ["git"]]
    assert names_at(prod["url"] + "all_hosts/") == []


def test_hosts_of_a_group_that_leaves_any_spec_do_not_move_up(awx, inventory, names_at):
    made = inventory(exclusive=False, groups=[{"name": "prod", "children": ["old"]}, {"name": "old", "hosts": ["db"]}])
    made.edit(groups=[{"name": "prod"}], hosts=[{"name": "db"}])
    assert (made.ready, names_at(awx.named(made.url + "groups/", "prod")["url"] + "all_hosts/")) == (True, [])


def test_host_that_leaves_the_spec_stays_if_a_source_imports_it(cluster, inventory, contents):
    made = inventory(sources=[GIT], hosts=[{"name": "web1"}, {"name": "db"}])
    made.edit(hosts=None)
    cluster.sweep_until(lambda: made.ready)
    assert contents(made)[0] == ["web1", "web2"]


def test_what_another_cluster_pushes_stays(cluster, inventory, add):
    made = inventory()
    add(made, "hosts", "pod", description=f"{PUSHED_MARK}east/pods")
    assert cluster.sweep() == []


def test_pushed_hosts_and_their_namesakes_stay(cluster, awx, inventory, add, contents, monkeypatch):
    pods = {"one": push.ClusterHost({}, ["pods"])}
    monkeypatch.setattr(push, "cluster_hosts", lambda *_: pods)
    made = inventory(from_cluster=[{"kind": "Pod"}])
    add(made, "hosts", "two")
    pods["two"] = push.ClusterHost({}, [])
    assert (cluster.sweep(), contents(made)) == ([], [["one", "two"], ["pods"], []])
    del pods["two"]
    cluster.sweep()
    assert made.events("DriftRepaired") == ["Set back what was changed in AWX: hosts.two."]


def test_nothing_is_removed_while_a_source_syncs(cluster, simulator, awx, inventory, add, contents):
    made = inventory(sources=[GIT])
    awx.patch("/_simulator/timing/", {"speed": 0.001})
    awx.post(awx.named(made.url + "inventory_sources/", "git")["url"] + "update/")
    add(made, "groups", "stray")
    assert (cluster.sweep(), made.reason, contents(made)[1]) == ([], "Syncing", ["stray", "web"])


def test_host_that_a_job_keeps_in_use_is_removed_after_the_job(cluster, awx, inventory, add, template, name, no_pauses):
    made = inventory(hosts=[{"name": "db", "variables": {"ansible_connection": "local"}}])
    job = awx.post(template(inventory=name, playbook="sleep.yml", extra_vars={"seconds": 3600}).url + "launch/")
    stray = add(made, "hosts", "stray")
    cluster.sweep()
    assert made.reason == "InUse"
    awx.post(job["url"] + "cancel/")
    cluster.sweep_until(lambda: made.ready)
    assert awx.request("GET", stray["url"]).status_code == 404


def test_group_stays_if_awx_cannot_say_who_made_it(cluster, simulator, inventory, add, contents, no_pauses):
    made = inventory()
    add(made, "groups", "stray")
    simulator.add_fault(action="status", status=500, path="inventory_sources__isnull")
    cluster.restart()
    assert (made.reason, contents(made)[1]) == ("AwxUnavailable", ["stray"])


@pytest.mark.parametrize("spec", [{}, {"kind": "constructed"}])
def test_it_is_refused_for_an_inventory_whose_hosts_are_others(cluster, awx, name, writes, spec):
    awx.post("constructed_inventories/", {"name": name, "organization": awx.named("organizations/", "Default")["id"]})
    made = cluster.declare("AnsibleInventory", name, organization="Default", exclusive=True, **spec)
    assert (made.reason, "only for plain" in made.message, writes) == ("InvalidSpec", True, [])
