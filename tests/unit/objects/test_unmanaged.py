"""`unmanaged: Report` lists what an organization holds that no resource declares."""

import pytest
from belfry.kube.client import KubeError

from tests.support.tokens import token_of

RRULE = "DTSTART:20300101T000000Z RRULE:FREQ=DAILY;INTERVAL=1"


@pytest.fixture
def made(cluster, name):
    return cluster.declare("AnsibleOrganization", name, unmanaged="Report")


@pytest.fixture
def add(awx, made):
    return lambda endpoint, title, **more: awx.post(f"{endpoint}/", {"name": title, "organization": made.id, **more})


def listed(made):
    return [(entry["kind"], entry["name"]) for entry in made.status["unmanaged"]]


def test_list_follows_awx_and_the_resources_without_an_ansible_run(cluster, awx, made, add, name):
    assert (made.status["unmanaged"], made.status["unmanagedCount"]) == ([], 0)
    team, workflow = add("teams", name), add("workflow_job_templates", name)
    awx.post(workflow["url"] + "schedules/", {"name": name, "rrule": RRULE})
    assert cluster.sweep() == []
    assert listed(made) == [("AnsibleSchedule", name), ("AnsibleTeam", name), ("WorkflowTemplate", name)]
    assert made.status["unmanaged"][1]["id"] == team["id"]

    cluster.secret("awx-access", "other", **awx.secret_data())
    cluster.add(
        {"kind": "AnsibleTeam", "metadata": {"name": name, "namespace": "other"}, "spec": {"organization": name}}
    )
    cluster.reconcile()
    awx.delete(workflow["url"])
    assert (cluster.sweep(), listed(made), made.ready) == ([], [], True)
    made.edit(unmanaged=None)
    assert not made.status.keys() & {"unmanaged", "unmanagedCount"}


@pytest.mark.parametrize("spec", [{"state": "exists"}, {"observe_only": True, "description": "differs"}], ids=str)
def test_organization_that_is_only_read_is_reported_too(made, add, name, spec):
    add("teams", name)
    made.edit(**spec)
    assert listed(made) == [("AnsibleTeam", name)]


def test_long_list_is_cut_and_counted(cluster, made, add, name, monkeypatch):
    monkeypatch.setattr("belfry.objects.kinds.unmanaged.MAX_UNMANAGED", 2)
    for letter in "cab":
        add("teams", name + letter)
    cluster.sweep()
    assert ([title[-1] for _, title in listed(made)], made.status["unmanagedCount"]) == (["a", "b"], 3)


def test_only_what_its_own_login_can_read_is_listed(cluster, simulator, awx, made, add, name):
    add("inventories", "hidden")
    shown = add("inventories", "shown")
    user = awx.post("users/", {"username": name, "password": "made-up"})
    for row in (shown, awx.get(made.url)):
        awx.post(f"roles/{row['summary_fields']['object_roles']['read_role']['id']}/users/", {"id": user["id"]})
    cluster.secret("reader", host=awx.host, token=token_of(awx, name, "made-up"))
    made.edit(connection_secret="reader", state="exists")
    assert listed(made) == [("AnsibleInventory", "shown")]


def test_list_stands_while_a_namespace_cannot_be_read(cluster, made, add, name):
    add("teams", name)
    cluster.kube.refusals["/namespaces/other/"] = KubeError(403, "namespace other is forbidden")
    cluster.sweep()
    assert (listed(made), made.ready) == ([], True)
    assert ("could not be brought up to date" in made.message, "other" in made.message) == (True, False)


def test_organizations_share_the_sweeps_reads(cluster, simulator):
    for number in range(3):
        cluster.declare("AnsibleOrganization", f"o{number}", unmanaged="Report")
    before = len(simulator.requests(path="/job_templates/"))
    cluster.sweep()
    assert len(simulator.requests(path="/job_templates/")) == before + 1
