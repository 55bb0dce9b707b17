"""A setting that the server stores in another form is in step, and one with another meaning is not."""

import random

import pytest
from belfry.objects.kinds.setting_forms import is_stored_as

from tests.simulator.gateway.settings import INSTALLER_ORIGINS
from tests.support.awx import GATEWAY

DN = "CN=Root,DC=example,DC=com"
REWRITTEN = {
    "GALAXY_IGNORE_CERTS": "true",
    "DEFAULT_JOB_TIMEOUT": "7200",
    "CUSTOM_LOGIN_INFO": 2026,
    "AWX_TASK_ENV": {"RETRIES": 3},
    "AWX_ISOLATION_SHOW_PATHS": ["/srv/b/", "/srv/a", "/srv/b"],
    "AUTH_LDAP_USER_FLAGS_BY_GROUP": {"is_superuser": DN},
    "AUTH_LDAP_ORGANIZATION_MAP": {"Shop": {"admins": DN, "users": "True", "remove_admins": "no"}},
    "AUTH_LDAP_TEAM_MAP": {"Ops": {"organization": "Shop", "users": [DN]}},
}
ALL = f"{GATEWAY}settings/all/"


def test_rewritten_settings_are_ready_after_one_write(cluster, simulator, writes):
    made = cluster.declare("AnsibleSettings", "s", settings=REWRITTEN)
    cluster.restart()

    assert (made.reason, cluster.sweep(), len(writes)) == ("InSync", [], 1)


@pytest.mark.parametrize(
    ("name", "sent", "stored"),
    [
        ("GALAXY_IGNORE_CERTS", "true", False),
        ("GALAXY_IGNORE_CERTS", "maybe", False),
        ("MAX_FORKS", True, 1),
        ("MAX_FORKS", "", 0),
        ("CUSTOM_LOGIN_INFO", "Hello", "hello"),
        ("CUSTOM_LOGIN_INFO", "007", "7"),
        ("REMOTE_HOST_HEADERS", ["A", "B"], ["B", "A"]),
        ("REMOTE_HOST_HEADERS", "A", ["A"]),
        ("AWX_TASK_ENV", {"A": "1"}, {"A": "1", "B": "2"}),
        ("AWX_ISOLATION_SHOW_PATHS", ["/a"], ["/a", "/b"]),
        ("AUTH_LDAP_TEAM_MAP", {"Ops": {"organization": "Shop"}}, {"Ops": {"organization": "shop"}}),
        ("AUTH_LDAP_USER_FLAGS_BY_GROUP", {"is_superuser": DN}, {"is_superuser": [DN, "cn=other"]}),
    ],
)
def test_another_meaning_is_a_difference(name, sent, stored):
    assert not is_stored_as(name, sent, stored)


def test_a_value_agrees_with_what_awx_makes_of_it_and_with_nothing_else(awx, simulator):
    chance = random.Random(5)
    # By setting: each meaning, in all its spellings.
    meanings = {
        "GALAXY_IGNORE_CERTS": [[True, "true", "yes", "1"], [False, "False", "off", 0]],
        "MAX_FORKS": [[0, "0"], [1, "1", 1.0], [10, "10.0"]],
        "AWX_ISOLATION_SHOW_PATHS": [[["/a", "/b"], ["/b/", "/a", "/a"]], [["/a"], ["/b/../a"]], [[]]],
        "AUTH_LDAP_TEAM_MAP": [
            [{"T": {"users": users}} for users in spellings] for spellings in ([DN, DN.upper()], [True, "TRUE"], [[DN]])
        ],
    }
    for _ in range(150):
        name = chance.choice(sorted(meanings))
        one, other = chance.choices(meanings[name], k=2)
        stored = awx.patch("settings/all/", {name: chance.choice(one)})[name]
        assert is_stored_as(name, chance.choice(other), stored) == (one is other), (name, stored, other)


@pytest.mark.parametrize("server", ["2.6"])
def test_the_installers_origins_stay_and_any_other_that_is_not_declared_goes(cluster, awx, simulator, writes):
    a, b = "https://a.example.com", "https://b.example.com"
    made = cluster.declare("AnsibleSettings", "s", gateway_settings={"CSRF_TRUSTED_ORIGINS": [b, a]})
    assert (made.reason, cluster.sweep(), len(writes)) == ("InSync", [], 1)

    made.edit(gateway_settings={"CSRF_TRUSTED_ORIGINS": [a]})
    assert awx.get(ALL)["CSRF_TRUSTED_ORIGINS"] == [*INSTALLER_ORIGINS, a]

    awx.request("PUT", ALL, {"CSRF_TRUSTED_ORIGINS": [a, b]})
    cluster.sweep()
    assert (made.reason, awx.get(ALL)["CSRF_TRUSTED_ORIGINS"]) == ("InSync", [*INSTALLER_ORIGINS, a])

    made.edit(gateway_settings=None)
    assert (made.reason, awx.get(ALL)["CSRF_TRUSTED_ORIGINS"]) == ("InSync", INSTALLER_ORIGINS)
