"""Belfry writes nothing that would end the login that it writes with."""

import pytest
from belfry.awx.client import Awx
from belfry.awx.connection import Connection
from belfry.objects.planning.own_login import OwnLogin
from belfry.problems import PermanentError

from tests.support.grants import PASSWORD, Grants

BY_PASSWORD = {"connection_secret": "by-password"}
anywhere = pytest.mark.parametrize("server", ["awx", "2.6"])


@pytest.fixture(autouse=True)
def _by_password(cluster, awx, simulator):
    """Only the simulator's login is put at stake."""
    cluster.secret("by-password", host=awx.host, username="admin", password="password")


def adopt_admin(cluster, **spec):
    """Without the annotation, an existing user's password would be held back."""
    metadata = {"name": "admin", "annotations": {"tower.ansible.com/secrets": "Send"}}
    made = cluster.add({"kind": "AnsibleUser", "metadata": metadata, "spec": spec})
    cluster.reconcile()
    return made


def sign_in_through(simulator, account):
    next(user for user in simulator.store.all("users") if user["username"] == "admin")["external_account"] = account


@pytest.mark.parametrize("off", [False, "false", "F", 0])
def test_basic_auth_stays_on_for_a_password(cluster, writes, off):
    made = cluster.declare("AnsibleSettings", "s", settings={"AUTH_BASIC_ENABLED": off, "MAX_FORKS": 9}, **BY_PASSWORD)

    assert (made.reason, writes) == ("WouldLockOut", [])


def test_basic_auth_stays_on_if_the_value_comes_from_a_secret(cluster, writes):
    cluster.secret("values", basic="false")
    source = {"AUTH_BASIC_ENABLED": {"name": "values", "key": "basic"}}

    made = cluster.declare("AnsibleSettings", "s", settings_from=source, **BY_PASSWORD)

    assert (made.reason, writes) == ("WouldLockOut", [])


def test_a_token_may_turn_basic_auth_off_and_anyone_may_observe(cluster):
    off = {"AUTH_BASIC_ENABLED": False}

    assert cluster.declare("AnsibleSettings", "a", settings=off, observe_only=True, **BY_PASSWORD).reason == "Differs"
    assert cluster.declare("AnsibleSettings", "b", settings=off).ready


def test_only_an_external_user_turns_local_logins_off(cluster, simulator, writes):
    made = cluster.declare("AnsibleSettings", "s", settings={"DISABLE_LOCAL_AUTH": True})
    assert (made.reason, writes) == ("WouldLockOut", [])

    sign_in_through(simulator, "ldap")
    cluster.sweep()

    assert made.ready


def test_the_directory_that_checks_the_password_is_neither_changed_nor_reset(cluster, awx, simulator):
    ldap = {"AUTH_LDAP_SERVER_URI": "ldaps://ldap.example.com"}
    made = cluster.declare("AnsibleSettings", "s", settings=ldap, deletion_policy="Delete", **BY_PASSWORD)
    sign_in_through(simulator, "ldap")

    made.edit(settings=ldap | {"AUTH_LDAP_BIND_PASSWORD": "rotated"})
    assert made.ready
    made.edit(settings=ldap | {"AUTH_LDAP_DENY_GROUP": "cn=robots"})
    assert made.reason == "WouldLockOut"
    made.delete()
    assert ldap.items() <= awx.get("settings/all/").items()


@pytest.mark.parametrize("server", ["2.6"])
@pytest.mark.parametrize("setting", [{"gateway_token_name": "X-Other"}, {"gateway_access_token_expiration": 0}])
def test_the_gateway_keeps_its_way_into_the_controller(cluster, writes, setting):
    assert (cluster.declare("AnsibleSettings", "s", gateway_settings=setting).reason, writes) == ("WouldLockOut", [])


@anywhere
@pytest.mark.parametrize("spec", [{"state": "absent"}, {"is_superuser": False}, {"password": PASSWORD, **BY_PASSWORD}])
def test_the_own_user_is_not_deleted_demoted_or_given_another_password(cluster, writes, spec):
    assert (adopt_admin(cluster, **spec).reason, writes) == ("WouldLockOut", [])


@anywhere
def test_the_own_user_is_not_renamed_and_outlives_its_resource(cluster, awx):
    cluster.secret("own", password="password")
    source = {"name": "own", "key": "password"}
    made = adopt_admin(cluster, password_from=source, deletion_policy="Delete", **BY_PASSWORD)
    assert made.ready

    made.edit(username="root")
    assert made.reason == "WouldLockOut"
    made.delete()
    assert awx.items("users/", username="admin")


@anywhere
def test_a_token_may_give_its_user_another_password_and_other_users_anything(cluster, name):
    assert adopt_admin(cluster, password=PASSWORD).ready
    other = cluster.declare("AnsibleUser", name, password=PASSWORD, is_superuser=True)
    other.edit(is_superuser=False)
    assert other.ready
    other.edit(state="absent")
    assert other.reason == "Absent"


@anywhere
def test_an_organizations_admin_does_not_revoke_its_own_role(cluster, awx, name, writes):
    grants = Grants(awx)
    user = grants.user(name)
    role = {"users": [name], "role": "admin", "organization": "Default"}
    made = cluster.declare("AnsibleRoleBinding", name, **role)
    cluster.secret("own", host=awx.host, username=name, password=PASSWORD)
    held = grants.held(user)
    writes.clear()

    made.edit(connection_secret="own", state="absent")

    assert (made.reason, writes, grants.held(user)) == ("WouldLockOut", [], held)


@pytest.mark.parametrize(
    ("module", "args", "spec"),
    [
        ("settings", {"name": "AUTH_BASIC_ENABLED", "value": "false"}, BY_PASSWORD),
        ("user", {"username": "admin", "state": "absent"}, {}),
    ],
)
def test_a_module_call_is_held_to_the_same(cluster, writes, module, args, spec):
    made = cluster.declare("AnsibleModuleCall", "call", module=module, args=args, **spec)

    assert (made.reason, writes) == ("WouldLockOut", [])


def test_a_module_call_does_not_revoke_the_own_admin_role(cluster, awx, name, writes):
    grants = Grants(awx)
    grants.list_role(grants.user(name), "admin", awx.named("organizations/", "Default")["url"])
    cluster.secret("own", host=awx.host, username=name, password=PASSWORD)
    args = {"users": [name], "role": "admin", "organizations": ["Default"], "state": "absent"}

    made = cluster.declare("AnsibleModuleCall", "call", module="role", args=args, connection_secret="own")

    assert (made.reason, writes) == ("WouldLockOut", [])


def test_the_application_of_the_own_token_is_not_deleted(awx, simulator):
    for token in simulator.store.all("tokens"):
        token["application"] = 3
    login = OwnLogin(Awx(Connection("awx-access", awx.host, token=awx.token)))

    login.check("DELETE", "applications/4/", None)
    with pytest.raises(PermanentError, match="token may belong to it"):
        login.check("DELETE", "applications/3/", None)


@pytest.mark.parametrize("server", ["2.6"])
def test_the_authenticator_that_checks_the_password_keeps_its_configuration(cluster, awx, writes):
    local = awx.items("/api/gateway/v1/authenticators/")[0]
    spec = {"name": local["name"], "type": "local", "configuration": {"ADDITIONAL_UNVERIFIED_ARGS": {"a": 1}}}

    made = cluster.declare("AnsibleAuthenticator", "local", **spec, **BY_PASSWORD)

    assert (made.reason, writes) == ("WouldLockOut", [])
