"""Which namespaces get a login, and what is in it."""

import json

import pytest
from belfry.awx.transport import NotSent, Transport
from belfry.kube.client import KubeError, path_to
from belfry.problems import TransientError

from tests.support.tokens import ask_for_token, token_of

SERVERS = ["awx", "2.5", "2.6", "2.7"]
PEM = "-----BEGIN CERTIFICATE-----\nMIIB\n-----END CERTIFICATE-----\n"


@pytest.mark.parametrize("server", SERVERS)
def test_each_chosen_namespace_gets_its_own_user_with_exactly_the_roles(teams, cluster, writes):
    access = teams.declare()
    assert access.ready, access.message
    assert access.status["namespaceCount"] == 2
    assert teams.kube.secret_data("bank") is None
    for namespace in ("shop", "blog"):
        assert teams.login(namespace).get("me/")["results"][0]["username"].startswith(f"belfry-{namespace}-")
        assert teams.templates(namespace) == ["Demo Job Template"]
    runs, count = cluster.runs, len(writes)
    assert cluster.sweep() == cluster.sweep() == []
    assert cluster.runs == runs
    cluster.restart()
    assert len(writes) == count


@pytest.mark.parametrize("server", SERVERS)
def test_a_namespace_that_stops_matching_keeps_no_way_in(teams, cluster):
    access = teams.declare()
    login, (user,) = teams.login("shop"), teams.users("shop")
    login.patch(f"{teams.home}users/{user['id']}/", {"password": "its-own", "last_name": "Not Belfry's"})
    spare = type(login)(login.host, token_of(teams.awx, user["username"], "its-own"))
    teams.kube.namespaces["shop"]["labels"] = {}
    teams.kube.namespaces["bank"]["labels"] = {"team": "web"}
    cluster.sweep()
    assert not (teams.works(login))
    assert not (teams.works(spare))
    assert not (ask_for_token(teams.awx, user["username"], "its-own").ok)
    assert teams.kube.secret_data("shop") is None
    assert teams.works(teams.login("bank"))
    assert access.message == 'Secret "awx-access" is ready in: bank, blog.'


def test_deleting_the_resource_revokes_everything_even_while_suspended(teams):
    access = teams.declare()
    login = teams.login("shop")
    access.edit(suspend=True)
    access.delete()
    assert not (access.exists)
    assert not (teams.works(login))
    assert not (teams.users())
    assert not (teams.kube.secret_data("shop"))


def test_a_deletion_waits_for_as_long_as_tokens_are_left(teams, cluster):
    access = teams.declare()
    cluster.secret("awx-admin", token="revoked")
    access.delete(since="2020-01-01T00:00:00Z")
    assert access.reason == "Unauthorized"
    assert "remove its finalizer" in access.message
    cluster.secret("awx-admin", token=teams.awx.token)
    cluster.restart()
    assert not (access.exists)
    assert not (teams.users())


def test_one_that_never_reached_awx_can_be_deleted(teams):
    access = teams.declare(connection_secret="absent")
    assert access.reason == "SecretMissing"
    access.delete()
    assert not access.exists


def test_a_namespace_made_again_inherits_nothing_even_with_its_old_secret(teams, cluster):
    teams.declare()
    old, secret = teams.login("shop"), teams.kube.objects[path_to("v1", "Secret", "shop", "awx-access")]
    (before,) = teams.users("shop")
    teams.kube.delete_namespace("shop")
    teams.kube.add_namespace("shop", team="web")
    teams.kube.add(secret)
    cluster.sweep()
    (after,) = teams.users("shop")
    assert after["username"] != before["username"]
    assert not teams.works(old)
    assert teams.works(teams.login("shop"))


def test_a_namespace_loses_its_user_as_soon_as_its_deletion_begins(teams, cluster):
    teams.declare()
    teams.kube.namespaces["shop"]["deletionTimestamp"] = "2026-01-01T00:00:00Z"
    cluster.sweep()
    assert not teams.users("shop")


def test_two_clusters_with_the_same_names_share_one_awx(teams, cluster):
    teams.declare()
    other = type(teams)(type(cluster)(), teams.awx)
    theirs = other.declare()
    assert theirs.ready
    assert len(teams.users("shop")) == 2
    theirs.delete()
    assert cluster.sweep() == []
    assert teams.works(teams.login("shop"))


def test_a_resource_restored_from_backup_finds_its_users_again(teams, cluster):
    del teams.kube.objects[teams.declare().path]
    shop, blog = teams.login("shop"), teams.login("blog")
    teams.kube.delete_namespace("blog")
    assert teams.declare().ready
    assert teams.login("shop") == shop
    assert teams.works(shop)
    assert not teams.works(blog)


def test_of_two_that_choose_one_secret_the_first_keeps_it(teams, cluster):
    first, second = teams.declare(), teams.declare("second", namespaces=["shop", "bank"])
    assert second.reason == "Conflict"
    assert 'For namespace "shop": Secret "awx-access" belongs to AnsibleAccess "web"' in second.message
    assert teams.works(teams.login("bank"))
    del teams.kube.objects[path_to("v1", "Secret", "shop", "awx-access")]
    second.edit(rotate_after_days=7)
    assert (second.reason, len(teams.users("shop"))) == ("Conflict", 1)
    second.edit(secret_name="other")
    cluster.sweep()
    assert first.ready
    assert second.ready
    assert teams.login("shop") != teams.login("shop", "other")
    assert teams.kube.secret_data("bank") is None


def test_a_secret_that_belfry_did_not_make_is_left_alone(teams, cluster):
    cluster.secret("awx-access", "shop", token="theirs")
    access = teams.declare()
    assert access.reason == "Conflict"
    assert not teams.users("shop")
    assert teams.works(teams.login("blog"))
    access.delete()
    assert teams.kube.secret_data("shop") == {"token": "theirs"}


def test_a_user_that_belfry_did_not_make_is_left_alone(teams, cluster, writes):
    access = teams.declare(namespaces=["shop"])
    (user,) = teams.users()
    teams.awx.delete(f"users/{user['id']}/")
    teams.awx.post("users/", {"username": user["username"], "password": "theirs"})
    writes.clear()
    cluster.sweep()
    assert access.reason == "Conflict"
    access.delete()
    assert not (access.exists)
    assert not writes


def test_one_outside_the_operators_namespace_is_refused(teams, cluster, simulator):
    cluster.secret("awx-admin", "bank", **teams.awx.secret_data())
    access = teams.declare(namespace="bank")
    cluster.sweep()
    assert access.reason == "WrongNamespace"
    assert 'create it in "team"' in access.message
    assert not (teams.users())
    assert not (access.document["metadata"]["finalizers"])


@pytest.mark.parametrize(
    "spec", [{"namespace_selector": {}}, {"namespace_selector": None}, {"namespaces": ["shop"]}, {"secret_name": "A b"}]
)
def test_a_wrong_spec_neither_grants_nor_revokes(teams, writes, spec):
    access = teams.declare()
    writes.clear()
    access.edit(**spec)
    assert (access.reason, writes) == ("InvalidSpec", [])


@pytest.mark.parametrize(
    ("watched", "request_", "error", "reason"),
    [
        ("", "GET /api/v1/namespaces$", KubeError(403, "no"), "NamespacesUnreadable"),
        ("", "GET /api/v1/namespaces$", TransientError("ClusterUnavailable", "down"), "ClusterUnavailable"),
        ("", "GET /api/v1/namespaces/kube-system$", KubeError(403, "no"), "NamespacesUnreadable"),
        ("team,shop,blog", "GET /api/v1/namespaces/shop$", KubeError(403, "no"), "NamespacesUnreadable"),
        ("", "/namespaces/shop/secrets", KubeError(403, "no"), "ClusterRefused"),
    ],
)
def test_what_cannot_be_read_is_not_taken_for_gone(
    teams, cluster, monkeypatch, writes, watched, request_, error, reason
):
    monkeypatch.setenv("WATCH_NAMESPACE", watched)
    access = teams.declare()
    writes.clear()
    teams.kube.refusals[request_] = error
    cluster.restart()
    assert (access.reason, writes) == (reason, [])
    teams.kube.refusals.clear()
    cluster.sweep()
    assert (access.reason, writes) == ("InSync", [])


def test_a_namespace_that_is_not_watched_or_not_there_is_named(teams, monkeypatch):
    monkeypatch.setenv("WATCH_NAMESPACE", "team,shop,gone")
    teams.kube.refusals["GET /api/v1/namespaces$"] = KubeError(403, "no")
    access = teams.declare(namespaces=[" shop ", "shop", "blog", "gone"])
    assert access.reason == "NamespaceNotWatched"
    assert 'does not watch namespace "blog"' in access.message
    assert 'Namespace "gone" does not exist' in access.message
    assert len(teams.users()) == 1
    access.edit(namespaces=None, namespace_selector={"team": "web"})
    assert access.ready
    assert "sees only the namespaces that the operator watches" in access.message


def test_no_login_of_the_administrator_or_the_user_is_passed_on_or_kept(teams, cluster, simulator, tmp_path):
    keys = {"username": "admin", "password": "password", "other": "x", "verify_ssl": "no", "no_proxy": "*"}
    key_file = PEM + PEM.replace("CERTIFICATE", "PRIVATE KEY")
    cluster.secret("awx-admin", proxy="http://ann:p@ss@proxy.example.com:3128", **keys, **{"ca.crt": key_file})
    access = teams.declare(namespaces=["shop"])
    data = teams.kube.secret_data("shop")
    token = data.pop("token")
    assert token != teams.awx.token
    assert data == {
        "host": teams.awx.host,
        "proxy": "http://proxy.example.com:3128",
        "no_proxy": "*",
        "verify_ssl": "no",
        "ca.crt": PEM,
    }
    passwords = [entry["body"]["password"] for entry in simulator.requests(body='"password"')]
    kept = json.dumps([access.document, teams.kube.events]) + "".join(
        file.read_text() for file in tmp_path.rglob("*") if file.is_file()
    )
    assert len(set(passwords)) == 2
    assert not [secret for secret in (*passwords, token) if secret in kept]
    access.edit(share_proxy_login=True)
    assert teams.kube.secret_data("shop")["proxy"] == "http://ann:p@ss@proxy.example.com:3128"
    assert teams.kube.secret_data("shop")["token"] == token


def test_a_proxy_that_needs_its_login_is_reported(teams, cluster, monkeypatch):
    def through_proxy(self, connection, guard):
        if "@" not in connection.proxy:
            raise NotSent("AwxUnreachable", "407")
        connect(self, type(connection)(**vars(connection) | {"proxy": ""}), guard)

    connect = Transport.__init__
    monkeypatch.setattr(Transport, "__init__", through_proxy)
    cluster.secret("awx-admin", proxy="ann:secret@proxy.example.com:3128")
    access = teams.declare()
    assert access.reason == "ProxyLoginNeeded"
    assert teams.kube.secret_data("shop")["proxy"] == "proxy.example.com:3128"
    access.edit(share_proxy_login=True)
    assert access.ready


@pytest.mark.parametrize("server", ["awx", "2.6"])
def test_without_password_logins_it_says_so_and_pauses(teams, cluster, pause_ends):
    setting = "gateway_basic_auth_enabled" if teams.home else "AUTH_BASIC_ENABLED"

    def allow(value):
        assert teams.awx.request("PUT", f"{teams.home}settings/all/", {setting: value}).ok

    allow(False)
    access = teams.declare()
    assert access.reason == "PasswordLoginRefused"
    assert setting in access.message
    assert cluster.sweep() == []
    allow(True)
    pause_ends(access)
    cluster.sweep()
    assert access.ready


@pytest.mark.parametrize("server", ["later-awx"])
def test_a_server_without_tokens_is_refused_before_any_write(teams, writes):
    access = teams.declare()
    assert (access.reason, writes) == ("NotSupported", [])
    assert "has no tokens" in access.message


def test_the_login_has_to_be_a_superusers(teams, cluster):
    teams.awx.post("users/", {"username": "ann", "password": "made-up"})
    cluster.secret("awx-admin", token=token_of(teams.awx, "ann", "made-up"))
    assert "not a superuser's" in teams.declare().message


@pytest.mark.parametrize("server", ["2.5", "2.7"])
def test_the_first_token_waits_for_the_controller_to_know_the_user(teams, cluster, monkeypatch):
    monkeypatch.setattr("belfry.objects.reading.twins.PAUSES_FOR_COPY", (0,))
    with teams.awx.controller_lagging():
        access = teams.declare()
        assert access.reason == "NotAtController"
        assert cluster.sweep() == []
        assert not teams.tokens()
    cluster.sweep()
    assert teams.templates("shop") == ["Demo Job Template"]


def test_more_namespaces_than_one_reconcile_takes_are_all_served(teams, monkeypatch):
    monkeypatch.setattr("belfry.objects.access.steps.MAX_USERS_PER_RECONCILE", 1)
    assert teams.declare(namespaces=["shop", "blog", "bank"]).status["namespaceCount"] == 3
