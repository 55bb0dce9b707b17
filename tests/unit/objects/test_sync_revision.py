"""A new `sync_revision` syncs once, and Ready waits for that very sync."""

import pytest
from belfry.api.objects.revisions import Revision
from belfry.problems import PermanentError

from tests.support.simulated_jobs import finish_job

GIT = {"name": "git", "source": "scm", "source_project": "Demo Project", "source_path": "hosts.ini"}
SPECS = {"AnsibleProject": {"scm_url": "git://127.0.0.1/demo"}, "AnsibleInventory": {"sources": [GIT]}}


@pytest.fixture
def declare(cluster, name):
    def ready(kind, /, **spec):
        made = cluster.declare(kind, name, organization="Default", **spec)
        cluster.sweep_until(lambda: made.ready)
        return made

    return ready


@pytest.fixture(params=SPECS)
def made(request, declare):
    return declare(request.param, sync_revision=1, **SPECS[request.param])


@pytest.fixture
def synced(awx, made):
    """The address of the project, or of the inventory's source."""
    return made.url if made.endpoint == "projects" else awx.items(made.url + "inventory_sources/")[0]["url"]


@pytest.fixture
def syncs(awx, made, synced):
    path, only = (
        ("project_updates/", {"job_type": "check"}) if made.endpoint == "projects" else ("inventory_updates/", {})
    )
    return lambda: [sync["status"] for sync in awx.items(synced + path, order_by="id", **only)]


@pytest.fixture
def stop_time(simulator, awx, monkeypatch):
    monkeypatch.setattr("belfry.objects.kinds.syncs.SETTLE_SECONDS", 0)
    return lambda: awx.patch("/_simulator/timing/", {"speed": 0.001})


def test_each_new_value_syncs_once(cluster, made, syncs):
    assert syncs() == ["successful"]
    for edit in ({"sync_revision": "1"}, {"sync_revision": "9fceb02"}, {"description": "new"}, {"sync_revision": None}):
        made.edit(**edit)
        cluster.sweep_until(lambda: made.ready)
        cluster.restart()
    assert (cluster.sweep(), syncs(), made.events("DriftRepaired")) == ([], ["successful"] * 2, [])


def test_operator_that_dies_after_asking_does_not_ask_again(cluster, made, syncs, write_by_write):
    made.edit(sync_revision=2, reconcile=False)
    assert len(list(write_by_write())) == 1
    cluster.sweep_until(lambda: made.ready)
    assert syncs() == ["successful"] * 2


@pytest.mark.parametrize("fault", [{"action": "lose_reply"}, {"action": "status", "status": 503}], ids=str)
def test_request_without_an_answer_ends_in_one_sync(cluster, simulator, made, syncs, no_pauses, fault):
    simulator.add_fault(**fault, method="POST", path="/update/", count=1)
    made.edit(sync_revision=2)
    assert not made.ready
    cluster.sweep_until(lambda: made.ready)
    assert syncs() == ["successful"] * 2


def test_resource_that_lost_its_status_syncs_rather_than_guess(cluster, made, syncs):
    del made.document["status"]
    cluster.restart()
    cluster.sweep_until(lambda: made.ready)
    assert syncs() == ["successful"] * 2


def test_sync_that_was_already_running_does_not_count(cluster, simulator, awx, made, synced, syncs, stop_time):
    stop_time()
    older = awx.post(synced + "update/")["id"]
    made.edit(sync_revision=2)
    assert (made.reason, cluster.sweep()) == ("Syncing", [])
    ours = awx.get(synced)["summary_fields"]["current_job"]["id"]
    finish_job(simulator, ours, "canceled")
    finish_job(simulator, older, "successful")
    cluster.sweep()
    assert (made.reason, syncs()) == ("SyncFailed", ["successful", "successful", "canceled"])


def test_observing_resource_syncs_nothing(cluster, made, syncs):
    made.edit(sync_revision=2, observe_only=True)
    assert (cluster.sweep(), syncs()) == ([], ["successful"])


def test_sources_that_others_added_are_synced_too(cluster, awx, declare, names_at):
    made = declare("AnsibleInventory", sync_revision=1)
    assert "nothing to sync" in made.message
    awx.post(made.url + "inventory_sources/", GIT | {"source_project": awx.named("projects/", "Demo Project")["id"]})
    assert cluster.sweep() == []
    made.edit(sync_revision=2)
    cluster.sweep_until(lambda: made.ready)
    assert sorted(names_at(made.url + "hosts/")) == ["web1", "web2"]


def test_constructed_inventory_is_built(declare, names_at):
    made = declare("AnsibleInventory", input_inventories=["Demo Inventory"], sync_revision=1)
    assert names_at(made.url + "hosts/") == ["localhost"]


def test_source_is_synced_after_its_projects_new_revision(cluster, declare, name, writes):
    inventory = cluster.add(
        {"kind": "AnsibleInventory", "metadata": {"name": name}, "spec": {"organization": "Default"}}
    )
    project = declare("AnsibleProject", **SPECS["AnsibleProject"])
    inventory.edit(sources=[GIT | {"source_project": name}])
    cluster.sweep_until(lambda: inventory.ready)
    writes.clear()
    project.edit(sync_revision="9fceb02", reconcile=False)
    inventory.edit(sync_revision="9fceb02")
    cluster.sweep_until(lambda: inventory.ready)
    assert [path.partition("/")[0] for _, path, _ in writes] == ["projects", "inventory_sources"]


@pytest.mark.parametrize(("typed", "read"), [(0, "0"), (1234567, "1234567"), (1234e56, "1.234e+59"), (" v1\n", "v1")])
def test_revision_is_whatever_yaml_made_of_it(typed, read):
    assert Revision().read(typed, "spec.sync_revision") == read


@pytest.mark.parametrize("typed", [["a"], {"commit": "a"}, "a" * 257])
def test_revision_that_is_not_one_short_value_is_refused(typed):
    with pytest.raises(PermanentError, match=r"spec\.sync_revision must be one value"):
        Revision().read(typed, "spec.sync_revision")
