"""While access is still to be revoked, the resource is not Ready, tries the rest, and pauses between tries."""

import pytest
from belfry.documents import seconds_since
from belfry.objects.access import steps
from belfry.sweep.objects import sweep_objects

from tests.support.roles import run_role


@pytest.fixture(autouse=True)
def _no_pauses_between_reads(monkeypatch):
    monkeypatch.setattr("belfry.awx.client.pause_after", lambda *_: 0)


UNAVAILABLE = {"action": "status", "status": 503}
NAMES = ["a", "b", "c", "d", "e"]


@pytest.fixture
def crowd(teams):
    """A Ready resource for five namespaces, which are then no longer chosen."""
    for name in NAMES:
        teams.kube.add_namespace(name, team="crowd")
    access = teams.declare(namespace_selector={"team": "crowd"})
    assert access.ready
    for name in NAMES:
        teams.kube.namespaces[name]["labels"] = {}
    return access


def left(teams):
    return sorted(user["username"].split("-")[1] for user in teams.users())


def is_superuser(teams):
    return teams.users("shop")[0]["is_superuser"]


def make_superuser(teams):
    teams.awx.patch(f"users/{teams.users('shop')[0]['id']}/", {"is_superuser": True})


def make_own_token(teams):
    return teams.login("shop").post("tokens/")["id"]


def unchoose(teams):
    teams.kube.namespaces["shop"]["labels"] = {}


# How the namespace shop comes to have too much, and the writes that would take it away.
SURPLUS = {
    "user": (unchoose, {"method": "DELETE", "path": "/users/"}),
    "token": (make_own_token, {"method": "DELETE", "path": "/tokens/"}),
    "role": (lambda teams: teams.grant_by_hand("shop", "Demo Fail"), {"method": "POST", "body": "disassociate"}),
    "superuser": (make_superuser, {"method": "PATCH", "path": "/users/"}),
}


@pytest.mark.parametrize("surplus", SURPLUS)
def test_it_is_not_ready_from_the_first_sight_until_the_revocation(teams, cluster, simulator, pause_ends, surplus):
    access, (cause, writes) = teams.declare(), SURPLUS[surplus]
    cause(teams)
    simulator.add_fault(**UNAVAILABLE, **writes)
    sweep_objects(teams.kube)
    assert (access.ready, access.reason) == (False, "Revoking")
    cluster.reconcile()
    assert (access.ready, access.reason) == (False, "AwxUnavailable")
    assert access.message.startswith("Access is still to be revoked in: shop.")
    simulator.clear_faults()
    assert cluster.sweep() == []
    pause_ends(access)
    cluster.sweep()
    assert access.ready


@pytest.mark.parametrize("change", ["edited", "deleted"])
def test_it_is_not_ready_before_a_reconcile_writes(teams, tmp_path, change):
    access = teams.declare()
    if change == "edited":
        access.edit(roles=[], reconcile=False)
    else:
        access.delete(reconcile=False)
    steps.compare(teams.kube, access.document, str(tmp_path))
    assert (access.ready, access.message) == (False, "Access is still to be revoked in: blog, shop.")


def test_giving_a_new_token_leaves_it_ready(teams, cluster, later):
    access = teams.declare()
    old = teams.login("shop")
    later(31 * 24 * 3600)
    cluster.sweep()
    assert teams.login("shop") != old
    assert (access.ready, access.events("Revoking")) == (True, [])


@pytest.mark.parametrize("at_once", [25, 2])
def test_an_outage_costs_one_reconcile_for_each_pause(
    teams, cluster, simulator, crowd, pause_ends, monkeypatch, at_once
):
    monkeypatch.setattr(steps, "MAX_USERS_PER_RECONCILE", at_once)
    simulator.add_fault(**UNAVAILABLE, method="DELETE", path="/users/")
    cluster.sweep()
    assert not any(map(teams.kube.secret_data, NAMES))
    ends = []
    for _ in range(3):
        pause_ends(crowd)
        runs = cluster.runs
        cluster.sweep()
        assert cluster.sweep() == []
        assert (cluster.runs - runs, crowd.ready, crowd.reason) == (1, False, "AwxUnavailable")
        (end,) = {record["failed"]["delete_users"]["after"] for record in crowd.status["users"].values()}
        ends.append(end)
    assert ends[0] < ends[2]
    assert len(crowd.events("Revoking")) == 1
    simulator.clear_faults()
    pause_ends(crowd)
    cluster.sweep()
    assert (crowd.ready, left(teams)) == (True, [])


def test_users_that_cannot_be_deleted_hold_up_no_other(teams, cluster, simulator, crowd):
    for name in "ab":
        simulator.add_fault(**UNAVAILABLE, method="DELETE", path=f"/users/{teams.users(name)[0]['id']}/")
    runs = cluster.runs
    cluster.sweep()
    assert (left(teams), cluster.runs - runs, crowd.ready) == (["a", "b"], 1, False)
    assert crowd.message.startswith("Access is still to be revoked in: a, b.")


def test_after_failures_that_used_up_the_time_the_untried_go_first(
    teams, cluster, simulator, crowd, pause_ends, monkeypatch
):
    monkeypatch.setattr(steps, "MAX_WASTED_SECONDS", 0)
    simulator.add_fault(action="drop", method="DELETE", path=f"/users/{teams.users('a')[0]['id']}/")
    cluster.sweep()
    assert left(teams) == NAMES
    assert "It is put off" in crowd.message
    pause_ends(crowd)
    cluster.sweep()
    assert left(teams) == ["a"]


def test_retry_after_stops_the_step_and_lengthens_the_pause(teams, cluster, simulator, crowd):
    fault = simulator.add_fault(action="status", status=429, retry_after=200, method="DELETE", path="/users/", skip=1)
    cluster.sweep()
    assert (fault.fired, left(teams)) == (1, NAMES[1:])
    assert all(seconds_since(each["failed"]["delete_users"]["after"]) < -100 for each in crowd.status["users"].values())


@pytest.mark.parametrize("surplus", ["token", "role"])
def test_a_token_or_role_that_cannot_be_revoked_holds_up_no_other_of_its_user(teams, cluster, simulator, surplus):
    access = teams.declare(namespaces=["shop"])
    for template in ("Demo Fail", "Demo Sleep"):
        make_own_token(teams)
        teams.grant_by_hand("shop", template)
    simulator.add_fault(**UNAVAILABLE, **SURPLUS[surplus][1], count=1)
    cluster.sweep()
    assert not access.ready
    assert (len(teams.tokens()), len(teams.templates("shop"))) == ((2, 1) if surplus == "token" else (1, 2))


@pytest.mark.parametrize("unreadable", ["/tokens/", "role"])
def test_what_cannot_be_read_about_others_holds_up_no_deletion(teams, cluster, simulator, unreadable):
    access = teams.declare()
    blog = next(record for record in access.status["users"].values() if record["namespace"] == "blog")
    unchoose(teams)
    simulator.add_fault(**UNAVAILABLE, method="GET", path=unreadable)
    cluster.restart()
    assert (left(teams), access.ready) == (["blog"], False)
    assert list(access.status["users"].values()) == [blog]


def test_a_mistyped_role_leaves_nobody_a_superuser(teams):
    access = teams.declare()
    make_superuser(teams)
    access.edit(roles=[{"role": "exec", "job_template": "Demo Fail"}])
    assert (access.reason, is_superuser(teams)) == ("InvalidSpec", False)
    assert teams.templates("shop") == ["Demo Job Template"]


def test_its_own_deletion_pauses_too(teams, simulator, crowd):
    simulator.add_fault(**UNAVAILABLE, method="DELETE", path="/users/")
    crowd.delete(reconcile=False)
    assert run_role(teams.kube, crowd.document) >= steps.FIRST_DELETION_PAUSE_SECONDS
    assert (crowd.ready, crowd.reason) == (False, "AwxUnavailable")


def test_a_failure_that_an_earlier_release_recorded_is_tried_again(teams, cluster, crowd):
    failure = {"reason": "AwxUnavailable", "message": "Busy.", "passing": True, "circumstances": "0", "failures": 3}
    for record in crowd.status["users"].values():
        record["failed"] = {"delete_users": failure | {"after": "2020-01-01T00:00:00Z"}}
    cluster.sweep()
    assert (crowd.ready, left(teams)) == (True, [])


def test_one_namespaces_failure_does_not_lengthen_anothers_pause(teams, cluster, simulator):
    access = teams.declare()
    simulator.add_fault(**UNAVAILABLE, method="DELETE", path="/users/")
    unchoose(teams)
    cluster.sweep()
    username = teams.users("shop")[0]["username"]
    before = access.status["users"][username]
    teams.kube.namespaces["blog"]["labels"] = {}
    cluster.sweep()
    assert access.message.startswith("Access is still to be revoked in: blog, shop.")
    assert access.status["users"][username] == before
