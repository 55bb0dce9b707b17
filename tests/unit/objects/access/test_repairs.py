"""What the sweep repairs, and rotation."""

import pytest
from belfry.api.names import API_VERSION
from belfry.documents import timestamp
from belfry.kube.client import KubeError, path_to

from tests.support.awx import GATEWAY

SECRET = path_to("v1", "Secret", "shop", "awx-access")
SERVERS = ["awx", "2.5", "2.6", "2.7"]
DAY = 24 * 3600

DAMAGE = {
    "revoked token": lambda teams: teams.awx.delete(f"{teams.home}tokens/{teams.tokens()[0]['id']}/"),
    "read-only token": lambda teams: teams.awx.patch(
        f"{teams.home}tokens/{teams.tokens()[0]['id']}/", {"scope": "read"}
    ),
    "deleted user": lambda teams: teams.awx.delete(f"{teams.home}users/{teams.users()[0]['id']}/"),
    "renamed user": lambda teams: teams.awx.patch(f"{teams.home}users/{teams.users()[0]['id']}/", {"username": "x"}),
    "superuser": lambda teams: teams.awx.patch(f"{teams.home}users/{teams.users()[0]['id']}/", {"is_superuser": True}),
    "role by hand": lambda teams: teams.grant_by_hand("shop", "Demo Fail"),
    "deleted Secret": lambda teams: teams.kube.objects.pop(SECRET),
    "edited token": lambda teams: teams.cluster.secret("awx-access", "shop", token="other"),
    "edited host": lambda teams: teams.cluster.secret("awx-access", "shop", host="elsewhere", proxy="more"),
    "stripped Secret": lambda teams: teams.kube.patch(SECRET, {"metadata": {"annotations": None}, "data": None}),
}
REPAIRED_AT_THE_GATEWAY = ("revoked token", "renamed user", "role by hand")


@pytest.mark.parametrize("server", SERVERS)
def test_one_sweep_repairs_each_kind_of_damage(teams, cluster):
    access = teams.declare(namespaces=["shop"])
    for name in REPAIRED_AT_THE_GATEWAY if teams.home else DAMAGE:
        DAMAGE[name](teams)
        assert cluster.sweep(), name
        assert access.ready, (name, access.message)
        assert teams.kube.secret_data("shop").keys() == {"host", "token"}, name
        assert teams.kube.secret_data("shop")["host"] == teams.awx.host, name
        assert teams.templates("shop") == ["Demo Job Template"], name
        assert len(teams.users("shop")) == 1, name
        assert cluster.sweep() == [], name


@pytest.mark.parametrize(
    ("server", "service"), [("awx", ""), ("2.5", ""), ("2.6", ""), ("2.6", GATEWAY), ("2.7", GATEWAY)]
)
def test_a_token_that_the_namespace_made_itself_is_revoked(teams, cluster, service):
    teams.declare()
    login = teams.login("shop")
    own = type(login)(login.host, login.post(f"{service}tokens/")["token"])
    assert teams.works(own)
    cluster.sweep()
    assert (teams.works(login), teams.works(own)) == (True, False)
    assert cluster.sweep() == []


def test_an_expired_token_is_replaced(teams, cluster, later):
    teams.awx.patch("settings/all/", {"OAUTH2_PROVIDER": {"ACCESS_TOKEN_EXPIRE_SECONDS": DAY}})
    teams.declare(namespaces=["shop"])
    old = teams.login("shop")
    later(2 * DAY)
    cluster.sweep()
    assert (teams.works(old), teams.works(teams.login("shop"))) == (False, True)


def test_a_token_is_replaced_before_awx_lets_it_expire(teams, cluster, later):
    teams.awx.patch("settings/all/", {"OAUTH2_PROVIDER": {"ACCESS_TOKEN_EXPIRE_SECONDS": 3 * DAY}})
    teams.declare()
    old = teams.login("shop")
    later(2.1 * DAY)
    cluster.sweep()
    assert teams.login("shop") != old


@pytest.mark.parametrize("server", SERVERS)
def test_the_old_token_works_for_a_while_after_a_rotation(teams, cluster, later):
    teams.declare(namespaces=["shop"], rotate_after_days=7)
    old = teams.login("shop")
    later(7 * DAY - 60)
    assert cluster.sweep() == []
    later(60)
    cluster.sweep()
    new = teams.login("shop")
    assert new != old
    later(540)
    assert cluster.sweep() == []
    assert teams.works(old)
    later(60)
    cluster.sweep()
    assert (teams.works(old), teams.works(new)) == (False, True)


@pytest.mark.parametrize("run_ends", [True, False])
def test_a_run_from_before_a_rotation_keeps_the_old_token_until_it_ends_or_the_next(teams, cluster, later, run_ends):
    teams.declare(namespaces=["shop"])
    old = teams.login("shop")
    metadata = {"name": "long", "namespace": "shop", "creationTimestamp": timestamp()}
    run = {"apiVersion": API_VERSION, "kind": "AnsibleJob", "metadata": metadata, "status": {"k8sJob": {}}}
    path = path_to(API_VERSION, "AnsibleJob", "shop", "long")
    # Under another version, so that the tests' runtime does not take it for an object.
    teams.kube.objects[path] = run | {"apiVersion": "run", "metadata": metadata | {"uid": "1", "generation": 1}}
    later(30 * DAY)
    cluster.sweep()
    later(5 * DAY)
    assert cluster.sweep() == []
    assert teams.works(old)
    if run_ends:
        run["status"]["isFinished"] = True
    else:
        later(25 * DAY)
    cluster.sweep()
    assert not teams.works(old)


def test_a_token_that_cannot_be_delivered_is_revoked_and_the_old_one_stays(teams, cluster, later, pause_ends):
    access = teams.declare(namespaces=["shop"])
    old = teams.login("shop")
    teams.kube.refusals[f"PATCH {SECRET}"] = KubeError(422, "the Secret is immutable")
    later(31 * DAY)
    cluster.sweep()
    assert access.reason == "ClusterRefused"
    assert (len(teams.tokens()), teams.works(old)) == (1, True)
    assert cluster.sweep() == []
    teams.kube.refusals.clear()
    pause_ends(access)
    cluster.sweep()
    assert access.ready
    assert teams.login("shop") != old


def test_a_role_on_something_missing_holds_back_only_first_tokens(teams, cluster, later):
    access = teams.declare()
    old = teams.login("shop")
    teams.kube.add_namespace("new", team="web")
    teams.kube.delete_namespace("blog")
    later(31 * DAY)
    access.edit(roles=[{"role": "execute", "job_template": "Demo Fail"}, {"role": "execute", "job_template": "Later"}])
    assert access.reason == "JobTemplateNotFound"
    assert "spec.roles[1]" in access.message
    assert teams.templates("shop") == ["Demo Fail"]
    assert teams.login("shop") != old
    assert not (teams.users("blog"))
    assert not (teams.users("new"))
    assert cluster.sweep() == []
    teams.awx.patch(f"job_templates/{teams.awx.named('job_templates/', 'Demo Sleep')['id']}/", {"name": "Later"})
    cluster.sweep()
    assert sorted(teams.templates("new")) == ["Demo Fail", "Later"]


def test_a_write_that_does_not_stay_is_not_repeated_without_end(teams, cluster):
    access = teams.declare(namespaces=["shop"])

    def edit_back():
        teams.kube.objects[SECRET]["data"]["host"] = ""

    edit_back()
    teams.kube.after_write = edit_back
    cluster.sweep()
    assert access.reason == "NotKept"
    assert cluster.sweep() == []


def test_a_mistyped_role_stops_no_rotation(teams, later):
    access = teams.declare()
    old = teams.login("shop")
    later(31 * DAY)
    access.edit(roles=[{"role": "exec", "job_template": "Demo Fail"}])
    assert access.reason == "InvalidSpec"
    assert teams.login("shop") != old


def test_a_sweep_at_rest_asks_awx_no_more_for_many_namespaces_than_for_few(teams, cluster, simulator, monkeypatch):
    monkeypatch.setattr("belfry.sweep.cache.REREAD_PER_SWEEP", 0)

    def cost():
        cluster.sweep()
        cluster.sweep()
        before = len(simulator.requests())
        assert cluster.sweep() == []
        return len(simulator.requests()) - before

    teams.declare()
    few = cost()
    for number in range(2):
        teams.kube.add_namespace(f"more-{number}", team="web")
    assert cost() == few
