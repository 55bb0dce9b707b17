"""AnsibleAuthenticator, against the simulator's gateway."""

import json

import pytest
import yaml
from belfry.awx.client import Awx

from tests.rig.paths import REPOSITORY
from tests.support.awx import GATEWAY
from tests.support.diffs import resource, run_diff
from tests.support.sign_in import USERS, outcomes

LOCAL = "Local Database Authenticator"
OIDC = {"OIDC_ENDPOINT": "https://idp.example.com/", "KEY": "aap", "JWT_ALGORITHMS": ["RS256"]}


def rule(name, groups, map_type="allow", **more):
    triggers = {groups: {}} if groups in ("always", "never") else {"groups": {"has_or": list(groups)}}
    return {"name": name, "map_type": map_type, "triggers": triggers, **more}


ONLY_A, ONLY_B = rule("staff", "a", revoke=True), rule("staff", "b", revoke=True)


@pytest.fixture(autouse=True)
def server():
    return "2.5"


@pytest.fixture
def add(cluster, name):
    cluster.secret("idp", secret="first-xyzzy")
    source = {"SECRET": {"name": "idp", "key": "secret"}}

    def make(**spec):
        spec = {"type": "oidc", "configuration": OIDC, "configuration_from": source} | spec
        return cluster.add({"kind": "AnsibleAuthenticator", "metadata": {"name": name}, "spec": spec})

    return make


@pytest.fixture
def declare(cluster, add):
    def make(**spec):
        made = add(**spec)
        cluster.reconcile()
        return made

    return make


@pytest.fixture
def stored(awx, name):
    """The authenticator as the gateway has it, with its maps in order."""

    def read():
        row = awx.named(f"{GATEWAY}authenticators/", name)
        return row | {"maps": awx.items(f"{GATEWAY}authenticator_maps/", authenticator=row["id"], order_by="order")}

    return read


@pytest.fixture
def after_each_write(stored, monkeypatch):
    """Starts to collect what the gateway has after each of the operator's writes."""

    def watch():
        states, exchange = [], Awx.exchange

        def watching(*arguments, **options):
            reply = exchange(*arguments, **options)
            states.append(stored())
            return reply

        monkeypatch.setattr(Awx, "exchange", watching)
        return states

    return watch


def names(row):
    return [each["name"] for each in row["maps"]]


@pytest.mark.parametrize("server", ["2.5", "2.6", "2.7"])
def test_sample_becomes_ready_and_is_then_left_alone(cluster, awx, writes):
    cluster.secret("ldap-bind", password="made-up")
    made = cluster.add(yaml.safe_load((REPOSITORY / "config/samples/ansibleauthenticator.yaml").read_text()))
    cluster.reconcile()
    assert made.ready, made.message
    assert made.status["url"] == f"{awx.host}/access/authenticators/{made.id}/details"
    writes.clear()
    cluster.sweep()
    cluster.restart()
    assert writes == []


def test_new_authenticator_is_not_enabled_before_its_maps_are_in_place(declare, after_each_write):
    states = after_each_write()
    assert declare(maps=[ONLY_A, rule("admins", "b", "is_superuser")]).ready
    assert [state["enabled"] for state in states] == [False, False, False, True]
    assert names(states[-1]) == ["staff", "admins"]


def test_creation_that_is_cut_short_is_finished_later(cluster, declare, stored, simulator, no_pauses):
    simulator.add_fault(action="lose_reply", method="POST", path="authenticator_maps", status=504, count=1)
    made = declare(maps=[ONLY_A, rule("admins", "b", "is_superuser")])
    assert not stored()["enabled"]
    assert "stays disabled" in made.message
    cluster.sweep_until(lambda: made.ready)
    assert (stored()["enabled"], names(stored())) == (True, ["staff", "admins"])


def test_edit_of_who_may_sign_in_neither_lets_a_stranger_in_nor_disables(declare, after_each_write):
    made = declare(maps=[rule("nobody", "never"), rule("staff", "a")])
    states = after_each_write()
    made.edit(maps=[rule("all", "always"), rule("staff", "ab", revoke=True)])
    assert made.ready
    assert len(states) > 2
    assert all(state["enabled"] and outcomes(state["maps"])["a", "allow"] for state in states)
    assert not any(outcomes(state["maps"])["", "allow"] for state in states)
    assert names(states[-1]) == ["all", "staff"]


def test_newcomers_never_get_what_the_old_maps_gave_everyone(declare, after_each_write):
    made = declare(maps=[ONLY_A, rule("admins", "always", "is_superuser")])
    states = after_each_write()
    made.edit(maps=[rule("staff", "ab", revoke=True), rule("admins", "a", "is_superuser")])
    for found in (outcomes(state["maps"]) for state in states if state["enabled"]):
        assert [user for user in USERS if found[user, "allow"] and found[user, "is_superuser"]] == ["a", "ab"]
    assert (made.ready, states[-1]["enabled"]) == (True, True)


def test_another_directory_never_meets_the_old_maps(declare, after_each_write):
    made = declare(maps=[])
    states = after_each_write()
    made.edit(maps=[ONLY_A], configuration=OIDC | {"OIDC_ENDPOINT": "https://everyone.example.com/"})
    assert [(state["enabled"], names(state)) for state in states] == [
        (False, []),
        (False, ["staff"]),
        (True, ["staff"]),
    ]


def test_refused_configuration_leaves_the_authenticator_as_it_was(declare, stored):
    made = declare(maps=[ONLY_A])
    before = stored()
    made.edit(maps=[ONLY_B], configuration=OIDC | {"KYE": "typo"})
    assert "KYE" in made.message
    assert stored() == before


@pytest.mark.parametrize(
    "maps",
    [[ONLY_B, rule("z", "b")], [ONLY_A, rule("new", "a"), rule("z", "b")], [ONLY_A]],
    ids=["changed", "inserted", "removed"],
)
def test_edit_of_one_map_is_one_write(declare, writes, maps):
    made = declare(maps=[ONLY_A, rule("z", "b")])
    writes.clear()
    made.edit(maps=maps)
    assert (made.ready, len(writes)) == (True, 1)


def test_map_added_by_hand_is_removed_only_while_maps_are_declared(cluster, awx, declare, stored):
    made = declare(maps=[ONLY_A])
    stray = rule("stray", "always", "is_superuser", authenticator=made.id)
    awx.post(f"{GATEWAY}authenticator_maps/", stray)
    cluster.sweep()
    assert (names(stored()), len(made.events("DriftRepaired"))) == (["staff"], 1)
    made.edit(maps=None)
    awx.post(f"{GATEWAY}authenticator_maps/", stray)
    cluster.sweep()
    assert names(stored()) == ["stray", "staff"]


def test_rotated_secret_is_sent_once_and_never_shown(cluster, declare, writes):
    made = declare(maps=[ONLY_A])
    writes.clear()
    cluster.secret("idp", secret="second-xyzzy")
    cluster.sweep()
    cluster.sweep()
    assert [body["configuration"]["SECRET"] for _, _, body in writes] == ["second-xyzzy"]
    assert made.events("SecretRotated")
    assert "xyzzy" not in json.dumps([made.document, cluster.kube.events])


def test_values_as_people_type_them_are_in_sync(declare):
    made = declare(type="OIDC", configuration=OIDC | {"KEY": "aap\n"}, maps=[ONLY_A | {"role": ""}])
    made.edit(type="ansible_base.authentication.authenticator_plugins.oidc")
    assert (made.ready, made.events("Updated")) == (True, [])


@pytest.mark.parametrize(
    ("maps", "words"),
    [
        ([ONLY_A, ONLY_B], "twice"),
        ([ONLY_A | {"triggers": {"always": None}}], "exactly one trigger"),
        ([ONLY_A | {"triggers": {"groups": {"has_or": ["a"], "has_not": ["b"]}}}], "exactly one of has_or"),
        ([ONLY_A | {"triggers": {"groups": {"has_and": []}}}], "at least one group"),
        ([ONLY_A | {"triggers": {"attributes": {"join_condition": "and"}}}], "names no attribute"),
        ([ONLY_A | {"role": "Team Member"}], 'remove "role"'),
        ([rule("ops", "a", "team", role="Team Member", organization="Default")], 'needs "team"'),
        ([rule("audit", "a", "role", role="Platform Auditer")], 'no role definition "Platform Auditer"'),
    ],
)
def test_faulty_map_is_named_before_anything_is_written(declare, writes, maps, words):
    assert words in declare(maps=maps).message
    assert writes == []


def test_allow_map_that_keeps_nobody_out_draws_a_warning(declare):
    assert "keep nobody out" in declare(maps=[rule("staff", "a")]).message


def test_diff_shows_that_a_new_map_keeps_everyone_out(awx, tmp_path, monkeypatch):
    for variable, value in {"AWX_HOST": awx.host, "AWX_TOKEN": awx.token, "KUBECONFIG": str(tmp_path / "no")}.items():
        monkeypatch.setenv(variable, value)
    manifest = resource("AnsibleAuthenticator", "local", type="local", maps=[rule("nobody", "never")])
    assert "maps.nobody.triggers.never" in run_diff(tmp_path, [manifest], [])[1]


def test_type_cannot_change(declare):
    made = declare()
    made.edit(type="ldap")
    assert (made.reason, "cannot change" in made.message) == ("InvalidSpec", True)


def test_unused_authenticator_is_disabled_and_deleted(awx, declare, stored, name):
    made = declare(maps=[ONLY_A], deletion_policy="Delete")
    made.edit(enabled=False)
    assert (made.ready, stored()["enabled"]) == (True, False)
    made.delete()
    assert not awx.items(f"{GATEWAY}authenticators/", name=name)


@pytest.mark.parametrize(
    "spec",
    [
        {"enabled": False},
        {"state": "absent"},
        {"maps": [ONLY_A, rule("admins", "a", "is_superuser")]},
        {"maps": [ONLY_A], "connection_secret": "by-password"},
    ],
    ids=["disabled", "deleted", "paused", "denied"],
)
def test_operators_own_way_in_is_never_closed(cluster, awx, declare, writes, spec):
    declare()
    writes.clear()
    cluster.secret("by-password", host=awx.host, username="admin", password="password")
    local = cluster.declare("AnsibleAuthenticator", "local", name=LOCAL, type="local", **spec)
    assert (local.reason, writes) == ("WouldLockOut", [])


def test_nothing_is_disabled_if_the_gateway_does_not_say_how_the_operator_signs_in(awx, declare, stored):
    made = declare()
    awx.patch(awx.get(f"{GATEWAY}me/")["results"][0]["url"], {"authenticators": []})
    made.edit(enabled=False)
    assert (made.reason, stored()["enabled"]) == ("WouldLockOut", True)


@pytest.mark.parametrize("server", ["awx", "later-awx"])
def test_server_without_authenticators_says_so_once(cluster, declare):
    made = declare(deletion_policy="Delete")
    cluster.sweep()
    assert (made.reason, len(made.events("NotSupported")), cluster.runs) == ("NotSupported", 1, 1)
    assert "AnsibleSettings" in made.message
    made.delete()
    assert not made.exists
