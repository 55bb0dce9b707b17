"""A namespace that the operator may not list holds up only what could take an object away from a resource there."""

import pytest
from belfry.kube.client import KubeError


@pytest.fixture
def hide_other(cluster):
    return lambda: cluster.kube.refusals.update({"/namespaces/other/": KubeError(403, "forbidden")})


def test_object_is_still_created_and_renamed_but_deleted_only_once_a_successor_could_be_seen(
    cluster, awx, name, hide_other
):
    hide_other()
    made = cluster.declare("AnsibleOrganization", name, deletion_policy="Delete")
    made.edit(name=f"{name}-renamed")
    assert (made.ready, awx.get(made.url)["name"]) == (True, f"{name}-renamed")
    made.delete()
    assert awx.items("organizations/", name__startswith=name)
    cluster.kube.refusals.clear()
    cluster.restart()
    assert awx.items("organizations/", name__startswith=name) == []


def test_existing_object_is_not_taken_over_until_its_owner_could_be_seen(cluster, awx, org, hide_other):
    hide_other()
    made = cluster.declare("AnsibleOrganization", org, description="mine")
    cluster.sweep()
    assert (made.reason, awx.named("organizations/", org)["description"]) == ("ClusterRefused", "")
    assert "other" not in made.message
    cluster.kube.refusals.clear()
    cluster.sweep()
    assert made.ready


def test_settings_stay_managed_but_no_more_are_taken(cluster, simulator, name, hide_other):
    made = cluster.declare("AnsibleSettings", name, settings={"CUSTOM_LOGIN_INFO": "a"})
    hide_other()
    made.edit(settings={"CUSTOM_LOGIN_INFO": "b"})
    assert made.ready
    made.edit(settings={"CUSTOM_LOGIN_INFO": "b", "MAX_FORKS": 7})
    assert made.reason == "ClusterRefused"
