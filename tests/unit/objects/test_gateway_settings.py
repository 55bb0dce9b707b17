"""AnsibleSettings behind the gateway, and the sign-in settings that have no effect there."""

import json

import pytest

from tests.support.awx import GATEWAY

ALL = f"{GATEWAY}settings/all/"
LDAP = {"AUTH_LDAP_SERVER_URI": "ldaps://ldap.example.com", "MAX_FORKS": 9}


@pytest.fixture(autouse=True)
def server():
    return "2.5"


@pytest.mark.parametrize("server", ["2.5", "2.6", "2.7"])
def test_each_service_gets_only_its_changed_keys(cluster, awx, writes):
    at_gateway = {"SESSION_COOKIE_AGE": 600, "request_timeout": 30}
    made = cluster.declare("AnsibleSettings", "s", settings={"SESSION_COOKIE_AGE": 70}, gateway_settings=at_gateway)
    assert made.ready
    assert [(method, body) for method, _, body in writes] == [
        ("PATCH", {"SESSION_COOKIE_AGE": 70}),
        ("PUT", {"SESSION_COOKIE_AGE": 600}),
    ]
    awx.request("PUT", ALL, {"request_timeout": 5})
    cluster.sweep()
    assert awx.get(ALL)["request_timeout"] == 30


def test_only_the_resources_own_keys_are_reset_and_never_by_delete(cluster, awx, simulator):
    awx.request("PUT", ALL, {"password_min_digits": 2})
    kept = {"password_min_length": 12, "gateway_proxy_url": "https://aap.example.com"}
    made = cluster.declare(
        "AnsibleSettings",
        "s",
        settings={"MAX_FORKS": 9},
        gateway_settings=kept | {"password_min_upper": 1},
        deletion_policy="Delete",
    )
    made.edit(gateway_settings=kept)
    assert (awx.get(ALL)["password_min_upper"], awx.get(ALL)["password_min_length"]) == (0, 12)
    made.delete()
    left = {"password_min_length": 0, "password_min_digits": 2, "gateway_proxy_url": "https://aap.example.com"}
    assert left.items() <= awx.get(ALL).items()
    assert awx.get("settings/all/")["MAX_FORKS"] == 200
    assert not simulator.requests(method="DELETE")


def test_rotated_secret_is_sent_once_and_never_shown(cluster, writes):
    cluster.secret("portal", password="first-xyzzy")
    source = {"REDHAT_PASSWORD": {"name": "portal", "key": "password"}}
    made = cluster.declare("AnsibleSettings", "s", gateway_settings_from=source)
    cluster.secret("portal", password="second-xyzzy")
    cluster.sweep()
    cluster.sweep()
    assert [body["REDHAT_PASSWORD"] for _, _, body in writes] == ["first-xyzzy", "second-xyzzy"]
    assert "xyzzy" not in json.dumps([made.document, cluster.kube.events])


def test_two_resources_conflict_only_over_the_same_services_setting(cluster):
    first = cluster.declare("AnsibleSettings", "one", gateway_settings={"SESSION_COOKIE_AGE": 600})
    other = cluster.declare("AnsibleSettings", "two", settings={"SESSION_COOKIE_AGE": 700})
    rival = cluster.declare("AnsibleSettings", "three", gateway_settings={"SESSION_COOKIE_AGE": 800})
    assert (first.reason, other.reason, rival.reason) == ("InSync", "InSync", "Conflict")


@pytest.mark.parametrize("server", ["2.5", "2.6", "2.7", "later-awx"])
def test_ldap_settings_without_effect_are_not_ready_and_name_the_authenticator(cluster, writes):
    made = cluster.declare("AnsibleSettings", "s", settings=LDAP)
    assert (made.reason, writes) == ("NotSupported", [])
    assert "AnsibleAuthenticator" in made.message


@pytest.mark.parametrize("server", ["awx"])
def test_awx_takes_ldap_settings_but_not_the_gateways(cluster):
    assert cluster.declare("AnsibleSettings", "ldap", settings=LDAP).ready
    assert cluster.declare("AnsibleSettings", "s", gateway_settings={"request_timeout": 9}).reason == "NotSupported"


def test_gateways_setting_among_the_controllers_is_pointed_to_its_field(cluster):
    assert "spec.gateway_settings" in cluster.declare("AnsibleSettings", "s", settings={"request_timeout": 9}).message


def test_operator_does_not_switch_off_its_own_password_login(cluster, awx, writes):
    cluster.secret("by-password", host=awx.host, username="admin", password="password")
    off = {"gateway_basic_auth_enabled": False}
    made = cluster.declare("AnsibleSettings", "s", connection_secret="by-password", gateway_settings=off)
    assert (made.reason, writes) == ("WouldLockOut", [])
    made.edit(connection_secret="awx-access")
    assert made.ready
